/* The solvers, one for each puzzle. */
#ifndef SOLVE_SOLVE_H
#define SOLVE_SOLVE_H

#include "tiling/tiling.h"

#include <mondrian/solve.h>

struct mondrian_solution {
    size board;
    ARRAY(mondrian_tiling *) tilings;
    bool proven;
    int64_t lower_bound; /* -1 where there is no score */
};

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

/* Appends a tiling, which the solution then owns; it is freed if that fails. NULL stands for a
 * tiling that could not be made, and leaves the error as it is. */
bool solution_take(mondrian_solution *solution, mondrian_tiling *tiling, mondrian_error *error);

/* Fills in an empty solution. The board is within the puzzle's limits. */
typedef bool solver(size board, const solve_settings *settings, mondrian_solution *solution,
                    mondrian_error *error);

solver solve_mondrian;
solver solve_squares;
solver solve_l_cover;

enum {
    MAX_MONDRIAN_SIDE = 5000,
    MAX_L_COVER_SIDE = 2000 /* the pieces of a larger board are more than MAX_TILES */
};

#endif
