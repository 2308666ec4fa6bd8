/* What is to be painted: the tiles of a board, or all the rectangles that a game ever places. */
#ifndef PAINT_CANVAS_H
#define PAINT_CANVAS_H

#include "paint/settings.h"

typedef struct patch {
    rect box;
    int64_t area; /* 0 for a rectangle that is gone by the end of its game */
} patch;

typedef struct canvas {
    size size;
    patch *patches;
    graph touching; /* its vertices are the patches */
} canvas;

/* These are false when memory runs out. Release the canvas either way. */
bool canvas_of_tiling(const mondrian_tiling *tiling, touch rule, canvas *out);
bool canvas_of_game(const struct game *game, touch rule, canvas *out);

void canvas_release(canvas *canvas);

/* The minimum coloring of the patches, as color_graph gives it. */
bool color_canvas(const canvas *canvas, color_settings settings, coloring *out,
                  mondrian_error *error);

/* Renumbers classes so that 0 has the largest area. Of equals, the one that starts first wins. */
void rank_by_area(const canvas *canvas, uint8_t *classes);

#endif
