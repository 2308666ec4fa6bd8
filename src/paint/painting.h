/* Which tile gets which of a palette's pigments. */
#ifndef PAINT_PAINTING_H
#define PAINT_PAINTING_H

#include "base/ink.h"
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

/* The colors of all but the tiles. */
typedef struct scheme {
    rgb lines;
    rgb empty;
    rgb paper;
    bool names_paper; /* otherwise a figure may pick a white of its own */
    bool transparent; /* the paper is not drawn, but words must still read on it */
} scheme;

typedef struct painting {
    uint32_t *numbers; /* of each tile's color */
    ARRAY(rgb) colors; /* by their numbers: the palette's, and then any that tiles were given */
    int color_count;   /* how many different ones the tiles have */
    scheme scheme;
    bool minimal;   /* it is proven that fewer colors are not enough */
    bool timed_out; /* fewer colors might have been enough */
} painting;

static inline ink painted_ink(const painting *painting, size_t tile)
{
    uint32_t number = painting->numbers[tile];
    return (ink){painting->colors.items[number], number, .name = INK_TILE};
}

/* mondrian_color, with settings in place of options. */
mondrian_coloring *color_tiling(const mondrian_tiling *tiling, const paint_settings *settings,
                                mondrian_error *error);

/* Paints as the settings say. The frames of one game agree on the tiles that they share. Fails when
 * the palette has too few colors. Release the painting either way. */
bool paint_tiling(const mondrian_tiling *tiling, const paint_settings *settings, painting *out,
                  mondrian_error *error);

/* Paints with a given coloring. */
bool paint_coloring(const coloring *colors, const paint_settings *settings, painting *out,
                    mondrian_error *error);

/* Paints with the caller's own color for each tile. */
bool paint_given(const mondrian_tiling *tiling, const int32_t *colors,
                 const paint_settings *settings, painting *out, mondrian_error *error);

void painting_release(painting *painting);

#endif
