/* What stands out in an explanation or a highlight. */
#ifndef FIGURE_ART_EMPHASIS_H
#define FIGURE_ART_EMPHASIS_H

#include "figure/art/art.h"

/* Sets the art's emphases, for free(), and tones its lines down to suit. */
void find_emphases(art *art);

/* A strong outline round the highlighted tiles. */
void add_highlight(const art *art);

/* Faults that are no tile, such as a refused move, are hatched and outlined. */
void add_fault_marks(const art *art);

#endif
