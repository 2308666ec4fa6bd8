/* Building a tiling from rectangles. */
#ifndef TILING_FROM_RECTS_H
#define TILING_FROM_RECTS_H

#include "tiling/tiling.h"

typedef struct labeled_rect {
    rect box;
    const char *label; /* or NULL */
    span at;
} labeled_rect;

/* The rectangles must lie inside the board and not overlap. Those that have one label and share an
 * edge become one tile. Those without a label get letters that no other has, in reading order. */
mondrian_tiling *tiling_from_rects(size board, const labeled_rect *rects, size_t count,
                                   mondrian_error *error);

/* Picks rectangles that don't overlap each other, from the top down. Returns, in an array to
 * free(), NO_TILE for each picked one, and for each other a picked one that it overlaps. All must
 * lie inside the board. NULL when memory runs out. */
uint32_t *find_overlaps(size board, const labeled_rect *rects, size_t count);

#endif
