/* The parts of the classic style that others build on. */
#ifndef FIGURE_STYLES_CLASSIC_H
#define FIGURE_STYLES_CLASSIC_H

#include "figure/art/art.h"

void add_flat_tile(const art *art, size_t index);

/* Equal lines round all tiles and round the board. */
void add_framed_lines(const art *art, ink pen);

#endif
