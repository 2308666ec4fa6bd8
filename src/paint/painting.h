/* Which tile gets which of a palette's pigments. */
#ifndef PAINT_PAINTING_H
#define PAINT_PAINTING_H

#include "color/color.h"
#include "paint/palette.h"
#include "tiling/seams.h"

#include <mondrian/color.h>

typedef enum color_by {
    COLOR_BY_MINIMUM,
    COLOR_BY_LABEL,
    COLOR_BY_PAINTING
} color_by;

typedef struct paint_settings {
    palette palette;
    color_by color_by;
    touch touch;
    color_settings search;
} paint_settings;

/* A coloring of tiles, whose colors are numbered by falling area. */
struct mondrian_coloring {
    coloring of_tiles;
};

typedef struct painting {
    uint8_t *pigments; /* of each tile */
    int pigment_count; /* how many different ones the tiles have */
    bool timed_out;    /* fewer colors might have been enough */
} painting;

/* mondrian_color, with settings in place of options. */
mondrian_coloring *color_tiling(const mondrian_tiling *tiling, const paint_settings *settings,
                                mondrian_error *error);

/* Paints as the settings say. The frames of one game agree on the tiles that they share. Fails when
 * the palette has too few colors. Release the painting either way. */
bool paint_tiling(const mondrian_tiling *tiling, const paint_settings *settings, painting *out,
                  mondrian_error *error);

/* Paints with a given coloring. */
bool paint_coloring(const coloring *colors, const palette *palette, painting *out,
                    mondrian_error *error);

void painting_release(painting *painting);

#endif
