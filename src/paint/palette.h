/* Loading palettes: the built-in ones, lists of colors, Coolors addresses and files. */
#ifndef PAINT_PALETTE_H
#define PAINT_PALETTE_H

#include "base/error.h"
#include "paint/palette_entries.h"

#include <mondrian/options.h>

#define DEFAULT_PALETTE "classic"

/* The built-in palette at an index from 0. Past the last one, the name is NULL. */
mondrian_choice builtin_palette_at(size_t index);

/* Loads what a user gave as a palette. An address is only read, never fetched. */
bool palette_load(const char *description, palette *out, mondrian_error *error);

/* Reads the bytes of a palette file. `name` is for messages. */
bool palette_parse(const char *bytes, size_t length, const char *name, palette *out,
                   mondrian_error *error);

#endif
