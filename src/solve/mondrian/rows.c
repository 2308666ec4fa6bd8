/* Packing in one dimension: each tile gets a turn and a top row, so that the widths in every row
 * add up to the board's. Without columns, the order of tiles side by side plays no part, and nearly
 * every set fails here.
 *
 * The search goes down the board. All rows above the current one are full, and the tiles that end
 * at it leave a gap that tiles starting in it must fill exactly. It follows all sets of the batch
 * at once, and keeps those that hold every placed tile and have room for each of their others. */
#include "solve/mondrian/pack.h"
#include "solve/solvers.h"

enum {
    DEALING_DEPTH = 3 /* with this many tiles placed, branches are dealt out to the parts */
};

/* For each turn, one bit for each shape. */
typedef struct turn_mask {
    uint64_t shapes[TURNS];
} turn_mask;

typedef struct row_packer {
    size board;
    batch_shape shapes[MAX_LAYOUT_TILES];          /* the squattest first */
    turn_mask starting_at[MAX_MONDRIAN_SIDE + 1];  /* what may start as low as a row */
    turn_mask within_width[MAX_MONDRIAN_SIDE + 1]; /* what is no wider than a gap */
    layout placed;
    pace *paced;
    layout_sink sink;
} row_packer;

/* From this row down, `width` more cells of each row are free. */
typedef struct ledge {
    int row;
    int width;
} ledge;

/* The state at the start of one row. */
typedef struct row_start {
    int placed_count;
    int ledge_count;
    ledge ledges[MAX_LAYOUT_TILES];          /* from the lowest up; the last is this row's gap */
    uint64_t widths_after[MAX_LAYOUT_TILES]; /* the sums of the candidates after each candidate */
} row_start;

/* What is still open in a branch of the search. */
typedef struct options {
    set_mask sets;
    uint64_t unplaced;
} options;

static turn_mask in_both(turn_mask a, turn_mask b)
{
    return (turn_mask){{a.shapes[0] & b.shapes[0], a.shapes[1] & b.shapes[1]}};
}

static turn_mask only_shapes(turn_mask mask, uint64_t shapes)
{
    return in_both(mask, (turn_mask){{shapes, shapes}});
}

static uint64_t in_any_turn(turn_mask mask)
{
    return mask.shapes[0] | mask.shapes[1];
}

static ledge gap_of(const row_start *start)
{
    return start->ledges[start->ledge_count - 1];
}

/* Replaces the gap of the row above with the lower edges of the tiles that have filled it. */
static void find_ledges(const layout *placed, const row_start *above, row_start *start)
{
    ledge *ledges = start->ledges;
    int count = above->ledge_count - 1;
    for (int i = 0; i < count; i++)
        ledges[i] = above->ledges[i];
    for (int i = above->placed_count; i < placed->count; i++) {
        ledge added = {rect_bottom(placed->boxes[i]), placed->boxes[i].width};
        int place = count++;
        for (; place > 0 && ledges[place - 1].row < added.row; place--)
            ledges[place] = ledges[place - 1];
        ledges[place] = added;
    }
    for (; count > 1 && ledges[count - 2].row == ledges[count - 1].row; count--)
        ledges[count - 2].width += ledges[count - 1].width;
    start->ledge_count = count;
    start->placed_count = placed->count;
}

/* The turns that have room somewhere below the ledges. Drops the sets with a tile that has none. */
static turn_mask find_room(const row_packer *packer, const row_start *start, options *open)
{
    turn_mask room = {{0, 0}};
    for (int i = start->ledge_count - 1, width = 0; i >= 0; i--) {
        width += start->ledges[i].width;
        turn_mask here =
            in_both(packer->within_width[width], packer->starting_at[start->ledges[i].row]);
        room.shapes[0] |= here.shapes[0];
        room.shapes[1] |= here.shapes[1];
    }
    for (uint64_t lost = open->unplaced & ~in_any_turn(room); lost; lost &= lost - 1)
        open->sets &= ~packer->shapes[lowest_bit(lost)].holders;
    open->unplaced &= in_any_turn(room);
    return only_shapes(room, open->unplaced);
}

/* All ones if a turn is in the mask and some set allows it, and else 0. This spares a branch. */
static uint64_t if_usable(const row_packer *packer, turn_mask mask, int shape, int turn,
                          set_mask sets)
{
    return -(mask.shapes[turn] >> shape & ((packer->shapes[shape].allowing[turn] & sets) != 0));
}

/* Whether the candidates' widths can add up to the gap. Notes the sums for fill_gap. */
static bool can_fill_gap(const row_packer *packer, row_start *start, turn_mask candidates,
                         set_mask sets)
{
    uint64_t sums = 1;
    for (uint64_t rest = in_any_turn(candidates); rest; rest ^= bit_at(highest_bit(rest))) {
        int i = highest_bit(rest);
        start->widths_after[i] = sums;
        for (int turn = 0; turn < TURNS; turn++)
            sums |= sums_plus(start->widths_after[i], packer->shapes[i].sides[turn].width)
                    & if_usable(packer, candidates, i, turn, sets);
    }
    return sums_allow(sums, gap_of(start).width);
}

/* Whether heights can add up from each ledge to the bottom of the board. */
static bool can_reach_bottom(const row_packer *packer, const row_start *start, turn_mask room,
                             set_mask sets)
{
    uint64_t sums = 1;
    for (uint64_t rest = in_any_turn(room); rest; rest &= rest - 1) {
        int i = lowest_bit(rest);
        uint64_t before = sums;
        for (int turn = 0; turn < TURNS; turn++)
            sums |= sums_plus(before, packer->shapes[i].sides[turn].height)
                    & if_usable(packer, room, i, turn, sets);
    }
    for (int i = 0; i < start->ledge_count; i++)
        if (!sums_allow(sums, packer->board.height - start->ledges[i].row))
            return false;
    return true;
}

static bool is_for_another_part(const row_packer *packer)
{
    pace *paced = packer->paced;
    return packer->placed.count + 1 == DEALING_DEPTH
           && paced->branches++ % paced->part_count != paced->part;
}

static bool start_next_row(row_packer *packer, const row_start *above, options open);

/* Tries each choice of candidates whose widths add up to what is left of the gap. */
static bool fill_gap(row_packer *packer, const row_start *start, int gap, turn_mask candidates,
                     options open)
{
    candidates = in_both(candidates, packer->within_width[gap]);
    bool going = pace_step(packer->paced);
    for (uint64_t rest = in_any_turn(candidates); going && rest;) {
        int i = lowest_bit(rest);
        rest &= rest - 1;
        for (int turn = 0; going && turn < TURNS; turn++) {
            size sides = packer->shapes[i].sides[turn];
            options then = {open.sets & packer->shapes[i].allowing[turn],
                            open.unplaced ^ bit_at(i)};
            if (!(candidates.shapes[turn] & bit_at(i)) || !then.sets
                || !sums_allow(start->widths_after[i], gap - sides.width)
                || is_for_another_part(packer))
                continue;
            packer->placed.boxes[packer->placed.count++] =
                (rect){gap_of(start).row, 0, sides.height, sides.width};
            going = sides.width == gap ? start_next_row(packer, start, then)
                                       : fill_gap(packer, start, gap - sides.width,
                                                  only_shapes(candidates, rest), then);
            packer->placed.count--;
        }
    }
    return going;
}

static bool fill_row(row_packer *packer, row_start *start, options open)
{
    ledge gap = gap_of(start);
    turn_mask room = find_room(packer, start, &open);
    turn_mask candidates =
        in_both(room, in_both(packer->within_width[gap.width], packer->starting_at[gap.row]));
    if (!open.sets || !can_fill_gap(packer, start, candidates, open.sets)
        || !can_reach_bottom(packer, start, room, open.sets))
        return true;
    return fill_gap(packer, start, gap.width, candidates, open);
}

static bool start_next_row(row_packer *packer, const row_start *above, options open)
{
    row_start start;
    find_ledges(&packer->placed, above, &start);
    if (gap_of(&start).row == packer->board.height)
        return pack_columns(&packer->placed, packer->paced, packer->sink);
    return fill_row(packer, &start, open);
}

/* Lists the shapes that some set holds, the squattest first, and returns how many they are. */
static int order_shapes(const batch *group, int *order)
{
    int count = 0;
    for (int i = 0; i < group->shape_count; i++) {
        if (!(group->shapes[i].holders & group->sets))
            continue;
        int thickness = shorter(group->shapes[i].sides[0]);
        int place = count++;
        for (; place > 0 && shorter(group->shapes[order[place - 1]].sides[0]) < thickness; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    return count;
}

static void enter_turn(row_packer *packer, int shape, int turn, bool is_anchor)
{
    size sides = packer->shapes[shape].sides[turn];
    int lowest_start = (packer->board.height - sides.height) / (is_anchor ? 2 : 1);
    for (int row = 0; row <= lowest_start; row++)
        packer->starting_at[row].shapes[turn] |= bit_at(shape);
    for (int width = sides.width; width <= packer->board.width; width++)
        packer->within_width[width].shapes[turn] |= bit_at(shape);
}

bool pack_rows(const batch *group, int anchor, pace *paced, layout_sink sink)
{
    row_packer packer = {.board = group->board, .paced = paced, .sink = sink};
    options open = {.sets = group->sets};
    int order[MAX_LAYOUT_TILES];
    int count = order_shapes(group, order);
    for (int i = 0; i < count; i++) {
        packer.shapes[i] = group->shapes[order[i]];
        open.unplaced |= bit_at(i);
        for (int turn = 0; turn < TURNS; turn++)
            if (packer.shapes[i].allowing[turn] & group->sets)
                enter_turn(&packer, i, turn, order[i] == anchor);
    }
    row_start top = {.ledge_count = 1, .ledges = {{0, group->board.width}}};
    return fill_row(&packer, &top, open);
}
