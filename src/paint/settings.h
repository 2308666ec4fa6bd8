/* What tiles are painted by. */
#ifndef PAINT_SETTINGS_H
#define PAINT_SETTINGS_H

#include "color/color.h"
#include "paint/palette.h"
#include "tiling/seams.h"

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

#endif
