/* What is to be painted: the tiles of a board, or all the rectangles that a game ever places. */
#ifndef PAINT_PATCHWORK_H
#define PAINT_PATCHWORK_H

#include "paint/settings.h"

typedef struct patch {
    rect box;
    int64_t area; /* 0 for a rectangle that is gone by the end of its game */
} patch;

typedef struct patchwork {
    size size;
    patch *patches;
    graph touching; /* its vertices are the patches */
} patchwork;

/* These are false when memory runs out. Release the patchwork either way. */
bool patchwork_of_tiling(const mondrian_tiling *tiling, touch rule, patchwork *out);
bool patchwork_of_game(const struct game *game, touch rule, patchwork *out);

void patchwork_release(patchwork *patchwork);

/* The minimum coloring of the patches, as color_graph gives it. */
bool color_patchwork(const patchwork *patchwork, color_settings settings, coloring *out,
                     mondrian_error *error);

/* Renumbers classes so that 0 has the largest area. Of equals, the one that starts first wins. */
void rank_by_area(const patchwork *patchwork, uint8_t *classes);

#endif
