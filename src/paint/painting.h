/* Which colors the tiles, the lines and the paper get, and keeping those apart. */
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
    COLOR_BY_PAINTING,
    COLOR_BY_INPUT,
    /* Only a style picks these. */
    COLOR_BY_CANVAS,
    COLOR_BY_LOZENGE, /* the same, by the areas that the cut leaves */
    COLOR_BY_GROUND
} color_by;

typedef struct chosen_color {
    bool given; /* otherwise the palette decides */
    bool none;
    rgb color;
} chosen_color;

typedef struct paint_settings {
    palette palette;
    color_by color_by;
    const char *fill; /* checked by check_fill */
    chosen_color ink;
    chosen_color background;
    bool no_lines; /* so no color can vanish into them */
    touch touch;
    color_settings search;
} paint_settings;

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

/* The colors of all but the tiles. */
typedef struct scheme {
    rgb lines;
    rgb empty;
    rgb paper;
    bool names_lines; /* otherwise a style may pick a color of its own */
    bool names_paper; /* otherwise a figure may pick a white of its own */
    bool transparent; /* the paper is not drawn, but words must still read on it */
} scheme;

typedef struct painting {
    uint32_t *numbers; /* of each tile's color */
    ARRAY(rgb) colors; /* by their numbers: the palette's, and then any that tiles were given */
    int pigment_count; /* how many of them are the palette's */
    int color_count;   /* how many different ones the tiles have */
    scheme scheme;
    bool minimal;   /* this is a proven minimum coloring, so `color_count` is the minimum */
    bool timed_out; /* fewer colors might have been enough */
} painting;

static inline ink painted_ink(const painting *painting, size_t tile)
{
    uint32_t number = painting->numbers[tile];
    return (ink){painting->colors.items[number], number, .name = INK_TILE};
}

/* Loads the palette that suits a mode. */
bool load_default_palette(color_by mode, palette *out, mondrian_error *error);

typedef struct paint_job {
    const mondrian_tiling *tiling;
    const paint_settings *settings;
    diagnostics *warnings;
    const int32_t *given; /* the caller's own color for each tile, in place of any mode; or NULL */
    const coloring *coloring; /* the minimum coloring, if that is known already */
} paint_job;

/* Fails when the palette has too few colors, or a given color is none. Release the painting either
 * way. */
bool paint_tiling(const paint_job *job, painting *out, mondrian_error *error);

void painting_release(painting *painting);

/* What a canvas has besides the palette's first four pigments. */
enum {
    CLASS_BLACK = 4,
    CLASS_GRAY
};

/* Colors as Mondrian did: most patches stay at class 0, and a few get the next three. The patches
 * are the graph's vertices. Under COLOR_BY_PAINTING, white keeps most of the area, and no primary
 * touches its like. False when memory runs out. */
bool compose_painting(size board, const tile *patches, const graph *touching,
                      const paint_settings *settings, color_by mode, uint8_t *classes);

#endif
