/* A foreign line may cut a board in two, so what follows a grid is compared with it. */
#ifndef READ_BLOCKS_LAST_GRID_H
#define READ_BLOCKS_LAST_GRID_H

#include "read/table.h"

/* At most one line stands between them, and the grid is wide enough to tell. */
static inline bool is_near_last_grid(const read_state *reader, const line *in)
{
    return reader->last_grid.size.width >= 4 && in->number <= reader->last_grid.last_line + 2;
}

/* Whether the rows may be the lower part of the last grid. They then become the last grid. */
bool continues_last_grid(read_state *reader, const table *rows);

/* Equal for lines that have most of a rectangle's numbers, and start with the same word or with
 * none. For other lines it is 0. */
uint32_t wording_of(substring text);

/* Whether a line has what could be one more row of the last grid, or one more line of a list. */
bool belongs_to_last_grid(read_state *reader, const line *in);

#endif
