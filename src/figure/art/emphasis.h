/* What stands out in an explanation or a highlight. */
#ifndef FIGURE_ART_EMPHASIS_H
#define FIGURE_ART_EMPHASIS_H

#include "figure/art/art.h"

/* Sets the art's emphases, for free(), and tones its lines down to suit. */
void find_emphases(art *art);

/* A strong outline round the highlighted tiles. */
void add_highlight(const art *art);

/* The board's cells, and those beyond it that an explanation draws. */
rect drawn_cells(const subject *subject);

/* A rectangle that is no tile, such as a refused move, has a ground beneath the tiles, and marks
 * over them. */
void add_fault_grounds(const art *art);
void add_fault_marks(const art *art);

#endif
