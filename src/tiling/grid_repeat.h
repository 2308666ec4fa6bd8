/* A shortcut for building from a grid, most of whose rows equal the one above. */
#ifndef TILING_GRID_REPEAT_H
#define TILING_GRID_REPEAT_H

#include "tiling/grid_builder.h"

/* Adds the last finished row once more, as another line of the text has it in the same columns. */
bool grid_repeat_row(grid_builder *grid, long line, mondrian_error *error);

#endif
