/* Taking a graph apart, always at a vertex with the fewest neighbors left.
 *
 * A vertex with fewer than k neighbors finds a free color however the others are colored. So only
 * the k-core, which remains when all such vertices are peeled off, is hard to color with k. */
#ifndef COLOR_PEELING_H
#define COLOR_PEELING_H

#include "base/graph.h"

typedef struct peeling {
    uint32_t *order;  /* the vertices, by rising depth */
    uint32_t *ranks;  /* of each vertex, its place in the order */
    uint32_t *depths; /* of each vertex, the largest k whose core holds it; no more of its
                         neighbors than that come later in the order */
} peeling;

/* False when memory runs out. Release the result either way. */
bool peel_graph(const graph *graph, peeling *out);

void peeling_release(peeling *peeling);

#endif
