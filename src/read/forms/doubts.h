/* Any rows are a grid, so a grid is believed unless it has the marks of a known mistake. */
#ifndef READ_FORMS_DOUBTS_H
#define READ_FORMS_DOUBTS_H

#include "read/blocks/row_style.h"
#include "read/decide.h"
#include "read/forms/numbers.h"

/* What is doubtful about the block that starts at the front line, before it is taken. */
reading doubt_of_start(read_state *reader, const row_style *style);

/* The same once it has been taken. This also notes the block as the reader's last grid. */
reading doubt_of_block(read_state *reader, const row_style *style, const table *rows,
                       reading of_start);

/* What is doubtful about the tiles that the rows make, or NULL. */
const char *doubt_of_tiles(const table *rows, const mondrian_tiling *grid, grid_evidence seen);
const char *doubt_of_labels(const table *rows, const mondrian_tiling *grid);

#endif
