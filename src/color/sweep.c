/* Coloring the core in one pass, and then the peeled vertices in reverse.
 *
 * The pass follows the vertices' numbers, so on a board the colored region has one free front,
 * where repairs are easy. A vertex that is down to its last color goes out of turn. That colors
 * bipartite graphs and rigid patterns without any repair, and a hub before its neighbors use up all
 * colors. */
#include "color/attempt.h"

#include "base/sort.h"

#include <string.h>

enum {
    WALL_COLORS = 4
};

typedef struct sweep_plan {
    size_t max_window;
    const bool *in_odd_course; /* of each vertex, or NULL to take any free color */
} sweep_plan;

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

static bit_set narrow_to_course(bit_set choices, const sweep_plan *plan, uint32_t vertex)
{
    if (!plan->in_odd_course)
        return choices;
    bit_set pair = bits_below(2) << 2 * plan->in_odd_course[vertex];
    return choices & pair ? choices & pair : choices;
}

static verdict color_core(color_attempt *attempt, const sweep_plan *plan, urgent_queue *urgent)
{
    uint32_t count = attempt->graph->vertex_count;
    for (uint32_t vertex = 0; vertex < count; vertex++)
        urgent->options[vertex] = bits_below(attempt->color_count);
    for (uint32_t next = 0; next < count;) {
        uint32_t vertex = urgent->head < urgent->tail ? urgent->items[urgent->head++] : next++;
        if (attempt->colors[vertex] != UNCOLORED || !is_in_core(attempt, vertex))
            continue;
        bit_set choices = narrow_to_course(free_colors(attempt, vertex), plan, vertex);
        if (choices) {
            attempt->colors[vertex] = (uint8_t)random_bit(choices, &attempt->random);
            warn_neighbors(attempt, vertex, urgent);
            continue;
        }
        verdict result = repair_colors(attempt, vertex, plan->max_window);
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

static verdict sweep(color_attempt *attempt, sweep_plan plan)
{
    uint32_t count = attempt->graph->vertex_count;
    memset(attempt->colors, UNCOLORED, count);
    urgent_queue urgent = {.options = allocate(count, sizeof(bit_set)),
                           .items = allocate(count, sizeof(uint32_t))};
    verdict result =
        urgent.options && urgent.items ? color_core(attempt, &plan, &urgent) : VERDICT_NO_MEMORY;
    free(urgent.options);
    free(urgent.items);
    if (result == VERDICT_COLORABLE)
        color_peeled(attempt);
    return result;
}

/* A course is the vertices that start in one row, or in one column. Where each course is a chain
 * that touches only the courses next to it, four colors suffice: two for the even courses and two
 * for the odd ones. A search may take very long to come upon that. NULL when memory runs out. */
static bool *find_odd_courses(const board_layout *layout, uint32_t vertex_count, bool upright)
{
    keyed *starts = allocate(vertex_count, sizeof *starts);
    if (!starts)
        return NULL;
    for (uint32_t vertex = 0; vertex < vertex_count; vertex++) {
        cell corner = layout->corner_of(layout->board, vertex);
        starts[vertex] = (keyed){(uint64_t)(upright ? corner.column : corner.row), vertex};
    }
    bool *is_odd = sort_keyed(starts, vertex_count) ? allocate(vertex_count, sizeof *is_odd) : NULL;
    for (uint32_t i = 1; is_odd && i < vertex_count; i++)
        is_odd[starts[i].index] =
            is_odd[starts[i - 1].index] != (starts[i].key != starts[i - 1].key);
    free(starts);
    return is_odd;
}

static verdict sweep_as_wall(color_attempt *attempt, bool upright)
{
    bool *is_odd = find_odd_courses(&attempt->layout, attempt->graph->vertex_count, upright);
    verdict result = is_odd ? sweep(attempt, (sweep_plan){EASY_WINDOW, is_odd}) : VERDICT_NO_MEMORY;
    free(is_odd);
    return result;
}

/* Random colors look livelier than courses, so they have the first try as well as the last. */
verdict sweep_colors(color_attempt *attempt)
{
    if (attempt->color_count == WALL_COLORS && attempt->layout.corner_of) {
        random_source start = attempt->random;
        verdict result = sweep(attempt, (sweep_plan){EASY_WINDOW, NULL});
        for (int upright = 0; upright < 2 && result == VERDICT_UNDECIDED; upright++)
            result = sweep_as_wall(attempt, upright);
        if (result != VERDICT_UNDECIDED)
            return result;
        attempt->random = start;
    }
    return sweep(attempt, (sweep_plan){SIZE_MAX, NULL});
}
