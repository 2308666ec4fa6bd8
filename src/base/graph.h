/* An undirected graph without loops or double edges, stored as lists of neighbors. */
#ifndef BASE_GRAPH_H
#define BASE_GRAPH_H

#include "base/memory.h"

#include <stdint.h>

typedef struct edge {
    uint32_t from;
    uint32_t to;
} edge;

typedef ARRAY(edge) edge_list;
typedef ARRAY(uint32_t) vertex_list;

/* The neighbors of v are neighbors[first[v]] up to, but without, neighbors[first[v + 1]]. They
 * are in rising order. */
typedef struct graph {
    uint32_t vertex_count;
    size_t *first;
    uint32_t *neighbors;
} graph;

/* Edges may repeat, in either direction. False when memory runs out. */
bool graph_from_edges(uint32_t vertex_count, const edge_list *edges, graph *out);

void graph_release(graph *graph);

static inline size_t graph_degree(const graph *graph, uint32_t vertex)
{
    return graph->first[vertex + 1] - graph->first[vertex];
}

#endif
