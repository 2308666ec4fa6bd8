/* Choosing the range of areas and the number of tiles for an attempt. */
#ifndef SOLVE_MONDRIAN_SEARCH_TARGETS_H
#define SOLVE_MONDRIAN_SEARCH_TARGETS_H

#include "base/random.h"
#include "solve/mondrian/problem.h"

typedef struct target {
    area_bounds areas;
    int tile_count;
    double promise; /* of a ranked target */
} target;

typedef ARRAY(target) target_list;

/* A random target a little below a score. Ranges with many shapes are preferred. */
target draw_target(problem posed, int best_score, random_source *random);

/* Lists the targets a little below a score, the most promising first. False when memory runs out.
 */
bool rank_targets(problem posed, int best_score, target_list *ranked);

#endif
