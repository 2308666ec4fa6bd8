/* A palette as a plain value, and its entries' names. */
#ifndef PAINT_PALETTE_ENTRIES_H
#define PAINT_PALETTE_ENTRIES_H

#include "base/rgb.h"

#include <stdbool.h>
#include <stddef.h>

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

#endif
