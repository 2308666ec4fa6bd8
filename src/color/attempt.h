/* An attempt to color a graph with a given number of colors, and the steps that it takes. */
#ifndef COLOR_ATTEMPT_H
#define COLOR_ATTEMPT_H

#include "color/color.h"
#include "color/search.h"
#include "color/subgraph.h"

/* Most boards need no larger window. Only for the others are costlier methods worth a try. */
enum {
    EASY_WINDOW = 192
};

/* Taking a graph apart, always at a vertex with the fewest neighbors left.
 *
 * A vertex with fewer than k neighbors finds a free color however the others are colored. So only
 * the k-core, which remains when all such vertices are peeled off, is hard to color with k. */
typedef struct peeling {
    uint32_t *order;  /* the vertices, by rising depth */
    uint32_t *ranks;  /* of each vertex, its place in the order */
    uint32_t *depths; /* of each vertex, the largest k whose core holds it; no more of its
                         neighbors than that come later in the order */
} peeling;

/* False when memory runs out. Release the result either way. */
bool peel_graph(const graph *graph, peeling *out);

void peeling_release(peeling *peeling);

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

/* Sets the lower bound and its witness to the best clique, odd wheel or odd cycle of part->whole,
 * with `part` as scratch space. Any graph that is not bipartite gets at least 3. False when memory
 * runs out. */
bool find_plain_bound(subgraph *part, const peeling *peeling, coloring *out);

/* Colors the whole graph, or finds a witness. Undecided only when the timer ends. */
verdict sweep_colors(color_attempt *attempt);

/* Colors a vertex of the core that has no free color, or finds a witness. On success the window
 * holds all vertices whose color may have changed. Undecided when the timer ends, or if it takes a
 * window of more than `max_window` vertices. */
verdict repair_colors(color_attempt *attempt, uint32_t stuck, size_t max_window);

/* Solves a problem on part->induced, with every color allowed everywhere. If it has no coloring,
 * the witness becomes the members that show it, in their order. */
verdict color_part_alone(const subgraph *part, color_problem *problem, search_budget *budget,
                         vertex_list *witness);

/* Drops vertices from a witness against `color_count` colors, until each one left is needed or a
 * small budget is spent. `part` is scratch space. False when memory runs out. */
bool shrink_witness(vertex_list *witness, int color_count, subgraph *part, search_timer *timer);

#endif
