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

#endif
