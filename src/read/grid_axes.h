/* The row and column numbers round a grid. */
#ifndef READ_GRID_AXES_H
#define READ_GRID_AXES_H

#include "read/grid_layout.h"

/* False unless a grid with row numbers or a header starts at the front line. */
bool find_grid_with_axes(mondrian_reader *reader, const line *front, grid_layout *layout);

/* Whether a line numbers or letters a grid's columns. It is split into `scratch`. */
bool is_column_axis(const line *text, const grid_layout *layout, candidate *scratch);

#endif
