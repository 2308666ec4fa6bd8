/* Graphs for the coloring's tests. Release each with graph_release. */
#ifndef COLOR_GRAPHS_H
#define COLOR_GRAPHS_H

#include "base/random.h"
#include "tiling/seams.h"

void join(edge_list *edges, uint32_t from, uint32_t to);

/* Frees the edges. */
graph graph_of_edges(uint32_t vertex_count, edge_list *edges);

/* The touch graph of a grid as tiling_of reads it. */
graph graph_of_grid(const char *grid, touch rule);

graph complete_graph(uint32_t vertex_count);

/* Each pair is joined with a chance of `percent`. */
graph random_graph(random_source *random, uint32_t vertex_count, uint32_t percent);

/* Has no triangle and needs `colors` colors, but one fewer without any one of its vertices. */
graph mycielski_graph(int colors);

/* The touch graphs of random square boards, `side` cells wide. The dominoes' side must be even. */
graph domino_board(random_source *random, int side, touch rule);
graph rectangle_board(random_source *random, int side, touch rule);

/* A wall of `side` courses with `side` bricks each, of the widths from 2 to 4. Writes the top left
 * corner of each vertex. Bricks touch at corners too. */
graph brick_wall(random_source *random, int side, bool upright, cell *corners);

#endif
