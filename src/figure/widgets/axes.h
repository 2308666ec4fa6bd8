/* Row and column numbers beside the art. */
#ifndef FIGURE_WIDGETS_AXES_H
#define FIGURE_WIDGETS_AXES_H

#include "figure/lattice.h"

/* The room that the numbers take to the left of the art and above it; none without axes. */
extent axes_room(const page *page, size cells, double type_size);

/* The numbers stand outside the bounds, which hold the lattice. */
void add_axes(const page *page, const lattice *grid, box bounds, double type_size);

#endif
