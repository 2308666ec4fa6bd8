/* Fitting the parts of a figure together, and into their room. */
#ifndef FIGURE_FITTING_H
#define FIGURE_FITTING_H

#include "scene/box.h"

#include <stddef.h>

static inline size_t divide_up(size_t count, size_t by)
{
    return by > 0 ? (count + by - 1) / by : 0;
}

typedef struct slot_size {
    double width;
    double above; /* the baseline */
    double below;
} slot_size;

/* Many slots in rows, on common baselines. Their contents are made as they are needed. Set all up
 * to `centered`. A limit of 0 is none. */
typedef struct slot_grid {
    const void *owner;
    slot_size (*measure_slot)(const void *owner, size_t index);
    void (*place_slot)(const void *owner, size_t index, point on_baseline);
    size_t count;
    extent gap;
    extent room;
    size_t most_columns;
    size_t most_rows;
    bool centered; /* a row that is shorter than the others */
    extent size;
    size_t rows;
    size_t columns; /* of the fullest row */
} slot_grid;

/* Measures the grid, and cuts its count down to the rows that it has room for; at least one. */
void measure_grid(slot_grid *grid);

void place_grid(const slot_grid *grid, point corner);

/* Grows a column by a part and the space above and below it, unless the part is empty. Returns how
 * far down the part then lies. */
double stack_below(extent *column, double above, extent part, double below);

/* The largest measure up to `most` that `fits` accepts, nearly; 0 if there is none. A larger one
 * must not fit where a smaller one does not. The last call is with the result. */
double largest_that_fits(double most, bool (*fits)(void *figure, double measure), void *figure);

#endif
