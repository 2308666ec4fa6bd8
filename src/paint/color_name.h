/* The one call to a color parser. A build without Pango supplies its own. */
#ifndef PAINT_COLOR_NAME_H
#define PAINT_COLOR_NAME_H

#include <stdbool.h>
#include <stdint.h>

/* Reads a CSS color name, or # and 3, 4, 6 or 8 hex digits, as 0xRRGGBBAA. */
bool parse_color_name(const char *text, uint32_t *rgba);

#endif
