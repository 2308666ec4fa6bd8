/* Coloring as Mondrian did: most patches stay at pigment 0, and a few get the next ones. */
#ifndef PAINT_COMPOSITION_H
#define PAINT_COMPOSITION_H

#include "paint/patchwork.h"

/* Accents that never touch their like. Both of these are false when memory runs out. */
bool compose(const patchwork *patchwork, int pigment_count, uint64_t seed, uint8_t *pigments);

/* Fewer accents, which never touch each other, and most of which lie at the rim. */
bool compose_at_rim(const patchwork *patchwork, int pigment_count, uint64_t seed,
                    uint8_t *pigments);

#endif
