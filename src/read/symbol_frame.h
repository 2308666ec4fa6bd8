/* A frame of one symbol round a grid, which at first reads as a ring-shaped tile. */
#ifndef READ_SYMBOL_FRAME_H
#define READ_SYMBOL_FRAME_H

#include "tiling/tiling.h"

/* Takes the frame off a tiling that has one and is still being made. */
void drop_symbol_frame(mondrian_tiling *tiling);

#endif
