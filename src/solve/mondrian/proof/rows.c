/* Placing in one dimension: each tile gets a turn and a top row, so that the widths in every row
 * add up to the board's. Without columns, the order of tiles side by side plays no part, and nearly
 * every set fails here.
 *
 * The search goes down the board. A row's depth is the number of rows from it to the bottom, and a
 * ledge is a depth at which placed tiles end. All rows above the highest ledge are full, so tiles
 * that start there must fill its width exactly. Every ledge needs a tile of its own, which bounds
 * how many ledges a branch may open. All sets of the group are followed at once: a branch keeps
 * those that hold each placed tile, and none that is too tall by now. */
#include "solve/mondrian/proof/placing.h"
#include "solve/solve.h"

enum {
    DEALT_TILE = 3, /* the branches that place the third tile are dealt out to the parts */
    SIDES = MAX_MONDRIAN_SIDE + 1
};

/* One bit for each pose. */
typedef uint64_t pose_mask;

/* A shape in one turn. */
typedef struct pose {
    size sides;
    int shape;
    pose_mask of_its_shape;
    set_mask in_sets;
    set_mask allowing;
} pose;

typedef struct row_search {
    size board;
    int pose_count;
    pose poses[MAX_POSES]; /* the widest first */
    pose_mask within_depth[SIDES];
    pose_mask within_width[SIDES];
    uint64_t ledges[SIDES / WORD_BITS + 1]; /* a bit for each depth; the bottom, at 0, is one too */
    int ledge_width[SIDES];
    layout placed;
    work_share *work;
    layout_sink sink;
} row_search;

typedef struct branch {
    set_mask sets;
    pose_mask unplaced;
    int spare_tiles; /* the unplaced tiles, less one for each ledge that is not filled yet */
} branch;

/* The ledge that is being filled. */
typedef struct ledge {
    int depth;
    uint64_t widths_after[MAX_POSES]; /* for each candidate, the sums of those after it */
} ledge;

static int next_ledge_below(const row_search *self, int depth)
{
    unsigned word = (unsigned)depth / WORD_BITS;
    uint64_t lower = self->ledges[word] & (bit_at(depth & (WORD_BITS - 1)) - 1);
    while (!lower)
        lower = self->ledges[--word];
    return (int)word * WORD_BITS + highest_bit(lower);
}

static bool is_for_another_part(const row_search *self)
{
    work_share *work = self->work;
    return self->placed.count + 1 == DEALT_TILE
           && work->branches++ % work->part_count != work->part;
}

static bool start_ledge(row_search *self, int depth, branch open);

/* Tries each choice of candidates whose widths add up to `gap`, which is what the ledge lacks. */
static bool fill_ledge(row_search *self, const ledge *current, int gap, pose_mask candidates,
                       branch open)
{
    bool going = count_step(self->work);
    while (going && candidates) {
        int index = lowest_bit(candidates);
        candidates &= candidates - 1;
        const pose *next = &self->poses[index];
        if (next->sides.width * (open.spare_tiles + 1) < gap)
            break;
        int rest = gap - next->sides.width;
        unsigned end = (unsigned)(current->depth - next->sides.height);
        uint64_t *word = &self->ledges[end / WORD_BITS];
        uint64_t new_ledge = bit_at((int)(end % WORD_BITS)) & ~*word;
        branch then = {open.sets & next->allowing, open.unplaced & ~next->of_its_shape,
                       open.spare_tiles - (rest > 0) - (new_ledge != 0)};
        if (!sums_allow(current->widths_after[index], rest) || !then.sets || then.spare_tiles < 0
            || is_for_another_part(self))
            continue;

        *word ^= new_ledge;
        self->ledge_width[end] += next->sides.width;
        self->placed.boxes[self->placed.count++] =
            (rect){self->board.height - current->depth, 0, next->sides.height, next->sides.width};
        going = rest > 0 ? fill_ledge(self, current, rest,
                                      candidates & then.unplaced & self->within_width[rest], then)
                         : start_ledge(self, next_ledge_below(self, current->depth), then);
        self->placed.count--;
        self->ledge_width[end] -= next->sides.width;
        *word ^= new_ledge;
    }
    return going;
}

/* Drops the poses that are too tall for a depth, and the sets that are left without a tile. */
static branch drop_too_tall(const row_search *self, int depth, branch open)
{
    pose_mask lost = open.unplaced & ~self->within_depth[depth];
    open.unplaced ^= lost;
    for (; lost; lost &= lost - 1) {
        const pose *tall = &self->poses[lowest_bit(lost)];
        open.sets &= tall->of_its_shape & open.unplaced ? UINT64_MAX : ~tall->in_sets;
    }
    return open;
}

static bool start_ledge(row_search *self, int depth, branch open)
{
    if (depth == 0)
        return place_in_columns(&self->placed, self->work, self->sink);
    int gap = self->ledge_width[depth];
    pose_mask candidates = open.unplaced & self->within_depth[depth] & self->within_width[gap];
    if (open.spare_tiles == 0)
        candidates &= ~self->within_width[gap - 1];

    ledge current;
    current.depth = depth;
    uint64_t sums = 1;
    for (pose_mask rest = candidates; rest; rest ^= bit_at(highest_bit(rest))) {
        current.widths_after[highest_bit(rest)] = sums;
        sums |= sums_plus(sums, self->poses[highest_bit(rest)].sides.width);
    }
    if (!sums_allow(sums, gap))
        return true;
    open = drop_too_tall(self, depth, open);
    return !open.sets || fill_ledge(self, &current, gap, candidates, open);
}

static void insert_pose(row_search *self, pose added)
{
    int place = self->pose_count++;
    for (; place > 0 && self->poses[place - 1].sides.width < added.sides.width; place--)
        self->poses[place] = self->poses[place - 1];
    self->poses[place] = added;
}

static void enter_in_masks(row_search *self, int index, int anchor)
{
    pose *entered = &self->poses[index];
    size board = self->board;
    for (int i = 0; i < self->pose_count; i++)
        if (self->poses[i].shape == entered->shape)
            entered->of_its_shape |= bit_at(i);
    int lowest_row = (board.height - entered->sides.height) / (entered->shape == anchor ? 2 : 1);
    for (int row = 0; row <= lowest_row; row++)
        self->within_depth[board.height - row] |= bit_at(index);
    for (int width = entered->sides.width; width <= board.width; width++)
        self->within_width[width] |= bit_at(index);
}

bool place_in_rows(const set_group *group, int anchor, work_share *work, layout_sink sink)
{
    row_search self = {.board = group->board, .ledges = {1}, .work = work, .sink = sink};
    for (int i = 0; i < group->shape_count; i++)
        for (int turn = 0; turn < TURNS; turn++) {
            const group_shape *shape = &group->shapes[i];
            if (shape->allowing[turn] & group->sets)
                insert_pose(
                    &self, (pose){shape->sides[turn], i, 0, shape->in_sets, shape->allowing[turn]});
        }
    for (int i = 0; i < self.pose_count; i++)
        enter_in_masks(&self, i, anchor);
    int top = group->board.height;
    self.ledge_width[top] = group->board.width;
    return start_ledge(&self, top,
                       (branch){group->sets, self.within_depth[top], group->tile_count - 1});
}
