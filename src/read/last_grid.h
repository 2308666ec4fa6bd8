/* A foreign line may cut a board in two, so what follows a grid is compared with it. */
#ifndef READ_LAST_GRID_H
#define READ_LAST_GRID_H

#include "read/table.h"

/* Whether the rows may be the lower part of the last grid. They then become the last grid. */
bool continues_last_grid(read_state *reader, const table *rows);

/* Whether a line has what could be one more row of the last grid, or one more line of a list. */
bool belongs_to_last_grid(read_state *reader, const line *in);

#endif
