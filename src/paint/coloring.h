/* Sorting tiles into classes by which of them touch. */
#ifndef PAINT_COLORING_H
#define PAINT_COLORING_H

#include "paint/settings.h"

#include <mondrian/color.h>

/* Its colors are numbered by falling area. */
struct mondrian_coloring {
    coloring of_tiles;
};

/* mondrian_color, with settings in place of options. */
mondrian_coloring *color_tiling(const mondrian_tiling *tiling, const paint_settings *settings,
                                mondrian_error *error);

/* Gives each tile a class: as few as can be, or as the composition that `mode` names. A game is
 * classified once, as a whole, so its steps agree; the counts are then those of the whole game.
 * Release the zeroed `out` either way. */
bool find_classes(const mondrian_tiling *tiling, const paint_settings *settings, color_by mode,
                  coloring *out, mondrian_error *error);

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

/* Colors as Mondrian did: most patches stay at class 0, and a few get the next three. Under
 * COLOR_BY_PAINTING, white keeps most of the area, and no primary touches its like. False when
 * memory runs out. */
bool compose_painting(const patchwork *patchwork, color_by mode, int pigment_count, uint64_t seed,
                      uint8_t *classes);

#endif
