/* Coloring a graph with a given number of colors, or finding the part of it that has no such
 * coloring. */
#ifndef COLOR_SWEEP_H
#define COLOR_SWEEP_H

#include "color/peeling.h"
#include "color/search.h"
#include "color/subgraph.h"

enum {
    UNCOLORED = UINT8_MAX
};

typedef struct sweep {
    const graph *graph;
    peeling peeling;
    subgraph window;
    uint8_t *colors;
    int color_count;
    random_source random;
    double deadline;
} sweep;

/* After VERDICT_UNCOLORABLE, the window is the witness. */
verdict sweep_graph(sweep *sweep);

#endif
