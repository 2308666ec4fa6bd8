/* Coloring the core in one pass, and then the peeled vertices in reverse.
 *
 * The pass follows the vertices' numbers, so on a board the colored region has one free front,
 * where repairs are easy. A vertex that is down to its last color goes out of turn. That colors
 * bipartite graphs and rigid patterns without any repair, and a hub before its neighbors use up all
 * colors. */
#include "color/attempt.h"

#include <string.h>

typedef struct urgent_queue {
    bit_set *options; /* of each vertex, the colors that no neighbor has had, until one is left */
    uint32_t *items;  /* each vertex enters at most once */
    uint32_t head;
    uint32_t tail;
} urgent_queue;

static void warn_neighbors(const color_attempt *attempt, uint32_t vertex, urgent_queue *urgent)
{
    const graph *graph = attempt->graph;
    for (size_t i = graph->first[vertex]; i < graph->first[vertex + 1]; i++) {
        uint32_t other = graph->neighbors[i];
        if (attempt->colors[other] != UNCOLORED || !has_several_bits(urgent->options[other]))
            continue;
        urgent->options[other] &= ~only_bit(attempt->colors[vertex]);
        if (!has_several_bits(urgent->options[other]))
            urgent->items[urgent->tail++] = other;
    }
}

static verdict color_core(color_attempt *attempt, urgent_queue *urgent)
{
    uint32_t count = attempt->graph->vertex_count;
    for (uint32_t vertex = 0; vertex < count; vertex++)
        urgent->options[vertex] = bits_below(attempt->color_count);
    for (uint32_t next = 0; next < count;) {
        uint32_t vertex = urgent->head < urgent->tail ? urgent->items[urgent->head++] : next++;
        if (attempt->colors[vertex] != UNCOLORED || !is_in_core(attempt, vertex))
            continue;
        bit_set choices = free_colors(attempt, vertex);
        if (choices) {
            attempt->colors[vertex] = (uint8_t)random_bit(choices, &attempt->random);
            warn_neighbors(attempt, vertex, urgent);
            continue;
        }
        verdict result = repair_colors(attempt, vertex);
        if (result != VERDICT_COLORABLE)
            return result;
        for (size_t i = 0; i < attempt->window.members.count; i++)
            warn_neighbors(attempt, attempt->window.members.items[i], urgent);
    }
    return VERDICT_COLORABLE;
}

static void color_peeled(color_attempt *attempt)
{
    for (uint32_t rank = attempt->graph->vertex_count; rank-- > 0;) {
        uint32_t vertex = attempt->peeling.order[rank];
        if (!is_in_core(attempt, vertex))
            attempt->colors[vertex] =
                (uint8_t)random_bit(free_colors(attempt, vertex), &attempt->random);
    }
}

verdict sweep_colors(color_attempt *attempt)
{
    uint32_t count = attempt->graph->vertex_count;
    memset(attempt->colors, UNCOLORED, count);
    urgent_queue urgent = {.options = allocate(count, sizeof(bit_set)),
                           .items = allocate(count, sizeof(uint32_t))};
    verdict result =
        urgent.options && urgent.items ? color_core(attempt, &urgent) : VERDICT_NO_MEMORY;
    free(urgent.options);
    free(urgent.items);
    if (result == VERDICT_COLORABLE)
        color_peeled(attempt);
    return result;
}
