/* Packing in one dimension: each tile gets a turn and a top row, so that the widths in every row
 * add up to the board's. Without columns, the order of tiles side by side plays no part, and nearly
 * every set fails here.
 *
 * The search goes down the board. A row's depth is the number of rows from it to the bottom, and a
 * ledge is a depth at which placed tiles end. All rows above the highest ledge are full, so tiles
 * that start there must fill its width exactly. Every ledge needs a tile of its own, which bounds
 * how many ledges a branch may open. All sets of the batch are followed at once: a branch keeps
 * those that hold each placed tile, and none that is too tall by now. */
#include "solve/mondrian/proof/pack.h"
#include "solve/solvers.h"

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
    set_mask holders;
    set_mask allowing;
} pose;

typedef struct row_packer {
    size board;
    int pose_count;
    pose poses[MAX_POSES]; /* the widest first */
    pose_mask within_depth[SIDES];
    pose_mask within_width[SIDES];
    uint64_t ledges[SIDES / WORD_BITS + 1]; /* a bit for each depth; the bottom, at 0, is one too */
    int ledge_width[SIDES];
    layout placed;
    pace *paced;
    layout_sink sink;
} row_packer;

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

static int next_ledge_below(const row_packer *packer, int depth)
{
    unsigned word = (unsigned)depth / WORD_BITS;
    uint64_t lower = packer->ledges[word] & (bit_at(depth & (WORD_BITS - 1)) - 1);
    while (!lower)
        lower = packer->ledges[--word];
    return (int)word * WORD_BITS + highest_bit(lower);
}

static bool is_for_another_part(const row_packer *packer)
{
    pace *paced = packer->paced;
    return packer->placed.count + 1 == DEALT_TILE
           && paced->branches++ % paced->part_count != paced->part;
}

static bool start_ledge(row_packer *packer, int depth, branch open);

/* Tries each choice of candidates whose widths add up to `gap`, which is what the ledge lacks. */
static bool fill_ledge(row_packer *packer, const ledge *current, int gap, pose_mask candidates,
                       branch open)
{
    bool going = pace_step(packer->paced);
    while (going && candidates) {
        int index = lowest_bit(candidates);
        candidates &= candidates - 1;
        const pose *next = &packer->poses[index];
        if (next->sides.width * (open.spare_tiles + 1) < gap)
            break;
        int rest = gap - next->sides.width;
        unsigned end = (unsigned)(current->depth - next->sides.height);
        uint64_t *word = &packer->ledges[end / WORD_BITS];
        uint64_t new_ledge = bit_at((int)(end % WORD_BITS)) & ~*word;
        branch then = {open.sets & next->allowing, open.unplaced & ~next->of_its_shape,
                       open.spare_tiles - (rest > 0) - (new_ledge != 0)};
        if (!sums_allow(current->widths_after[index], rest) || !then.sets || then.spare_tiles < 0
            || is_for_another_part(packer))
            continue;

        *word ^= new_ledge;
        packer->ledge_width[end] += next->sides.width;
        packer->placed.boxes[packer->placed.count++] =
            (rect){packer->board.height - current->depth, 0, next->sides.height, next->sides.width};
        going = rest > 0 ? fill_ledge(packer, current, rest,
                                      candidates & then.unplaced & packer->within_width[rest], then)
                         : start_ledge(packer, next_ledge_below(packer, current->depth), then);
        packer->placed.count--;
        packer->ledge_width[end] -= next->sides.width;
        *word ^= new_ledge;
    }
    return going;
}

/* Drops the poses that are too tall for a depth, and the sets that are left without a tile. */
static branch drop_too_tall(const row_packer *packer, int depth, branch open)
{
    pose_mask lost = open.unplaced & ~packer->within_depth[depth];
    open.unplaced ^= lost;
    for (; lost; lost &= lost - 1) {
        const pose *tall = &packer->poses[lowest_bit(lost)];
        open.sets &= tall->of_its_shape & open.unplaced ? UINT64_MAX : ~tall->holders;
    }
    return open;
}

static bool start_ledge(row_packer *packer, int depth, branch open)
{
    if (depth == 0)
        return pack_columns(&packer->placed, packer->paced, packer->sink);
    int gap = packer->ledge_width[depth];
    pose_mask candidates = open.unplaced & packer->within_depth[depth] & packer->within_width[gap];
    if (open.spare_tiles == 0)
        candidates &= ~packer->within_width[gap - 1];

    ledge current;
    current.depth = depth;
    uint64_t sums = 1;
    for (pose_mask rest = candidates; rest; rest ^= bit_at(highest_bit(rest))) {
        current.widths_after[highest_bit(rest)] = sums;
        sums |= sums_plus(sums, packer->poses[highest_bit(rest)].sides.width);
    }
    if (!sums_allow(sums, gap))
        return true;
    open = drop_too_tall(packer, depth, open);
    return !open.sets || fill_ledge(packer, &current, gap, candidates, open);
}

static void insert_pose(row_packer *packer, pose added)
{
    int place = packer->pose_count++;
    for (; place > 0 && packer->poses[place - 1].sides.width < added.sides.width; place--)
        packer->poses[place] = packer->poses[place - 1];
    packer->poses[place] = added;
}

static void enter_in_masks(row_packer *packer, int index, int anchor)
{
    pose *entered = &packer->poses[index];
    size board = packer->board;
    for (int i = 0; i < packer->pose_count; i++)
        if (packer->poses[i].shape == entered->shape)
            entered->of_its_shape |= bit_at(i);
    int lowest_row = (board.height - entered->sides.height) / (entered->shape == anchor ? 2 : 1);
    for (int row = 0; row <= lowest_row; row++)
        packer->within_depth[board.height - row] |= bit_at(index);
    for (int width = entered->sides.width; width <= board.width; width++)
        packer->within_width[width] |= bit_at(index);
}

bool pack_rows(const batch *group, int anchor, pace *paced, layout_sink sink)
{
    row_packer packer = {.board = group->board, .ledges = {1}, .paced = paced, .sink = sink};
    for (int i = 0; i < group->shape_count; i++)
        for (int turn = 0; turn < TURNS; turn++) {
            const batch_shape *shape = &group->shapes[i];
            if (shape->allowing[turn] & group->sets)
                insert_pose(&packer, (pose){shape->sides[turn], i, 0, shape->holders,
                                            shape->allowing[turn]});
        }
    for (int i = 0; i < packer.pose_count; i++)
        enter_in_masks(&packer, i, anchor);
    int top = group->board.height;
    packer.ledge_width[top] = group->board.width;
    return start_ledge(&packer, top,
                       (branch){group->sets, packer.within_depth[top], group->tile_count - 1});
}
