/* A line sweeps down the board. The picked rectangles that it crosses are disjoint, so a new one
 * can only overlap the last of them that starts left of its right edge. */
#include "tiling/from_rects.h"

#include "base/sort.h"

enum {
    LEVELS = 4 /* 64^4 is more than MAX_SIDE */
};

/* A set of columns. Each level has a bit for each word of the level below that is not 0. */
typedef struct column_set {
    uint64_t *levels[LEVELS];
} column_set;

static bool column_set_init(column_set *set, int width)
{
    size_t starts[LEVELS + 1] = {0};
    for (int level = 0; level < LEVELS; level++)
        starts[level + 1] = starts[level] + ((size_t)width >> 6 * (level + 1)) + 1;
    uint64_t *words = allocate(starts[LEVELS], sizeof *words);
    for (int level = 0; level < LEVELS; level++)
        set->levels[level] = words ? words + starts[level] : NULL;
    return words != NULL;
}

static void column_set_add(column_set *set, int column)
{
    for (int level = 0; level < LEVELS; level++, column /= 64)
        set->levels[level][column / 64] |= UINT64_C(1) << column % 64;
}

static void column_set_remove(column_set *set, int column)
{
    for (int level = 0; level < LEVELS; level++, column /= 64)
        if (set->levels[level][column / 64] &= ~(UINT64_C(1) << column % 64))
            return;
}

/* The greatest column below a bound, or -1. */
static int column_set_before(const column_set *set, int bound)
{
    for (int level = 0; level < LEVELS; level++, bound /= 64) {
        uint64_t below = set->levels[level][bound / 64] & ((UINT64_C(1) << bound % 64) - 1);
        if (below == 0)
            continue;
        int found = bound / 64 * 64 + 63 - __builtin_clzll(below);
        while (level-- > 0)
            found = found * 64 + 63 - __builtin_clzll(set->levels[level][found]);
        return found;
    }
    return -1;
}

/* Rectangles that the line has left are removed only when they come up. */
static uint32_t find_crossed(column_set *starts, const uint32_t *owners, const labeled_rect *rects,
                             rect box)
{
    for (int column; (column = column_set_before(starts, rect_right(box))) >= 0;) {
        rect other = rects[owners[column]].box;
        if (rect_bottom(other) > box.row)
            return rect_right(other) > box.column ? owners[column] : NO_TILE;
        column_set_remove(starts, column);
    }
    return NO_TILE;
}

uint32_t *find_overlaps(size board, const labeled_rect *rects, size_t count)
{
    column_set starts;
    keyed *order = allocate(count, sizeof *order);
    uint32_t *owners = allocate((size_t)board.width, sizeof *owners);
    for (uint32_t i = 0; order && i < count; i++)
        order[i] = (keyed){(uint64_t)rects[i].box.row, i};
    bool ok = column_set_init(&starts, board.width) && order && owners && sort_keyed(order, count);
    uint32_t *overlapped = ok ? allocate(count, sizeof *overlapped) : NULL;
    for (size_t i = 0; overlapped && i < count; i++) {
        uint32_t index = order[i].index;
        rect box = rects[index].box;
        overlapped[index] = find_crossed(&starts, owners, rects, box);
        if (overlapped[index] == NO_TILE) {
            owners[box.column] = index;
            column_set_add(&starts, box.column);
        }
    }
    free(starts.levels[0]);
    free(owners);
    free(order);
    return overlapped;
}
