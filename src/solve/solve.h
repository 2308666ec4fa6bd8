/* The solvers, one for each puzzle. */
#ifndef SOLVE_SOLVE_H
#define SOLVE_SOLVE_H

#include "tiling/tiling.h"

#include <mondrian/solve.h>

typedef struct solve_settings {
    const char *rules;             /* the name of the puzzle's rule set */
    bool all;                      /* every optimal board, once up to turning and mirroring */
    uint64_t seed;                 /* of the search for good boards */
    int jobs;                      /* threads */
    double time_limit;             /* in seconds; may be infinite */
    mondrian_progress_fn progress; /* or NULL */
    void *closure;
} solve_settings;

/* mondrian_solve, with settings in place of options. */
mondrian_solution *solve_puzzle(size board, const solve_settings *settings, mondrian_error *error);

#endif
