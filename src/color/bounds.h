/* Lower bounds that can be seen at a glance: cliques, odd wheels and odd cycles. */
#ifndef COLOR_BOUNDS_H
#define COLOR_BOUNDS_H

#include "color/coloring.h"
#include "color/peeling.h"
#include "color/subgraph.h"

/* Sets the lower bound and its witness to the best of these in part->whole, with `part` as scratch
 * space. Any graph that is not bipartite gets at least 3. False when memory runs out. */
bool find_plain_bound(subgraph *part, const peeling *peeling, coloring *out);

#endif
