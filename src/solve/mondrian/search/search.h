/* The search for ever better boards. It proves nothing, and never ends by itself. */
#ifndef SOLVE_MONDRIAN_SEARCH_SEARCH_H
#define SOLVE_MONDRIAN_SEARCH_SEARCH_H

#include "solve/mondrian/problem.h"
#include "tiling/tiling.h"

enum {
    MAX_SEARCHING_THREADS = 16 /* each attempt under way takes memory */
};

/* Threads may share one. Used by one thread, it finds the same boards each time. */
typedef struct search search;

/* It starts with a board of two tiles, so a side must be at least 3. NULL when memory runs out. */
search *search_new(problem posed, uint64_t seed);

void search_free(search *self);

/* Tries once to beat the best board. False when memory runs out. */
bool search_attempt(search *self, cancel_check check);

/* The boards so far, each better than the one before; NULL past the last. They belong to the
 * search. */
const mondrian_tiling *search_board(search *self, size_t index);

int search_best_score(const search *self);

/* A measure of the time spent that is the same on every machine: 1 to 3 million a second. */
int64_t search_work(const search *self);

#endif
