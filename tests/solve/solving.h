/* What the solvers' tests share. */
#ifndef TESTS_SOLVE_SOLVING_H
#define TESTS_SOLVE_SOLVING_H

#include "solve/solve.h"

/* One thread, and no time limit. */
solve_settings settings_for(const char *rules);

/* Solves, and asserts that each board has the size, is complete and passes the rules. */
mondrian_solution *solve_and_check(size board, const solve_settings *settings);

void assert_solves(const mondrian_tiling *tiling, size board, const char *rules);

size_t count_tilings(const mondrian_solution *solution);

#endif
