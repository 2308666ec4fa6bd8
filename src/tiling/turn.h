/* Cropping, turning and mirroring a tiling that is still being made. */
#ifndef TILING_TURN_H
#define TILING_TURN_H

#include "tiling/tiling.h"

typedef enum flip {
    FLIP_NONE,
    FLIP_HORIZONTAL,
    FLIP_VERTICAL
} flip;

/* The turning comes first. Zeroed, it changes nothing. */
typedef struct turning {
    int quarters; /* clockwise */
    flip flip;
} turning;

static inline bool moves_cells(turning how)
{
    return how.quarters != 0 || how.flip != FLIP_NONE;
}

rect turned_rect(rect box, size board, turning how);

/* Keeps the tiles in a window, and turns that. Each tile must be wholly inside or outside. What the
 * origin says of tiles and cells moves with them. */
bool crop_and_turn(mondrian_tiling *tiling, rect window, turning how, mondrian_error *error);

#endif
