/* The touch graph over the art: all of it, or the part that is the witness of a coloring. */
#ifndef FIGURE_ART_TOUCH_GRAPH_H
#define FIGURE_ART_TOUCH_GRAPH_H

#include "figure/art/art.h"

/* Whether the graph has so many nodes that the art must step back for it. */
bool has_dense_graph(const art *art);

bool has_node(const art *art, size_t tile);

/* Where a tile's node stands. */
box node_box(const art *art, size_t tile);

void add_touch_graph(const art *art);

#endif
