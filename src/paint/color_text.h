/* A color as people type it: hex digits, a name or a function from CSS. Other spaces become sRGB by
 * the formulas of CSS Color 4 and 5, and a channel that sRGB cannot show is clipped. */
#ifndef PAINT_COLOR_TEXT_H
#define PAINT_COLOR_TEXT_H

#include "base/rgb.h"

#include <stdbool.h>
#include <stddef.h>

#define HEX_DIGITS "0123456789abcdefABCDEF"

/* For messages, after "takes" or "expected". */
#define COLOR_EXAMPLES "an opaque color such as #D7261E, rgb(215, 38, 30) or teal"

/* Reads text that is one opaque color, with or without blanks round it. */
bool parse_color(const char *text, size_t length, rgb *out);

/* Whether text starts with a # or a color function, and so is meant as a color. */
bool starts_like_color(const char *text);

rgb rgb_from_shares(const double *values);
rgb rgb_from_cmyk(const double *values); /* without a profile, so only near what a press prints */
rgb rgb_from_lab(const double *values);  /* CIELAB under D50, with a lightness from 0 to 100 */

/* The length of text up to the first of `separators` that stands outside parentheses. */
size_t length_of_item(const char *text, const char *separators);

#endif
