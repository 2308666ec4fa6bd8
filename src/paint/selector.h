/* Naming tiles: by a label, or as the largest or the smallest. */
#ifndef PAINT_SELECTOR_H
#define PAINT_SELECTOR_H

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

#endif
