/* Blocks are cut off the board so that what remains has few corners. Any tile can be cut out of a
 * corner, but that adds two. At the limit, a block must span a whole edge, and in a narrow range of
 * areas only about one does.
 *
 * The states that have the same number of tiles left form a level, which is a small hash table.
 * When a bucket is full, the cheaper ones stay. A state is cheap if it has few corners, if it used
 * thin tiles, which would not fit later, and if its area suits the number of tiles. States multiply
 * while most shapes are unused, and few of them end well, so the levels widen toward the end. */
#include "solve/mondrian/search/beam.h"

#include "base/random.h"
#include "solve/mondrian/search/blocks.h"

#include <math.h>
#include <string.h>

enum {
    WAYS = 8,
    LIVE_LEVELS = MAX_BLOCK_TILES + 1,
    WIDEST_LEVELS = 12,
    BUCKETS_PER_CHECK = 1024,
    NO_STEP = -1
};

/* Set by trial. Half or twice as much does about as well. */
static const float thickness_cost = 3;
static const float drift_cost = 16;
static const float corner_cost = 1;
static const float cutoff_margin = 3;
static const float cutoff_inertia = 12;

/* A block at its place, and the index of the step before it. */
typedef struct step {
    int before;
    int block;
    int16_t corner[AXES];
} step;

typedef struct state {
    outline remainder;
    int16_t left;  /* the tiles that the remainder must take */
    int area;      /* of the remainder */
    int thickness; /* of the blocks so far */
    step last;
} state;

/* It fills from the front, and a key is never 0. */
typedef struct bucket {
    uint32_t keys[WAYS];
    float costs[WAYS];
} bucket;

typedef struct level {
    size_t first_bucket;
    size_t bucket_count;
    float cutoff; /* follows the worst costs in full buckets; a dearer state is not even made */
} level;

typedef struct beam {
    const shape_list *list;
    beam_plan plan;
    blocks pieces;
    int thinnest; /* of the tiles' shorter sides */
    float thickness_weight;
    float drift_weight;
    float mean_area;
    level levels[MAX_BEAM_TILES];
    bucket *buckets;   /* of the live levels, in a ring */
    state *states;     /* one for each way of each bucket */
    uint64_t *used;    /* the set of shapes of each state */
    ARRAY(step) trail; /* the last step of each state that was expanded */
    bool found;
    step final;
} beam;

/* The state that is being expanded. */
typedef struct parent {
    const state *now;
    const uint64_t *used;
    outline_edge edges[MAX_CORNERS];
} parent;

static float cost_of(const beam *self, const state *made)
{
    float left = (float)made->left;
    float drift = (float)made->area - left * self->mean_area;
    return self->thickness_weight * (float)made->thickness
           + self->drift_weight * drift * drift / left + corner_cost * (float)made->remainder.count;
}

/* Congruent outlines have one hash. It is 0 if the end of an arm is too narrow for any tile. */
static uint64_t hash_outline(const beam *self, const outline *shape)
{
    const int16_t *lines = shape->lines;
    int last = shape->count - 1;
    int older = lines[last] - lines[last - 2]; /* the signed lengths of three edges in a row */
    int old = lines[0] - lines[last - 1];
    uint64_t hash = 0;
    bool is_thin = false;
    for (int i = 0, from = lines[last]; i <= last; from = lines[i++]) {
        int run = lines[edge_after(shape, i)] - from;
        is_thin |= (older * run < 0) & (abs(old) < self->thinnest);
        uint64_t corner = (uint64_t)abs(old * run) + self->plan.salt;
        hash += corner * corner * corner;
        hash += self->list->posed.oriented && i % 2 ? (uint64_t)abs(run) : 0;
        older = old;
        old = run;
    }
    return is_thin ? 0 : hash;
}

/* The way with this key, or else a free one, or else the dearest. */
static size_t find_rival(const bucket *rivals, uint32_t key)
{
    size_t rival = 0;
    for (size_t way = 0; way < WAYS; way++) {
        if (rivals->keys[way] == key || rivals->keys[way] == 0)
            return way;
        rival = rivals->costs[way] > rivals->costs[rival] ? way : rival;
    }
    return rival;
}

/* Keeps a state if it wins a place in its level. */
static void offer(beam *self, const parent *from, state made)
{
    if (made.left == 0) {
        self->found = true;
        self->final = made.last;
        return;
    }
    outline_simplify(&made.remainder);
    level *home = &self->levels[made.left];
    float cost = cost_of(self, &made);
    bool has_a_chance = cost <= home->cutoff && made.remainder.count <= 2 * made.left + 2;
    uint64_t hash = has_a_chance ? hash_outline(self, &made.remainder) : 0;
    if (hash == 0)
        return;

    /* For a quick attempt, states of equal outline and thickness are too alike to keep both. */
    const uint64_t *shapes = self->pieces.all.items[made.last.block].shapes;
    bool is_quick = self->plan.max_corners == L_CORNERS;
    hash = scramble(hash + (is_quick ? (uint64_t)made.thickness : from->used[0] | shapes[0]));
    size_t index = home->first_bucket + (size_t)((hash >> 32) * home->bucket_count >> 32);
    bucket *rivals = &self->buckets[index];
    uint32_t key = (uint32_t)hash | 1;
    size_t way = find_rival(rivals, key);
    if (rivals->keys[way] != 0 && rivals->keys[way] != key)
        home->cutoff = isinf(home->cutoff)
                           ? rivals->costs[way] + cutoff_margin
                           : home->cutoff + (rivals->costs[way] - home->cutoff) / cutoff_inertia;
    if (rivals->keys[way] != 0 && rivals->costs[way] <= cost)
        return;
    rivals->keys[way] = key;
    rivals->costs[way] = cost;
    size_t place = index * WAYS + way;
    self->states[place] = made;
    shapes_unite(&self->pieces, from->used, shapes,
                 &self->used[place * (size_t)self->pieces.word_count]);
}

/* Makes the state after a block, but for its outline and the block's place. False if the block's
 * shapes are taken, or if the area that it leaves does not suit the tiles. */
static inline bool take_block(const beam *self, const parent *from, int index, state *made)
{
    const block *piece = &self->pieces.all.items[index];
    int area = from->now->area - (int)size_area(piece->sides);
    int left = from->now->left - piece->tile_count;
    if (area < left * self->list->areas.smallest || area > left * self->list->areas.largest
        || shapes_overlap(&self->pieces, from->used, piece->shapes))
        return false;
    *made =
        (state){from->now->remainder, (int16_t)left, area, from->now->thickness + piece->thickness,
                .last = {.before = (int)self->trail.count - 1, .block = index}};
    return true;
}

static void cut_off_edge(beam *self, const parent *from, int index)
{
    const block *all = self->pieces.all.items;
    outline_edge side = from->edges[index];
    axis moves = (axis)(index % 2);
    int first = blocks_first(&self->pieces, moves, side.high - side.low);
    if (first == NO_BLOCK)
        return;
    int room = room_before(from->edges, from->now->remainder.count, index, side.low, side.high);
    state made;
    for (int i = first; i != NO_BLOCK; i = all[i].earlier[moves]) {
        int depth = extent(all[i].sides, moves);
        if (depth > room || !take_block(self, from, i, &made))
            continue;
        int moved = side.line + side.inward * depth;
        made.remainder.lines[index] = (int16_t)moved;
        made.last.corner[moves] = (int16_t)min_int(side.line, moved);
        made.last.corner[!moves] = (int16_t)side.low;
        offer(self, from, made);
    }
}

/* Cuts a tile out of the corner at the end of an edge, if it fits and spans neither edge there. */
static void cut_corner(beam *self, const parent *from, int index, state made)
{
    const outline *shape = &from->now->remainder;
    const int meeting[] = {index, edge_after(shape, index)};
    size sides = self->pieces.all.items[made.last.block].sides;
    int far[2];
    for (int i = 0; i < 2; i++) {
        outline_edge side = from->edges[meeting[i]];
        outline_edge other = from->edges[meeting[!i]];
        int depth = extent(sides, (axis)(meeting[i] % 2));
        far[i] = side.line + side.inward * depth;
        int low = min_int(side.line, far[i]);
        made.last.corner[meeting[i] % 2] = (int16_t)low;
        if (depth == other.high - other.low
            || room_before(from->edges, shape->count, meeting[!i], low, low + depth)
                   <= extent(sides, (axis)(meeting[!i] % 2)))
            return;
    }
    made.remainder = outline_notched(*shape, index, far[0], far[1]);
    offer(self, from, made);
}

static void cut_corners(beam *self, const parent *from)
{
    const outline *shape = &from->now->remainder;
    int distinct = shape->count == RECTANGLE_CORNERS ? 1 : shape->count;
    int longest = 0;
    for (int i = 0; i < shape->count; i++)
        longest = max_int(longest, from->edges[i].high - from->edges[i].low);
    state made;
    for (int tile = 0; tile < self->pieces.single_count; tile++) {
        if (longer(self->pieces.all.items[tile].sides) >= longest
            || !take_block(self, from, tile, &made) || made.left == 0
            || cost_of(self, &made) + 2 * corner_cost > self->levels[made.left].cutoff)
            continue;
        for (int i = 0; i < distinct; i++) {
            outline_edge side = from->edges[i];
            outline_edge next = from->edges[edge_after(shape, i)];
            bool is_convex = side.line == (side.inward > 0 ? next.low : next.high);
            if (is_convex)
                cut_corner(self, from, i, made);
        }
    }
}

static bool expand(beam *self, const state *now, const uint64_t *used)
{
    if (!ARRAY_PUSH(&self->trail, now->last))
        return false;
    parent from;
    from.now = now;
    from.used = used;
    outline_list_edges(&now->remainder, from.edges);
    int count = now->remainder.count;
    if (count < self->plan.max_corners)
        cut_corners(self, &from);
    for (int i = 0; i < (count == RECTANGLE_CORNERS ? AXES : count); i++)
        cut_off_edge(self, &from, i);
    return true;
}

/* Empties a level into the later ones, unless the attempt ends first. */
static bool expand_level(beam *self, level home, cancel_check check)
{
    size_t words = (size_t)self->pieces.word_count;
    for (size_t done = 0; done < home.bucket_count; done++) {
        if (self->found || (done % BUCKETS_PER_CHECK == 0 && !check.may_continue(check.closure)))
            return true;
        size_t place = (home.first_bucket + done) * WAYS;
        const uint32_t *keys = self->buckets[place / WAYS].keys;
        for (size_t way = 0; way < WAYS && keys[way] != 0; way++, place++)
            if (!expand(self, &self->states[place], &self->used[place * words]))
                return false;
    }
    memset(&self->buckets[home.first_bucket], 0, home.bucket_count * sizeof(bucket));
    return true;
}

static void set_weights(beam *self)
{
    const shape_list *list = self->list;
    int thickest = 1;
    self->thinnest = longer(list->posed.board);
    for (size_t i = 0; i < list->shapes.count; i++) {
        self->thinnest = min_int(self->thinnest, shorter(list->shapes.items[i]));
        thickest = max_int(thickest, shorter(list->shapes.items[i]));
    }
    float breadth = (float)(list->areas.largest - list->areas.smallest + 1);
    float variety = 0.7F + (float)(self->plan.salt % 8) / 8;
    self->thickness_weight = variety * thickness_cost / (float)thickest;
    self->drift_weight = drift_cost / (breadth * breadth);
    self->mean_area = (float)problem_area(list->posed) / (float)self->plan.tile_count;
}

static bool make_levels(beam *self)
{
    int widest = self->plan.width;
    for (int left = 1; left < self->plan.tile_count; left++) {
        int tapered = widest * WIDEST_LEVELS * WIDEST_LEVELS / (left * left);
        self->levels[left] =
            (level){(size_t)(left % LIVE_LEVELS * (widest / WAYS)),
                    (size_t)max_int(MIN_BEAM_WIDTH, min_int(widest, tapered)) / WAYS, INFINITY};
    }
    size_t places = LIVE_LEVELS * (size_t)widest;
    self->buckets = allocate(places / WAYS, sizeof *self->buckets);
    self->states = malloc(places * sizeof *self->states); /* zeroing would take too long */
    self->used = malloc(places * (size_t)self->pieces.word_count * sizeof *self->used);
    return self->buckets && self->states && self->used;
}

static bool run(beam *self, cancel_check check)
{
    static const uint64_t no_shapes[SHAPE_SET_WORDS];
    problem posed = self->list->posed;
    state whole = {outline_of_board(posed.board), (int16_t)self->plan.tile_count,
                   problem_area(posed), .last.before = NO_STEP};
    set_weights(self);
    bool ok = make_levels(self) && expand(self, &whole, no_shapes);
    for (int left = whole.left - 1; ok && left > 0; left--)
        ok = expand_level(self, self->levels[left], check);
    return ok;
}

bool beam_search(const shape_list *list, beam_plan plan, cancel_check check, beam_result *result)
{
    beam self = {list, plan, .found = false};
    bool ok = blocks_make(list, &self.pieces) && run(&self, check);
    result->found = ok && self.found;
    result->work = (int64_t)self.trail.count;
    rect *tiles = result->tiles;
    for (step at = self.final; result->found && at.before != NO_STEP;
         at = self.trail.items[at.before]) {
        blocks_lay_out(&self.pieces, at.block, (cell){at.corner[DOWN], at.corner[ACROSS]}, tiles);
        tiles += self.pieces.all.items[at.block].tile_count;
    }
    free(self.buckets);
    free(self.states);
    free(self.used);
    free(self.trail.items);
    blocks_release(&self.pieces);
    return ok;
}
