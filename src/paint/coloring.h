/* The minimum coloring of a tiling, as callers of the library see it. */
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

#endif
