/* A color as people type it: hex digits, rgb(), hsl(), or a name from CSS. */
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

/* The length of text up to the first of `separators` that stands outside parentheses. */
size_t length_of_item(const char *text, const char *separators);

#endif
