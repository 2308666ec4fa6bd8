/* One attempt to color a graph with a given number of colors: sweep.c and repair.c. */
#ifndef COLOR_ATTEMPT_H
#define COLOR_ATTEMPT_H

#include "color/courses.h"
#include "color/peeling.h"
#include "color/search.h"
#include "color/subgraph.h"

/* Most boards need no larger window. Only for the others are costlier methods worth a try. */
enum {
    EASY_WINDOW = 192
};

typedef struct color_attempt {
    const graph *graph;
    board_layout layout;
    peeling peeling;
    subgraph window; /* the vertices that a repair may change */
    random_source random;
    search_timer timer;
    int color_count;      /* at most BIT_SET_SIZE */
    uint8_t *colors;      /* proper at all times; UNCOLORED where there is none yet */
    vertex_list *witness; /* changed only to show that the colors are too few */
} color_attempt;

static inline bool is_in_core(const color_attempt *attempt, uint32_t vertex)
{
    return attempt->peeling.depths[vertex] >= (uint32_t)attempt->color_count;
}

/* The colors that no neighbor has. */
static inline bit_set free_colors(const color_attempt *attempt, uint32_t vertex)
{
    const graph *graph = attempt->graph;
    bit_set taken = 0;
    for (size_t i = graph->first[vertex]; i < graph->first[vertex + 1]; i++) {
        uint8_t color = attempt->colors[graph->neighbors[i]];
        taken |= (bit_set)(color != UNCOLORED) << color % BIT_SET_SIZE;
    }
    return bits_below(attempt->color_count) & ~taken;
}

/* Colors the whole graph, or finds a witness. Undecided only when the timer ends. */
verdict sweep_colors(color_attempt *attempt);

/* Colors a vertex of the core that has no free color, or finds a witness. On success the window
 * holds all vertices whose color may have changed. Undecided when the timer ends, or if it takes a
 * window of more than `max_window` vertices. */
verdict repair_colors(color_attempt *attempt, uint32_t stuck, size_t max_window);

#endif
