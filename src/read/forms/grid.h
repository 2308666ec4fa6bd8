/* What a table is: a grid of cells, or a list of rectangles in bare numbers. */
#ifndef READ_FORMS_GRID_H
#define READ_FORMS_GRID_H

#include "read/blocks/row_style.h"
#include "read/decide.h"
#include "read/table.h"

/* An empty table for the lines at the front, with what the settings and the lines above say. */
table table_of_block(const read_state *reader);

/* Offers each reading of a table that has rows, decides, and releases the table. A doubt that the
 * caller has makes the grid a guess. NULL for a log's progress or a legend, or with the reader's
 * error set. */
mondrian_tiling *finish_table(read_state *reader, table *rows, reading doubt);

/* The same for a block of lines that has been taken, and may have no rows. */
mondrian_tiling *finish_block(read_state *reader, const row_style *style, table *rows,
                              reading doubt);

#endif
