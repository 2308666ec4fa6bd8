#include "color/subgraph.h"

/* Looking a vertex up in a list of neighbors costs about as much as reading this many. */
enum {
    LOOKUP_COST = 16
};

bool subgraph_init(subgraph *part, const graph *whole)
{
    *part = (subgraph){.whole = whole, .places = allocate(whole->vertex_count, sizeof(uint32_t))};
    return part->places != NULL;
}

void subgraph_clear(subgraph *part)
{
    for (size_t i = 0; i < part->members.count; i++)
        part->places[part->members.items[i]] = 0;
    part->members.count = 0;
}

static bool are_adjacent(const graph *graph, uint32_t vertex, uint32_t other)
{
    size_t low = graph->first[vertex];
    size_t high = graph->first[vertex + 1];
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (graph->neighbors[middle] == other)
            return true;
        if (graph->neighbors[middle] < other)
            low = middle + 1;
        else
            high = middle;
    }
    return false;
}

/* Appends the places of a vertex's neighbors. A hub's long list is searched, not read. */
static bool list_neighbors(subgraph *part, uint32_t vertex)
{
    const graph *whole = part->whole;
    size_t degree = graph_degree(whole, vertex);
    bool is_hub = degree / LOOKUP_COST > part->members.count;
    size_t count = part->neighbors.count;
    if (!ARRAY_RESERVE(&part->neighbors, count + 1 + (is_hub ? part->members.count : degree)))
        return false;

    uint32_t *listed = part->neighbors.items;
    if (is_hub) {
        for (uint32_t place = 0; place < part->members.count; place++)
            if (are_adjacent(whole, vertex, part->members.items[place]))
                listed[count++] = place;
    } else {
        const uint32_t *neighbors = whole->neighbors + whole->first[vertex];
        for (size_t i = 0; i < degree; i++) {
            uint32_t place = part->places[neighbors[i]];
            listed[count] = place - 1;
            count += place != 0;
        }
    }
    part->neighbors.count = count;
    return true;
}

bool subgraph_induce(subgraph *part)
{
    size_t count = part->members.count;
    if (!ARRAY_RESERVE(&part->first, count + 1))
        return false;
    part->neighbors.count = 0;
    part->first.items[0] = 0;
    for (size_t i = 0; i < count; i++) {
        if (!list_neighbors(part, part->members.items[i]))
            return false;
        part->first.items[i + 1] = part->neighbors.count;
    }
    part->induced = (graph){(uint32_t)count, part->first.items, part->neighbors.items};
    return true;
}

bool subgraph_select(subgraph *part, const uint32_t *vertices, size_t count)
{
    subgraph_clear(part);
    for (size_t i = 0; i < count; i++)
        if (!subgraph_add(part, vertices[i]))
            return false;
    return subgraph_induce(part);
}

void subgraph_release(subgraph *part)
{
    free(part->members.items);
    free(part->places);
    free(part->first.items);
    free(part->neighbors.items);
}
