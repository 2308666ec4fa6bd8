/* The bucket algorithm of Batagelj and Zaversnik: the order stays sorted by remaining degree, and
 * starts[d] is where the vertices of degree d begin. */
#include "color/attempt.h"

static void sort_by_degree(const graph *graph, peeling *peeling, uint32_t *starts)
{
    uint32_t count = graph->vertex_count;
    for (uint32_t vertex = 0; vertex < count; vertex++) {
        peeling->depths[vertex] = (uint32_t)graph_degree(graph, vertex);
        starts[peeling->depths[vertex]]++;
    }
    for (uint32_t degree = 1; degree < count; degree++)
        starts[degree] += starts[degree - 1];
    for (uint32_t vertex = count; vertex-- > 0;) {
        peeling->ranks[vertex] = --starts[peeling->depths[vertex]];
        peeling->order[peeling->ranks[vertex]] = vertex;
    }
}

static void lower_degree(peeling *peeling, uint32_t *starts, uint32_t vertex)
{
    uint32_t front = starts[peeling->depths[vertex]--]++;
    uint32_t displaced = peeling->order[front];
    peeling->order[peeling->ranks[vertex]] = displaced;
    peeling->ranks[displaced] = peeling->ranks[vertex];
    peeling->order[front] = vertex;
    peeling->ranks[vertex] = front;
}

bool peel_graph(const graph *graph, peeling *out)
{
    uint32_t count = graph->vertex_count;
    *out = (peeling){allocate(count, sizeof(uint32_t)), allocate(count, sizeof(uint32_t)),
                     allocate(count, sizeof(uint32_t))};
    uint32_t *starts = allocate(count, sizeof *starts);
    bool ok = out->order && out->ranks && out->depths && starts;
    if (ok) {
        sort_by_degree(graph, out, starts);
        for (uint32_t rank = 0; rank < count; rank++) {
            uint32_t vertex = out->order[rank];
            for (size_t i = graph->first[vertex]; i < graph->first[vertex + 1]; i++)
                if (out->depths[graph->neighbors[i]] > out->depths[vertex])
                    lower_degree(out, starts, graph->neighbors[i]);
        }
    }
    free(starts);
    return ok;
}

void peeling_release(peeling *peeling)
{
    free(peeling->order);
    free(peeling->ranks);
    free(peeling->depths);
}
