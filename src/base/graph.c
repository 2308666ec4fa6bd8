#include "base/graph.h"

#include <string.h>

/* Lists both ends of every edge, unsorted and with repeats. `next` is scratch space. */
static void scatter(const edge_list *edges, graph *loose, size_t *next)
{
    for (size_t i = 0; i < edges->count; i++) {
        loose->first[edges->items[i].from + 1]++;
        loose->first[edges->items[i].to + 1]++;
    }
    for (uint32_t vertex = 0; vertex < loose->vertex_count; vertex++) {
        next[vertex] = loose->first[vertex];
        loose->first[vertex + 1] += loose->first[vertex];
    }
    for (size_t i = 0; i < edges->count; i++) {
        edge link = edges->items[i];
        loose->neighbors[next[link.from]++] = link.to;
        loose->neighbors[next[link.to]++] = link.from;
    }
}

/* Entering each vertex in turn into its neighbors' lists sorts them, and brings repeats together.
 * Each list starts where the loose one does, and ends at `end`. */
static void sort_lists(const graph *loose, uint32_t *sorted, size_t *end)
{
    memcpy(end, loose->first, loose->vertex_count * sizeof *end);
    for (uint32_t vertex = 0; vertex < loose->vertex_count; vertex++)
        for (size_t i = loose->first[vertex]; i < loose->first[vertex + 1]; i++) {
            uint32_t other = loose->neighbors[i];
            bool repeat = end[other] > loose->first[other] && sorted[end[other] - 1] == vertex;
            if (other != vertex && !repeat)
                sorted[end[other]++] = vertex;
        }
}

static void close_gaps(graph *gappy, const size_t *end)
{
    size_t used = 0;
    for (uint32_t vertex = 0; vertex < gappy->vertex_count; vertex++) {
        size_t start = gappy->first[vertex];
        gappy->first[vertex] = used;
        for (size_t i = start; i < end[vertex]; i++)
            gappy->neighbors[used++] = gappy->neighbors[i];
    }
    gappy->first[gappy->vertex_count] = used;
}

bool graph_from_edges(uint32_t vertex_count, const edge_list *edges, graph *out)
{
    *out = (graph){vertex_count, allocate((size_t)vertex_count + 1, sizeof(size_t)),
                   allocate(edges->count, 2 * sizeof(uint32_t))};
    graph loose = {vertex_count, out->first, allocate(edges->count, 2 * sizeof(uint32_t))};
    size_t *end = allocate(vertex_count, sizeof *end);
    bool ok = out->first && out->neighbors && loose.neighbors && end;
    if (ok) {
        scatter(edges, &loose, end);
        sort_lists(&loose, out->neighbors, end);
        close_gaps(out, end);
    } else {
        graph_release(out);
    }
    free(loose.neighbors);
    free(end);
    return ok;
}

void graph_release(graph *graph)
{
    free(graph->first);
    free(graph->neighbors);
    *graph = (struct graph){0};
}
