/* The row and column numbers round a grid. */
#ifndef READ_BLOCKS_AXES_H
#define READ_BLOCKS_AXES_H

#include "read/blocks/row_style.h"

/* False unless a grid with row numbers or a header starts at the front line. */
bool find_grid_with_axes(read_state *reader, const line *front, row_style *style);

/* The place in a count of a label such as `3`, `V3`, `[,3]` or `c`. */
bool axis_value(substring label, int *value);

/* Whether a line numbers or letters a grid's columns. It is split into `scratch`. */
bool is_column_axis(const line *text, const row_style *style, split_line *scratch);

#endif
