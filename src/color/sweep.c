#include "color/sweep.h"

#include "base/clock.h"

#include <string.h>

static bool in_core(const sweep *sweep, uint32_t vertex)
{
    return sweep->peeling.depths[vertex] >= (uint32_t)sweep->color_count;
}

static bit_set free_colors(const sweep *sweep, uint32_t vertex)
{
    const graph *graph = sweep->graph;
    bit_set colors = bits_below(sweep->color_count);
    for (size_t i = graph->first[vertex]; i < graph->first[vertex + 1]; i++) {
        uint32_t other = graph->neighbors[i];
        if (sweep->colors[other] != UNCOLORED && !subgraph_has(&sweep->window, other))
            colors &= ~only_bit(sweep->colors[other]);
    }
    return colors;
}

static verdict solve_window(sweep *sweep, bool fixed, int64_t work)
{
    subgraph *window = &sweep->window;
    size_t count = window->members.count;
    bit_set *allowed = allocate(count, sizeof *allowed);
    uint8_t *colors = allocate(count, 1);
    bool *blamed = allocate(count, 1);
    verdict verdict = VERDICT_NO_MEMORY;
    if (allowed && colors && blamed) {
        for (size_t i = 0; i < count; i++) {
            allowed[i] = fixed ? free_colors(sweep, window->members.items[i])
                               : bits_below(i < 64 ? (int)i + 1 : 64);
            colors[i] = sweep->colors[window->members.items[i]];
        }
        color_problem problem = {
            &window->induced, sweep->color_count, allowed, colors, blamed, work, sweep->deadline};
        verdict = search_colors(&problem);
        for (size_t i = 0; fixed && verdict == VERDICT_COLORABLE && i < count; i++)
            sweep->colors[window->members.items[i]] = colors[i];
    }
    free(allowed);
    free(colors);
    free(blamed);
    return verdict;
}

static verdict repair(sweep *sweep, uint32_t stuck)
{
    const graph *graph = sweep->graph;
    subgraph *window = &sweep->window;
    if (!subgraph_add(window, stuck))
        return VERDICT_NO_MEMORY;
    size_t done = 0;
    for (size_t size = 12;; size *= 2) {
        for (; done < window->members.count && window->members.count < size; done++) {
            uint32_t vertex = window->members.items[done];
            for (size_t i = graph->first[vertex]; i < graph->first[vertex + 1]; i++) {
                uint32_t other = graph->neighbors[i];
                if (in_core(sweep, other) && !subgraph_has(window, other)
                    && (size > 200 || sweep->colors[other] != UNCOLORED)
                    && !subgraph_add(window, other))
                    return VERDICT_NO_MEMORY;
            }
        }
        if (size <= 200 && done == window->members.count) {
            done = 0;
            continue;
        }
        if (size > 200 && size <= 400)
            done = 0;
        if (!subgraph_induce(window))
            return VERDICT_NO_MEMORY;
        int64_t work = done == window->members.count ? INT64_MAX : 1000 * (int64_t)size;
        verdict verdict = solve_window(sweep, true, work);
        if (verdict == VERDICT_COLORABLE)
            subgraph_clear(window);
        if (verdict == VERDICT_COLORABLE || verdict == VERDICT_NO_MEMORY)
            return verdict;
        verdict = solve_window(sweep, false, work);
        if (verdict == VERDICT_UNCOLORABLE || verdict == VERDICT_NO_MEMORY)
            return verdict;
        if (clock_seconds() >= sweep->deadline)
            return VERDICT_UNDECIDED;
    }
}

verdict sweep_graph(sweep *sweep)
{
    uint32_t count = sweep->graph->vertex_count;
    subgraph_clear(&sweep->window);
    memset(sweep->colors, UNCOLORED, count);
    for (uint32_t vertex = 0; vertex < count; vertex++) {
        if (!in_core(sweep, vertex) || sweep->colors[vertex] != UNCOLORED)
            continue;
        bit_set colors = free_colors(sweep, vertex);
        if (colors) {
            sweep->colors[vertex] = (uint8_t)random_bit(colors, &sweep->random);
            continue;
        }
        verdict verdict = repair(sweep, vertex);
        if (verdict != VERDICT_COLORABLE)
            return verdict;
    }
    for (uint32_t rank = count; rank-- > 0;) {
        uint32_t vertex = sweep->peeling.order[rank];
        if (!in_core(sweep, vertex))
            sweep->colors[vertex] = (uint8_t)random_bit(free_colors(sweep, vertex), &sweep->random);
    }
    return VERDICT_COLORABLE;
}
