/* Palettes, and loading them: the built-in ones, lists of colors, Coolors addresses and files. */
#ifndef PAINT_PALETTE_H
#define PAINT_PALETTE_H

#include "base/error.h"
#include "base/rgb.h"

#include <mondrian/options.h>

#define DEFAULT_PALETTE "classic"
#define BLANK_PALETTE ((palette){.ink = 0x111111, .empty = 0xE6E8EB, .paper = RGB_WHITE})
#define PALETTE_FILE_ADVICE "give a GIMP, hex, JASC, Paint.NET, ASE, CSS or JSON palette"

enum {
    MAX_PIGMENTS = 256
};

typedef struct palette {
    rgb pigments[MAX_PIGMENTS];   /* the first of a longer file */
    uint32_t names[MAX_PIGMENTS]; /* as hashes, so that a palette owns no memory */
    bool claimed[MAX_PIGMENTS];   /* the name is so short that it can only mean a label */
    int pigment_count;
    rgb ink;
    rgb empty;
    rgb paper;
    bool names_paper; /* otherwise a figure may pick a white of its own */
} palette;

/* Adds a pigment, unless the name is that of a role: ink, paper or empty. */
void palette_add(palette *palette, rgb color, const char *name, size_t name_length);

/* The first pigment with this name, or -1. */
int palette_find(const palette *palette, const char *name, size_t name_length);

/* The first pigment of this color, or -1. */
int palette_index_of(const palette *palette, rgb color);

/* The built-in palette at an index from 0. Past the last one, the name is NULL. */
mondrian_choice builtin_palette_at(size_t index);

/* Loads what a user gave as a palette. An address is only read, never fetched. */
bool palette_load(const char *description, palette *out, mondrian_error *error);

/* Reads the bytes of a palette file. `name` is for messages. */
bool palette_parse(const char *bytes, size_t length, const char *name, palette *out,
                   mondrian_error *error);

/* Adds the entries of UTF-8 text. `scratch` has room for a copy of it. */
bool read_palette_text(const char *text, char *scratch, const char *file, palette *out,
                       mondrian_error *error);

/* Adds colors in a row, each with a "name=" before it or not. Returns where it stops: at the end of
 * the text, or at what is no color. */
const char *read_palette_list(const char *text, const char *separators, palette *out);

#endif
