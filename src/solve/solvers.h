/* What the solvers of the single puzzles have in common. */
#ifndef SOLVE_SOLVERS_H
#define SOLVE_SOLVERS_H

#include "solve/solve.h"

struct mondrian_solution {
    ARRAY(mondrian_tiling *) tilings;
    bool proven;
    int64_t lower_bound; /* -1 where there is no score */
};

/* Appends a tiling, which the solution then owns; it is freed if that fails. NULL stands for a
 * tiling that could not be made, and leaves the error as it is. */
bool solution_take(mondrian_solution *solution, mondrian_tiling *tiling, mondrian_error *error);

/* Fills in an empty solution. The board is within the puzzle's limits. */
typedef bool solver(size board, const solve_settings *settings, mondrian_solution *solution,
                    mondrian_error *error);

solver solve_mondrian;
solver solve_mondrian_oriented;
solver solve_squares;
solver solve_l_cover;

enum {
    MAX_MONDRIAN_SIDE = 5000,
    MAX_L_COVER_SIDE = 2000 /* the pieces of a larger board are more than MAX_TILES */
};

#endif
