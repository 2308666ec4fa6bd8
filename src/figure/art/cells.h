/* What lies between the tiles' colors and their lines, or beneath them. */
#ifndef FIGURE_ART_CELLS_H
#define FIGURE_ART_CELLS_H

#include "figure/art/art.h"

/* The whole board is drawn empty, and the tiles then cover most of it. */
void add_empty_cells(const art *art);

/* Viewers smooth each tile's edge by itself, so the paper would show where two meet without a line.
 * This lays color under the joints. */
void add_traps(const art *art);

void add_grid(const art *art);

/* The same over a ground that is no tile, as far as its cells are on the board. */
void add_grid_on(const art *art, ink ground, rect cells);

/* The hatching that stands for a tile's color. False for the first, which stays plain. */
bool find_pattern(const art *art, size_t tile, scene_item *out);
void add_patterns(const art *art);

#endif
