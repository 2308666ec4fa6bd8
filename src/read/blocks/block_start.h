/* Where a block of rows starts: at two that agree, at a damaged row above them, or at a lone row.
 */
#ifndef READ_BLOCKS_BLOCK_START_H
#define READ_BLOCKS_BLOCK_START_H

#include "read/blocks/row_style.h"

/* False when none starts at the front line. Otherwise it leaves all lines where they are. */
bool find_block(read_state *reader, row_style *style);

#endif
