/* The touch graph over the art. */
#ifndef FIGURE_ART_TOUCH_GRAPH_H
#define FIGURE_ART_TOUCH_GRAPH_H

#include "figure/art/art.h"

/* Whether the graph has so many nodes that the art must step back for it. */
bool has_dense_graph(const art *art);

/* Where a tile's node stands. */
box node_box(const art *art, size_t tile);

void add_touch_graph(const art *art);

#endif
