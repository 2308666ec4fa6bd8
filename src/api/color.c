/* Coloring, with options. */
#include "api/settings.h"

mondrian_coloring *mondrian_color(const mondrian_tiling *tiling, const mondrian_options *options,
                                  mondrian_error *error)
{
    paint_settings paint;
    if (!tiling_check_intact(tiling, error) || !settings_paint(settings_of(options), &paint, error))
        return NULL;
    return color_tiling(tiling, &paint, error);
}
