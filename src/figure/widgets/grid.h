/* Many slots in rows, on common baselines. Their contents are made as they are needed. */
#ifndef FIGURE_WIDGETS_GRID_H
#define FIGURE_WIDGETS_GRID_H

#include "figure/widgets/widget.h"

typedef struct slot_size {
    double width;
    double above; /* the baseline */
    double below;
} slot_size;

/* Set all from `count` to `place_slot`. A limit of 0 is none. */
typedef struct grid_widget {
    widget widget;
    size_t count;
    size_t most_columns;
    size_t most_rows;
    extent room;
    extent gap;
    bool centered; /* a row that is shorter than the others */
    const void *owner;
    slot_size (*measure_slot)(const void *owner, size_t index);
    void (*place_slot)(const void *owner, size_t index, point on_baseline);
    size_t rows;
    size_t columns; /* of the fullest row */
} grid_widget;

/* Measures the grid, and cuts its count down to the rows that it has room for; at least one. */
void grid_measure(grid_widget *grid);

#endif
