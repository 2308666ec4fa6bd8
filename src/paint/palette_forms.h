/* The forms of palette. Each reader adds entries to `out`, and blames `name` for a fault. */
#ifndef PAINT_PALETTE_FORMS_H
#define PAINT_PALETTE_FORMS_H

#include "paint/palette.h"

/* These take UTF-8 whose lines end in \n. */
bool read_palette_lines(char *text, const char *name, palette *out, mondrian_error *error);
bool read_palette_json(const char *text, const char *name, palette *out, mondrian_error *error);
bool read_palette_css(const char *text, const char *name, palette *out, mondrian_error *error);

/* Colors in a row, each with a "name=" before it or not. Returns where it stops: at the end of the
 * text, or at what is no color. */
const char *read_palette_list(const char *text, const char *separators, palette *out);

/* Adobe Swatch Exchange. */
bool read_palette_ase(const char *bytes, size_t length, const char *name, palette *out,
                      mondrian_error *error);

#endif
