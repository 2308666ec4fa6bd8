/* Rows that stand inside other text: after a prefix, in a literal, or beside a note. */
#ifndef READ_BLOCKS_UNWRAP_H
#define READ_BLOCKS_UNWRAP_H

#include "read/blocks/row_style.h"

/* Narrows the lines from the front on to their rows, if that makes a better block than the whole
 * lines do. */
void unwrap_block(read_state *reader);

/* Narrows a line to the row that carries on the block, if it has one. `above` is the split line
 * before it, and `missing` rows would make the block square. It uses the spare row. */
bool unwrap_line(read_state *reader, size_t ahead, const cells *above, int missing);

#endif
