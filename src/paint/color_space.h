/* Colors from other spaces as sRGB, by the formulas of CSS Color 4 and 5. A channel that sRGB
 * cannot show is clipped. */
#ifndef PAINT_COLOR_SPACE_H
#define PAINT_COLOR_SPACE_H

#include "base/rgb.h"

/* Hues are in degrees, and all else from 0 to 1, unless a comment says otherwise. */
typedef rgb color_conversion(const double *values);

color_conversion rgb_from_shares;
color_conversion rgb_from_hsl;
color_conversion rgb_from_hwb;
color_conversion rgb_from_cmyk; /* without a profile, so only near what a press would print */
color_conversion rgb_from_lab;  /* CIELAB under D50, with a lightness from 0 to 100 */
color_conversion rgb_from_lch;
color_conversion rgb_from_oklab;
color_conversion rgb_from_oklch;

#endif
