/* The colors of all but the tiles, and keeping those apart from the tiles'. */
#ifndef PAINT_SCHEME_H
#define PAINT_SCHEME_H

#include "paint/settings.h"

#define LEAST_LINE_CONTRAST 1.3

typedef struct scheme {
    rgb lines;
    rgb empty;
    rgb paper;
    bool names_lines; /* otherwise a style may pick a color of its own */
    bool names_paper; /* otherwise a figure may pick a white of its own */
    bool transparent; /* the paper is not drawn, but words must still read on it */
} scheme;

scheme scheme_of(const paint_settings *settings, const palette *palette);

/* Whether a tile of this color could be taken for a part of the lines. */
bool vanishes(rgb color, rgb lines);

/* The color, or if it vanishes, the nearest tone with this contrast to the lines. */
rgb shown_against(rgb color, rgb lines, double contrast);

/* Moves the pigments that would vanish into the lines to the end, and tones them until they show.
 * So they are used last, and a palette never has too few on their account. */
void set_pigments_apart(palette *palette, rgb lines);

/* Tones the empty cells until they look like none of these colors, if that can be done. */
void set_empty_apart(scheme *scheme, const rgb *colors, size_t count);

#endif
