/* Signs that a block does not start or end where its board does. */
#ifndef READ_BLOCKS_BLOCK_DOUBTS_H
#define READ_BLOCKS_BLOCK_DOUBTS_H

#include "read/blocks/row_style.h"
#include "read/decide.h"
#include "read/table.h"

/* What is doubtful about the block that starts at the front line, before it is taken. */
reading doubt_of_start(read_state *reader, const row_style *style);

/* The same once it has been taken. This also notes the block as the reader's last grid. */
reading doubt_of_block(read_state *reader, const row_style *style, const table *rows,
                       reading of_start);

#endif
