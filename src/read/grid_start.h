/* Where a grid starts: at two rows that agree, at a damaged row above them, or at a lone row. */
#ifndef READ_GRID_START_H
#define READ_GRID_START_H

#include "read/grid_layout.h"

/* False when no grid starts at the front line. */
bool find_grid(mondrian_reader *reader, grid_layout *layout);

#endif
