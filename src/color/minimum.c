/* Raises a proven lower bound, one color at a time, until a coloring meets it. */
#include "color/color.h"

#include "base/clock.h"
#include "color/attempt.h"

#include <string.h>

/* A search that gives up may run this much longer to find a good coloring. */
static const double OVERTIME_SECONDS = 0.1;
static const double OVERTIME_SECONDS_PER_VERTEX = 3e-6;

/* Takes the attempt's colors, renumbered so that none is left out. */
static void adopt_colors(const color_attempt *attempt, coloring *out)
{
    bit_set used = 0;
    for (uint32_t vertex = 0; vertex < out->vertex_count; vertex++)
        used |= only_bit(attempt->colors[vertex]);
    uint8_t numbers[BIT_SET_SIZE] = {0};
    for (out->color_count = 0; used; used = without_lowest_bit(used))
        numbers[lowest_bit(used)] = (uint8_t)out->color_count++;
    for (uint32_t vertex = 0; vertex < out->vertex_count; vertex++)
        out->colors[vertex] = numbers[attempt->colors[vertex]];
}

/* Improves the coloring or the bound, whichever the verdict allows. */
static verdict try_color_count(color_attempt *attempt, int color_count, coloring *out)
{
    attempt->color_count = color_count;
    verdict result = sweep_colors(attempt);
    if (result == VERDICT_COLORABLE)
        adopt_colors(attempt, out);
    if (result == VERDICT_UNCOLORABLE) {
        out->lower_bound = color_count + 1;
        out->witness_kind = WITNESS_SEARCH;
        if (!shrink_witness(&out->witness, color_count, &attempt->window, &attempt->timer))
            return VERDICT_NO_MEMORY;
    }
    return result;
}

/* Gives each vertex its first free color, last peeled first. False if the colors run out. */
static bool color_greedily(const graph *graph, const peeling *peeling, coloring *out)
{
    memset(out->colors, UNCOLORED, graph->vertex_count);
    for (uint32_t rank = graph->vertex_count; rank-- > 0;) {
        uint32_t vertex = peeling->order[rank];
        bool taken[UNCOLORED + 1] = {false};
        for (size_t i = graph->first[vertex]; i < graph->first[vertex + 1]; i++)
            taken[out->colors[graph->neighbors[i]]] = true;
        uint8_t color = 0;
        while (taken[color])
            if (++color == UNCOLORED)
                return false;
        out->colors[vertex] = color;
        if (color == out->color_count)
            out->color_count++;
    }
    return true;
}

/* Comes down from a greedy coloring for as long as that is quick. */
static bool settle_for_less(color_attempt *attempt, coloring *out, mondrian_error *error)
{
    if (!color_greedily(attempt->graph, &attempt->peeling, out))
        return fail_too_large(error, "found no coloring with at most %d colors", UNCOLORED);
    double overtime = OVERTIME_SECONDS + OVERTIME_SECONDS_PER_VERTEX * out->vertex_count;
    attempt->timer = timer_start(overtime, NULL, NULL);
    verdict result = VERDICT_COLORABLE;
    while (result == VERDICT_COLORABLE && timer_is_running(&attempt->timer)) {
        int fewer = out->color_count <= BIT_SET_SIZE ? out->color_count - 1 : BIT_SET_SIZE;
        if (fewer <= out->lower_bound)
            break;
        result = try_color_count(attempt, fewer, out);
    }
    return result != VERDICT_NO_MEMORY || fail_memory(error);
}

static verdict find_minimum(color_attempt *attempt, coloring *out)
{
    if (!peel_graph(attempt->graph, &attempt->peeling)
        || !subgraph_init(&attempt->window, attempt->graph)
        || !find_plain_bound(&attempt->window, &attempt->peeling, out))
        return VERDICT_NO_MEMORY;
    while (out->lower_bound <= BIT_SET_SIZE) {
        verdict result = try_color_count(attempt, out->lower_bound, out);
        if (result != VERDICT_UNCOLORABLE)
            return result;
    }
    return VERDICT_UNDECIDED;
}

typedef struct reporter {
    const color_settings *settings;
    const color_attempt *attempt;
    coloring *best;
    double start;
} reporter;

/* The search has no coloring before its last, so a greedy one stands in. */
static bool report_bounds(void *context)
{
    const reporter *self = context;
    coloring *best = self->best;
    if (best->color_count == 0)
        color_greedily(self->attempt->graph, &self->attempt->peeling, best);
    mondrian_progress progress = {.seconds = clock_seconds() - self->start,
                                  .best_score = best->color_count,
                                  .lower_bound = best->lower_bound};
    return self->settings->progress(self->settings->closure, &progress);
}

bool color_graph(const graph *graph, const color_settings *settings, coloring *out,
                 mondrian_error *error)
{
    uint32_t count = graph->vertex_count;
    *out = (coloring){.vertex_count = count, .colors = allocate(count, sizeof(uint8_t))};
    color_attempt attempt = {.graph = graph,
                             .layout = settings->layout,
                             .random = {settings->seed},
                             .colors = allocate(count, sizeof(uint8_t)),
                             .witness = &out->witness};
    reporter reporter = {settings, &attempt, out, clock_seconds()};
    attempt.timer =
        timer_start(settings->time_limit, settings->progress ? report_bounds : NULL, &reporter);
    verdict result =
        out->colors && attempt.colors ? find_minimum(&attempt, out) : VERDICT_NO_MEMORY;
    bool ok = result == VERDICT_UNDECIDED ? settle_for_less(&attempt, out, error)
                                          : result == VERDICT_COLORABLE || fail_memory(error);
    peeling_release(&attempt.peeling);
    subgraph_release(&attempt.window);
    free(attempt.colors);
    if (!ok)
        coloring_release(out);
    return ok;
}
