/* Building a tiling from labeled cells, row by row, without storing the cells. */
#ifndef TILING_GRID_BUILDER_H
#define TILING_GRID_BUILDER_H

#include "tiling/assembly.h"

/* Neighboring cells of one row with one label. */
typedef struct run {
    int column;
    int width;
    uint32_t group;
    uint32_t piece;
} run;

typedef ARRAY(run) run_list;

/* Zeroed, it is ready for the first row. */
typedef struct grid_builder {
    assembly parts;
    run_list above;
    run_list current;
    size_t next_above; /* the first run above that reaches past the finished runs */
    size size;         /* of the finished rows; the width is that of the widest */
    int column;        /* where the next cell goes */

    /* The run that is still growing. */
    buffer label;
    int run_width;
    span run_at;
} grid_builder;

/* Adds `count` cells with one label, or empty ones if the label's length is 0. `at` is where the
 * text has them. Fails as too-large past MAX_GRID_SIDE. */
bool grid_add_cells(grid_builder *grid, const char *label, size_t label_length, int count, span at,
                    mondrian_error *error);

/* A short row is filled up with empty cells. Fails as too-large past MAX_GRID_SIDE or MAX_TILES. */
bool grid_end_row(grid_builder *grid, mondrian_error *error);

/* Adds the last finished row once more. */
bool grid_repeat_row(grid_builder *grid, mondrian_error *error);

/* Makes a tiling of the finished rows, and releases the builder whether or not that works. */
mondrian_tiling *grid_finish(grid_builder *grid, mondrian_error *error);

void grid_release(grid_builder *grid);

/* A shortcut for a square of letters whose rows lie `stride` bytes apart, from a line of a
 * text on. NULL unless it is made of a few rectangles in one letter case, and memory lasts. */
mondrian_tiling *tiling_from_letters(const char *text, int side, ptrdiff_t stride, long line);

#endif
