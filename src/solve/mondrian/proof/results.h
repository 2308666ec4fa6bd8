/* The layouts that a search has found, and the tilings that they become. */
#ifndef SOLVE_MONDRIAN_PROOF_RESULTS_H
#define SOLVE_MONDRIAN_PROOF_RESULTS_H

#include "solve/mondrian/monitor.h"
#include "solve/mondrian/proof/group.h"

enum {
    MAX_RESULTS = 500000 /* the copies that a search finds count too */
};

typedef struct result {
    uint64_t task; /* the number of the task that found it */
    size_t first_box;
    int box_count;
} result;

/* Zeroed, it is empty. */
typedef struct results {
    ARRAY(result) list;
    ARRAY(rect) boxes;
    int score; /* of them all */
} results;

/* False when memory runs out. */
bool results_add(results *found, const layout *tiles, uint64_t task);

/* Adds tilings to a solution in the order of their tasks, without turned or mirrored copies of
 * earlier ones. The monitor can stop this after the first. */
bool results_deliver(const results *found, size board, monitor *run, mondrian_solution *solution,
                     mondrian_error *error);

void results_release(results *found);

#endif
