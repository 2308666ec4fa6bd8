/* A depth-first walk over the subsets of each range of areas, which can pause anywhere. A set
 * belongs to the range that its own smallest and largest areas bound. */
#include "solve/mondrian/proof/tasks.h"

enum {
    MOVES_PER_STEP = 256
};

set_lister set_lister_start(problem posed)
{
    return (set_lister){.list = {posed, .areas.smallest = problem_area(posed)}, .tile_count = 1};
}

static int area_of(const set_lister *lister, int shape)
{
    return (int)size_area(lister->list.shapes.items[shape]);
}

/* Whether a range could have a shape for each tile. An area has at most one shape for each divisor
 * that is a side, and at most twice its root as many divisors. */
static bool may_have_enough_shapes(const set_lister *lister)
{
    problem posed = lister->list.posed;
    int64_t largest = problem_area(posed) / lister->tile_count + lister->score;
    int64_t per_area = (lister->tile_count + lister->score) / (lister->score + 1);
    return per_area <= shorter(posed.board) && per_area * per_area <= 4 * largest;
}

/* The range must hold the mean area of the tiles. */
static bool open_next_range(set_lister *lister)
{
    shape_list *list = &lister->list;
    int area = problem_area(list->posed);
    int smallest = list->areas.smallest + 1;
    if (smallest > area / lister->tile_count) {
        lister->tile_count++;
        if (!may_have_enough_shapes(lister)) {
            lister->score++;
            lister->tile_count = 2;
        }
        smallest = max_int(1, area / lister->tile_count - lister->score);
    }
    lister->next = 0;
    lister->unfilled = area;
    if (!shape_list_fill(list, (area_bounds){smallest, smallest + lister->score})
        || !ARRAY_RESERVE(&lister->area_before, list->shapes.count + 1))
        return false;
    int64_t *before = lister->area_before.items;
    before[0] = 0;
    for (int i = 0; i < (int)list->shapes.count; i++)
        before[i + 1] = before[i] + area_of(lister, i);
    return true;
}

/* Whether the missing tiles might be found among the next shape and those after it. */
static bool can_complete(const set_lister *lister)
{
    const int64_t *before = lister->area_before.items;
    int missing = lister->tile_count - lister->chosen_count;
    int next = lister->next;
    int end = (int)lister->list.shapes.count;
    return missing > 0 && next + missing <= end
           && before[next + missing] - before[next] <= lister->unfilled
           && before[end] - before[end - missing] >= lister->unfilled
           && area_of(lister, end - 1) == lister->list.areas.largest
           && (lister->chosen_count > 0 || area_of(lister, next) == lister->list.areas.smallest);
}

static void choose_next(set_lister *lister)
{
    lister->unfilled -= area_of(lister, lister->next);
    lister->chosen[lister->chosen_count++] = lister->next++;
}

static void drop_last(set_lister *lister)
{
    int last = lister->chosen[--lister->chosen_count];
    lister->unfilled += area_of(lister, last);
    lister->next = last + 1;
}

set_step set_lister_step(set_lister *lister)
{
    int largest = lister->list.areas.largest;
    for (int move = 0; move < MOVES_PER_STEP; move++) {
        bool is_last = lister->chosen_count == lister->tile_count - 1;
        while (is_last && lister->unfilled == largest
               && lister->next < (int)lister->list.shapes.count
               && area_of(lister, lister->next) < largest)
            lister->next++;
        if (can_complete(lister) && (!is_last || lister->unfilled == largest)) {
            if (lister->tile_count > MAX_LAYOUT_TILES)
                return SET_TOO_LARGE;
            choose_next(lister);
            if (is_last)
                return SET_FOUND;
        } else if (lister->chosen_count > 0) {
            drop_last(lister);
        } else {
            return open_next_range(lister) ? SET_NEW_RANGE : SET_NO_MEMORY;
        }
    }
    return SET_PENDING;
}
