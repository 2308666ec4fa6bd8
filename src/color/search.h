/* The exact search. */
#ifndef COLOR_SEARCH_H
#define COLOR_SEARCH_H

#include "color/problem.h"

/* Takes the work that it does off the budget. After VERDICT_UNCOLORABLE, the vertices with any
 * blame have no coloring even on their own. */
verdict color_problem_solve(color_problem *problem, search_budget *budget);

#endif
