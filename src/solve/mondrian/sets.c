/* A depth-first walk over the subsets of each window of areas, which can pause anywhere. A set
 * belongs to the window that its own smallest and largest areas bound. */
#include "solve/mondrian/sets.h"

#include "base/memory.h"

enum {
    MOVES_PER_STEP = 256
};

bool set_lister_start(set_lister *lister, const catalog *stock)
{
    int shape_count = stock->first[stock->area];
    *lister = (set_lister){.stock = stock, .tile_count = 1, .smallest = stock->area};
    lister->area_before = allocate((size_t)shape_count + 1, sizeof *lister->area_before);
    for (int i = 0; lister->area_before && i < shape_count; i++)
        lister->area_before[i + 1] = lister->area_before[i] + size_area(stock->shapes[i]);
    return lister->area_before != NULL;
}

void set_lister_release(set_lister *lister)
{
    free(lister->area_before);
}

static int area_of(const set_lister *lister, int shape)
{
    return (int)size_area(lister->stock->shapes[shape]);
}

/* The window must hold the mean area of the tiles. */
static void open_next_window(set_lister *lister)
{
    const catalog *stock = lister->stock;
    if (++lister->smallest > stock->area / lister->tile_count) {
        if (++lister->tile_count > (lister->score + 1) * stock->most_alike) {
            lister->score++;
            lister->tile_count = 2;
        }
        lister->smallest = max_int(1, stock->area / lister->tile_count - lister->score);
    }
    lister->window = catalog_window(stock, lister->smallest, lister->smallest + lister->score);
    lister->next = lister->window.start;
    lister->unfilled = stock->area;
}

/* Whether the missing tiles might be found among the next shape and those after it. */
static bool can_complete(const set_lister *lister)
{
    const int64_t *before = lister->area_before;
    int missing = lister->tile_count - lister->chosen_count;
    int next = lister->next;
    int end = lister->window.end;
    return missing > 0 && next + missing <= end
           && before[next + missing] - before[next] <= lister->unfilled
           && before[end] - before[end - missing] >= lister->unfilled
           && area_of(lister, end - 1) == lister->smallest + lister->score
           && (lister->chosen_count > 0 || area_of(lister, next) == lister->smallest);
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
    int largest = lister->smallest + lister->score;
    for (int move = 0; move < MOVES_PER_STEP; move++) {
        bool is_last = lister->chosen_count == lister->tile_count - 1;
        if (is_last && lister->unfilled == largest)
            lister->next = max_int(lister->next, catalog_window(lister->stock, largest, 0).start);
        if (can_complete(lister) && (!is_last || lister->unfilled == largest)) {
            if (lister->tile_count > MAX_LAYOUT_TILES)
                return SET_TOO_LARGE;
            choose_next(lister);
            if (is_last)
                return SET_FOUND;
        } else if (lister->chosen_count > 0) {
            drop_last(lister);
        } else {
            open_next_window(lister);
            return SET_NEW_WINDOW;
        }
    }
    return SET_PENDING;
}
