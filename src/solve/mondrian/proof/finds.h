/* The layouts that a search has found, and the tilings that they become. */
#ifndef SOLVE_MONDRIAN_PROOF_FINDS_H
#define SOLVE_MONDRIAN_PROOF_FINDS_H

#include "solve/mondrian/proof/layout.h"
#include "solve/mondrian/watch.h"
#include "solve/solvers.h"

enum {
    MAX_FINDS = 500000 /* the copies that a search finds count too */
};

typedef struct find {
    uint64_t task; /* the number of the task that found it */
    size_t first_box;
    int box_count;
} find;

/* Zeroed, it is empty. */
typedef struct finds {
    ARRAY(find) list;
    ARRAY(rect) boxes;
    int score; /* of them all */
} finds;

/* False when memory runs out. */
bool finds_add(finds *found, const layout *tiles, uint64_t task);

/* Forgets the layouts, and keeps the memory. */
void finds_clear(finds *found);

/* Adds tilings to a solution in the order of their tasks, without turned or mirrored copies of
 * earlier ones. The watch can stop this after the first. */
bool finds_deliver(const finds *found, size board, watch *timer, mondrian_solution *solution,
                   mondrian_error *error);

void finds_release(finds *found);

#endif
