/* Blocks come off the board so that a rectangle or an L remains. A rectangle can lose any tile at a
 * corner. Otherwise a block must span a whole edge, and in a narrow window only about one does.
 *
 * The peelings that have the same number of tiles left form a level, which is a small hash table.
 * When a bucket is full, the cheaper ones stay. A peeling is cheap if it used thin tiles, which
 * would not fit later, and if the area that it leaves suits the number of tiles. Peelings multiply
 * while most shapes are unused, and few of them end well, so the levels widen toward the end. */
#include "solve/mondrian/search/beam.h"

#include "base/random.h"
#include "solve/mondrian/search/blocks.h"

#include <string.h>

enum {
    WAYS = 8,
    LIVE_LEVELS = MAX_BLOCK_TILES + 1,
    WIDEST_LEVELS = 12,
    NO_STEP = -1
};

/* Set by trial. Half or twice as much does about as well. */
static const float girth_cost = 4;
static const float drift_cost = 16;

/* A move, and the index of the step before it. */
typedef struct step {
    int before;
    int block;
    uint8_t moves; /* an axis, or AXES for the corner of a rectangle */
    uint8_t on;
} step;

/* What decides how a peeling ranks. */
typedef struct standing {
    ell remainder;
    int area; /* of the remainder */
    int left; /* the tiles that it must take */
    int girth;
} standing;

typedef struct peeling {
    standing now;
    step last;
    shape_set used;
} peeling;

/* It fills from the front, and a key is never 0. */
typedef struct bucket {
    uint32_t keys[WAYS];
    float costs[WAYS];
} bucket;

typedef struct beam {
    const catalog *stock;
    beam_plan plan;
    blocks pieces;
    int thinnest; /* of the tiles' shorter sides */
    float girth_weight;
    float drift_weight;
    float mean_area;
    bucket *buckets;   /* of the live levels, in a ring */
    peeling *peelings; /* one for each way of each bucket */
    size_t bucket_counts[MAX_BEAM_TILES];
    ARRAY(step) trail; /* the last step of each peeling that was taken further */
    bool found;
    step final;
} beam;

static int level_width(int widest, int left)
{
    int tapered = widest * WIDEST_LEVELS * WIDEST_LEVELS / (left * left);
    return max_int(MIN_BEAM_WIDTH, min_int(widest, tapered));
}

static size_t first_bucket(const beam *self, int left)
{
    return (size_t)(left % LIVE_LEVELS) * (size_t)self->plan.width / WAYS;
}

/* Turned and mirrored remainders have one hash. The girth stands for the shapes that were used. */
static uint64_t hash_of(const beam *self, const standing *made)
{
    uint64_t spans[AXES];
    for (axis along = DOWN; along < AXES; along++)
        spans[along] = (uint64_t)ell_span(&made->remainder, along, BASE, TIP) << 16
                       | (uint64_t)ell_span(&made->remainder, along, BASE, NOTCH);
    bool swaps = !self->stock->posed.oriented && spans[DOWN] > spans[ACROSS];
    return scramble((spans[swaps] << 32 | spans[!swaps])
                    + scramble(self->plan.salt + (uint64_t)made->girth));
}

static float cost_of(const beam *self, const standing *made)
{
    float left = (float)made->left;
    float drift = (float)made->area - left * self->mean_area;
    return self->girth_weight * (float)made->girth + self->drift_weight * drift * drift / left;
}

static bool has_too_thin_an_arm(const beam *self, const ell *shape)
{
    return ell_span(shape, DOWN, BASE, NOTCH) < self->thinnest
           || ell_span(shape, ACROSS, BASE, NOTCH) < self->thinnest;
}

/* The place that a peeling has won in its level, or NULL. */
static peeling *claim_place(beam *self, const standing *made)
{
    uint64_t hash = hash_of(self, made);
    size_t index = first_bucket(self, made->left)
                   + (size_t)((hash >> 32) * self->bucket_counts[made->left] >> 32);
    bucket *rivals = &self->buckets[index];
    uint32_t key = (uint32_t)hash | 1;
    size_t rival = 0;
    for (size_t way = 0; way < WAYS; way++) {
        if (rivals->keys[way] == key || rivals->keys[way] == 0) {
            rival = way;
            break;
        }
        rival = rivals->costs[way] > rivals->costs[rival] ? way : rival;
    }
    float cost = cost_of(self, made);
    if (rivals->keys[rival] != 0 && rivals->costs[rival] <= cost)
        return NULL;
    rivals->keys[rival] = key;
    rivals->costs[rival] = cost;
    return &self->peelings[index * WAYS + rival];
}

static ell remainder_after(const beam *self, ell shape, step move)
{
    size sides = self->pieces.all.items[move.block].sides;
    if (move.moves == AXES)
        return ell_with_notch(shape, sides);
    return ell_peeled(shape, (edge){move.moves, move.on}, extent(sides, move.moves));
}

/* The block must fit. */
static void try_step(beam *self, const peeling *from, step move)
{
    const block *piece = &self->pieces.all.items[move.block];
    int area = from->now.area - (int)size_area(piece->sides);
    int left = from->now.left - piece->tile_count;
    if (area < left * self->stock->areas.smallest || area > left * self->stock->areas.largest
        || shapes_overlap(&self->pieces, &from->used, &piece->shapes))
        return;
    move.before = (int)self->trail.count - 1;
    if (left == 0) {
        self->found = true;
        self->final = move;
        return;
    }
    standing made = {remainder_after(self, from->now.remainder, move), area, left,
                     from->now.girth + piece->girth};
    peeling *place = has_too_thin_an_arm(self, &made.remainder) ? NULL : claim_place(self, &made);
    if (place) {
        place->now = made;
        place->last = move;
        shapes_unite(&self->pieces, &from->used, &piece->shapes, &place->used);
    }
}

static void peel_edge(beam *self, const peeling *from, edge side)
{
    const block *all = self->pieces.all.items;
    int first = blocks_first(&self->pieces, side.moves, edge_length(&from->now.remainder, side));
    int room = edge_room(&from->now.remainder, side);
    for (int i = first; i != NO_BLOCK; i = all[i].earlier[side.moves])
        if (extent(all[i].sides, side.moves) <= room)
            try_step(self, from,
                     (step){.block = i, .moves = (uint8_t)side.moves, .on = (uint8_t)side.on});
}

static void peel_corner(beam *self, const peeling *from)
{
    int height = ell_span(&from->now.remainder, DOWN, BASE, TIP);
    int width = ell_span(&from->now.remainder, ACROSS, BASE, TIP);
    for (int i = 0; i < self->pieces.single_count; i++) {
        size sides = self->pieces.all.items[i].sides;
        if (sides.height < height && sides.width < width)
            try_step(self, from, (step){.block = i, .moves = AXES});
    }
}

static bool peel(beam *self, const peeling *from)
{
    if (!ARRAY_PUSH(&self->trail, from->last))
        return false;
    bool is_rectangle = ell_is_rectangle(&from->now.remainder);
    if (is_rectangle)
        peel_corner(self, from);
    for (axis moves = DOWN; moves < AXES; moves++)
        for (line on = BASE; on <= (is_rectangle ? BASE : TIP); on++)
            peel_edge(self, from, (edge){moves, on});
    return true;
}

/* Empties a level into the later ones. */
static bool peel_level(beam *self, int left)
{
    size_t first = first_bucket(self, left);
    size_t count = self->bucket_counts[left];
    for (size_t i = first; i < first + count; i++)
        for (size_t way = 0; way < WAYS && self->buckets[i].keys[way] != 0; way++)
            if (!peel(self, &self->peelings[i * WAYS + way]))
                return false;
    memset(&self->buckets[first], 0, count * sizeof(bucket));
    return true;
}

/* Plays the steps up to this one again, and returns what they leave. */
static ell lay_out(const beam *self, step move, rect **tiles)
{
    if (move.before == NO_STEP)
        return ell_of_board(self->stock->posed.board);
    ell shape = lay_out(self, self->trail.items[move.before], tiles);
    ell rest = remainder_after(self, shape, move);
    const block *piece = &self->pieces.all.items[move.block];
    cell corner = move.moves == AXES ? ell_notch_corner(&rest)
                                     : edge_corner(&shape, (edge){move.moves, move.on},
                                                   extent(piece->sides, move.moves));
    blocks_lay_out(&self->pieces, move.block, corner, *tiles);
    *tiles += piece->tile_count;
    return rest;
}

static void weigh(beam *self)
{
    const catalog *stock = self->stock;
    int stoutest = 1;
    self->thinnest = longer(stock->posed.board);
    for (size_t i = 0; i < stock->shapes.count; i++) {
        self->thinnest = min_int(self->thinnest, shorter(stock->shapes.items[i]));
        stoutest = max_int(stoutest, shorter(stock->shapes.items[i]));
    }
    float breadth = (float)(stock->areas.largest - stock->areas.smallest + 1);
    self->girth_weight = girth_cost / (float)stoutest;
    self->drift_weight = drift_cost / (breadth * breadth);
    self->mean_area = (float)problem_area(stock->posed) / (float)self->plan.tile_count;
}

static bool run(beam *self, leave asked)
{
    size_t places = LIVE_LEVELS * (size_t)self->plan.width;
    self->buckets = allocate(places / WAYS, sizeof *self->buckets);
    self->peelings = malloc(places * sizeof *self->peelings); /* zeroing would take too long */
    if (!self->buckets || !self->peelings)
        return false;
    for (int left = 1; left < self->plan.tile_count; left++)
        self->bucket_counts[left] = (size_t)level_width(self->plan.width, left) / WAYS;
    weigh(self);
    problem posed = self->stock->posed;
    peeling whole = {
        {ell_of_board(posed.board), problem_area(posed), self->plan.tile_count, .girth = 0},
        .last.before = NO_STEP};
    bool ok = peel(self, &whole);
    for (int left = self->plan.tile_count - 1; ok && left > 0 && !self->found && has_leave(asked);
         left--)
        ok = peel_level(self, left);
    return ok;
}

bool beam_search(const catalog *stock, beam_plan plan, leave asked, beam_result *result)
{
    beam self = {stock, plan, .found = false};
    bool ok = blocks_make(stock, &self.pieces) && run(&self, asked);
    result->found = ok && self.found;
    result->work = (int64_t)self.trail.count;
    rect *tiles = result->tiles;
    if (result->found)
        lay_out(&self, self.final, &tiles);
    free(self.buckets);
    free(self.peelings);
    free(self.trail.items);
    blocks_release(&self.pieces);
    return ok;
}
