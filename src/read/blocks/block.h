/* Reading a block of rows into a table, up to the line where it ends. */
#ifndef READ_BLOCKS_BLOCK_H
#define READ_BLOCKS_BLOCK_H

#include "read/blocks/row_style.h"
#include "read/table.h"

/* Takes the block that starts at the front line, with its axes. */
void read_block(read_state *reader, const row_style *style, table *rows);

#endif
