/* Finding the overlaps in a list of rectangles. */
#ifndef TILING_OVERLAP_H
#define TILING_OVERLAP_H

#include "tiling/from_rects.h"

/* Picks rectangles that don't overlap each other, from the top down. Returns, in an array to
 * free(), NO_TILE for each picked one, and for each other a picked one that it overlaps. All must
 * lie inside the board. NULL when memory runs out. */
uint32_t *find_overlaps(size board, const labeled_rect *rects, size_t count);

#endif
