/* Every rectangle that a Mondrian board could hold, in order of area. */
#ifndef SOLVE_MONDRIAN_CATALOG_H
#define SOLVE_MONDRIAN_CATALOG_H

#include "base/geometry.h"

/* Of rectangles that count as congruent, one is listed, in a turn that fits the board. */
typedef struct catalog {
    size board;
    int area;
    bool oriented;  /* whether turning a rectangle makes it another one */
    size *shapes;   /* all but the board itself */
    int *first;     /* for each area up to the board's, the first shape at least that large */
    int most_alike; /* no more shapes than this have one area */
} catalog;

/* The shapes from `start` up to, but without, `end`. */
typedef struct shape_range {
    int start;
    int end;
} shape_range;

/* False when memory runs out. Release it either way. */
bool catalog_make(size board, bool oriented, catalog *out);

void catalog_release(catalog *stock);

/* The shapes whose areas are in a window, with both its ends. */
shape_range catalog_window(const catalog *stock, int smallest, int largest);

/* Whether a shape can also lie on the board in its other turn, and is the same shape then. */
bool catalog_can_turn(const catalog *stock, size shape);

#endif
