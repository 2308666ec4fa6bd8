/* Which colors the tiles, the lines and the paper get, and keeping those apart. */
#ifndef PAINT_PAINTING_H
#define PAINT_PAINTING_H

#include "base/ink.h"
#include "paint/coloring.h"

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

#endif
