/* Cutting induced subgraphs out of one graph, each at a cost that depends on the part alone. */
#ifndef COLOR_SUBGRAPH_H
#define COLOR_SUBGRAPH_H

#include "base/graph.h"

#define NO_VERTEX UINT32_MAX

/* Vertex i of `induced` stands for members.items[i]. Its neighbors are in no particular order. */
typedef struct subgraph {
    const graph *whole;
    vertex_list members;
    uint32_t *places; /* of each vertex of the whole: 1 + its place among the members, or 0 */
    graph induced;    /* set by subgraph_induce */
    ARRAY(size_t) first;
    vertex_list neighbors;
} subgraph;

/* Starts without members. Here and below, false means that memory ran out. */
bool subgraph_init(subgraph *part, const graph *whole);

static inline bool subgraph_has(const subgraph *part, uint32_t vertex)
{
    return part->places[vertex] != 0;
}

/* The vertex must not be a member yet. */
static inline bool subgraph_add(subgraph *part, uint32_t vertex)
{
    if (!ARRAY_PUSH(&part->members, vertex))
        return false;
    part->places[vertex] = (uint32_t)part->members.count;
    return true;
}

void subgraph_clear(subgraph *part);

/* Finds the edges between the members. */
bool subgraph_induce(subgraph *part);

/* Makes these vertices the only members, and finds the edges between them. */
bool subgraph_select(subgraph *part, const uint32_t *vertices, size_t count);

void subgraph_release(subgraph *part);

#endif
