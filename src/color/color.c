/* Raises a proven lower bound, one color at a time, until a coloring meets it. */
#include "color/color.h"

#include "base/clock.h"
#include "color/bounds.h"
#include "color/sweep.h"

#include <string.h>

static void color_greedily(const sweep *sweep, coloring *out)
{
    const graph *graph = sweep->graph;
    memset(out->colors, UNCOLORED, graph->vertex_count);
    for (uint32_t rank = graph->vertex_count; rank-- > 0;) {
        uint32_t vertex = sweep->peeling.order[rank];
        bool taken[UNCOLORED + 1] = {false};
        for (size_t i = graph->first[vertex]; i < graph->first[vertex + 1]; i++)
            taken[out->colors[graph->neighbors[i]]] = true;
        int color = 0;
        while (color < UNCOLORED && taken[color])
            color++;
        out->colors[vertex] = (uint8_t)color;
        if (color >= out->color_count)
            out->color_count = color + 1;
    }
}

static bool find_minimum(sweep *sweep, coloring *out)
{
    while (out->lower_bound <= BIT_SET_SIZE) {
        sweep->color_count = out->lower_bound;
        verdict verdict = sweep_graph(sweep);
        if (verdict == VERDICT_UNDECIDED)
            break;
        if (verdict != VERDICT_UNCOLORABLE) {
            out->color_count = out->lower_bound;
            return verdict == VERDICT_COLORABLE;
        }
        out->lower_bound++;
        out->witness_kind = WITNESS_SEARCH;
        out->witness.count = 0;
        for (size_t i = 0; i < sweep->window.members.count; i++)
            if (!ARRAY_PUSH(&out->witness, sweep->window.members.items[i]))
                return false;
    }
    color_greedily(sweep, out);
    return true;
}

bool color_graph(const graph *graph, const color_settings *settings, coloring *out,
                 mondrian_error *error)
{
    *out =
        (coloring){.vertex_count = graph->vertex_count, .colors = allocate(graph->vertex_count, 1)};
    sweep sweep = {.graph = graph,
                   .colors = out->colors,
                   .random = {settings->seed},
                   .deadline = clock_seconds() + settings->time_limit};
    bool ok = out->colors && peel_graph(graph, &sweep.peeling)
              && subgraph_init(&sweep.window, graph)
              && find_plain_bound(&sweep.window, &sweep.peeling, out) && find_minimum(&sweep, out);
    peeling_release(&sweep.peeling);
    subgraph_release(&sweep.window);
    if (!ok)
        coloring_release(out);
    return ok || fail_memory(error);
}

void coloring_release(coloring *coloring)
{
    free(coloring->colors);
    free(coloring->witness.items);
    *coloring = (struct coloring){0};
}
