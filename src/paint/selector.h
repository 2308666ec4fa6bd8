/* Naming tiles, by a label or as the largest or the smallest, and giving those colors. */
#ifndef PAINT_SELECTOR_H
#define PAINT_SELECTOR_H

#include "base/rgb.h"
#include "tiling/tiling.h"

typedef struct selector {
    const char *word;
    size_t length;
    int64_t area; /* of the tiles that it means, or 0 when it means a label */
    bool found;   /* it means some tile, now or at another step of a game */
} selector;

/* A tile's own label wins over the words "largest" and "smallest". */
selector selector_of(const mondrian_tiling *tiling, const char *word, size_t length);

/* Takes the next word from a list such as "A,B largest". False at its end. */
bool next_selector(const mondrian_tiling *tiling, const char **list, selector *out);

bool selects(const selector *chosen, const mondrian_tiling *tiling, size_t tile);

/* Warns if a selector that an option gave means no tile. */
void warn_if_unknown(const selector *chosen, const char *option, diagnostics *warnings);

typedef struct fill_entry {
    const char *name; /* a selector's word; NULL for all other tiles */
    size_t name_length;
    rgb color;
    const char *spelling; /* of the color */
} fill_entry;

/* Checks a list such as "A,B=#E66F51, largest=gold, *=white". */
bool check_fill(const char *list, mondrian_error *error);

/* Takes the next entry of such a list, or of NULL. False at its end, or at a wrong one. */
bool next_fill(const char **list, fill_entry *out);

#endif
