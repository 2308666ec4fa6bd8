/* Colors for chosen tiles, from a list such as "A,B=#E66F51, largest=gold, *=white". */
#ifndef PAINT_FILL_H
#define PAINT_FILL_H

#include "base/error.h"
#include "base/rgb.h"

typedef struct fill_entry {
    const char *name; /* a label, "largest" or "smallest"; NULL for all other tiles */
    size_t name_length;
    rgb color;
} fill_entry;

bool check_fill(const char *list, mondrian_error *error);

/* The functions below take a checked list, or NULL. */

/* Takes the next entry. False at the end. */
bool next_fill(const char **list, fill_entry *out);

/* Whether the list leaves no tile to the palette, and the color of those that it does not name. */
bool fills_the_rest(const char *list, rgb *color);

#endif
