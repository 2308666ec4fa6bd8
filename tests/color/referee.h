/* Judging colorings by plain backtracking, which shares no code with the stage. */
#ifndef COLOR_REFEREE_H
#define COLOR_REFEREE_H

#include "color/color.h"

/* Whether these vertices alone can be colored. It takes exponential time. */
bool can_color(const graph *graph, const uint32_t *vertices, size_t count, int colors);

int chromatic_number(const graph *graph);

/* Colors a graph, and asserts that the coloring is proper, that it uses each of its colors, and
 * that the witness has the form of its kind. That proves the bound for a clique or an odd wheel. */
coloring checked_coloring(const graph *graph, color_settings settings);

/* The same without a time limit; it also asserts that the coloring meets the bound. */
coloring minimum_coloring(const graph *graph, uint64_t seed);

void assert_witness_needs_bound(const graph *graph, const coloring *result);

#endif
