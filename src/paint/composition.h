/* Coloring as Mondrian did: most patches stay at pigment 0, and a few get the next three. */
#ifndef PAINT_COMPOSITION_H
#define PAINT_COMPOSITION_H

#include "paint/settings.h"

/* A tile of a board, or one of all the rectangles that a game ever places. */
typedef struct patch {
    rect box;
    int64_t area; /* 0 for a rectangle that is gone by the end of its game */
} patch;

typedef struct patchwork {
    size size;
    patch *patches;
    graph touching; /* its vertices are the patches */
} patchwork;

/* What a canvas has besides the palette's first four pigments. */
enum {
    CLASS_BLACK = 4,
    CLASS_GRAY
};

/* Under COLOR_BY_PAINTING, white keeps most of the area, and no primary touches its like. False
 * when memory runs out. */
bool compose(const patchwork *patchwork, color_by mode, int pigment_count, uint64_t seed,
             uint8_t *classes);

#endif
