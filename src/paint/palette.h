/* Palettes: the built-in ones, GIMP and hex files, and lists of colors. */
#ifndef PAINT_PALETTE_H
#define PAINT_PALETTE_H

#include "base/error.h"
#include "base/rgb.h"

#include <mondrian/options.h>

enum {
    MAX_PIGMENTS = 256
};

typedef struct palette {
    rgb pigments[MAX_PIGMENTS]; /* the first of a longer file */
    int pigment_count;
    rgb ink;
    rgb empty;
    rgb paper;
    bool names_paper; /* otherwise a figure may pick a white of its own */
} palette;

/* The built-in palette at an index from 0. Past the last one, the name is NULL. */
mondrian_choice builtin_palette_at(size_t index);

/* Loads a built-in palette by name, a list of colors, or a file. */
bool palette_load(const char *description, palette *out, mondrian_error *error);

/* Reads the text of a palette file. `name` is for messages. */
bool palette_parse(const char *text, size_t length, const char *name, palette *out,
                   mondrian_error *error);

#endif
