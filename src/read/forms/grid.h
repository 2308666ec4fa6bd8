/* What a table is: a grid of cells, or a list of rectangles in bare numbers. */
#ifndef READ_FORMS_GRID_H
#define READ_FORMS_GRID_H

#include "read/decide.h"
#include "read/table.h"

/* Offers each reading of a table that has rows, decides, and releases the table. A doubt that the
 * caller has makes the grid a guess. NULL for a log's progress, or with the reader's error set. */
mondrian_tiling *finish_table(read_state *reader, table *rows, reading doubt);

#endif
