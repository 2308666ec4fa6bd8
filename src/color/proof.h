/* Whether a part of a graph can be colored on its own, and if not, how little of it shows that. */
#ifndef COLOR_PROOF_H
#define COLOR_PROOF_H

#include "color/search.h"
#include "color/subgraph.h"

/* Solves a problem on part->induced, with every color allowed everywhere. If it has no coloring,
 * the witness becomes the members that the proof needs, in their order. */
verdict color_part_alone(const subgraph *part, color_problem *problem, search_budget *budget,
                         vertex_list *witness);

/* Drops vertices from a witness against `color_count` colors, until each one left is needed or a
 * small budget is spent. `part` is scratch space. False when memory runs out. */
bool shrink_witness(vertex_list *witness, int color_count, subgraph *part, search_timer *timer);

#endif
