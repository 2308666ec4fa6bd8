/* Any rows are a grid, so a grid is believed unless it has the marks of a known mistake. */
#ifndef READ_FORMS_DOUBTS_H
#define READ_FORMS_DOUBTS_H

#include "read/forms/numbers.h"

/* What is doubtful about the tiles that the rows make, or NULL. */
const char *doubt_of_tiles(const table *rows, const mondrian_tiling *grid, grid_evidence seen);
const char *doubt_of_labels(const table *rows, const mondrian_tiling *grid);

#endif
