/* Coloring as Mondrian did: most patches stay at pigment 0, and a few get the next three. */
#ifndef PAINT_COMPOSITION_H
#define PAINT_COMPOSITION_H

#include "paint/patchwork.h"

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
