/* Solving the puzzles. The options that count are "rules", "all", "seed", "jobs" and
 * "time-limit". */
#ifndef MONDRIAN_SOLVE_H
#define MONDRIAN_SOLVE_H

#include <mondrian/options.h>
#include <mondrian/tiling.h>

typedef struct mondrian_solution mondrian_solution;

/* Searches for the best tiling, and returns the result for mondrian_solution_free. It calls the
 * function of mondrian_options_set_progress, if there is one. "No tiling exists" and a search that
 * was cut short are results too. Fails with MONDRIAN_MISUSE for a size out of range or rules that
 * pose no puzzle. */
MONDRIAN_API mondrian_solution *
mondrian_solve(int rows, int columns, const mondrian_options *options, mondrian_error *error);

/* Frees a solution and its tilings. NULL is ignored. */
MONDRIAN_API void mondrian_solution_free(mondrian_solution *solution);

/* The tiling at an index from 0, or NULL past the last one. It belongs to the solution. */
MONDRIAN_API const mondrian_tiling *mondrian_solution_tiling(const mondrian_solution *solution,
                                                             size_t index);

/* Whether the search ran to its end: the tilings are optimal, or, if there is none, none exists. */
MONDRIAN_API bool mondrian_solution_is_proven(const mondrian_solution *solution);

/* Every score below this is ruled out. It is the tilings' score if they are proven, and -1 if there
 * is no tiling or the puzzle has no score. */
MONDRIAN_API int64_t mondrian_solution_lower_bound(const mondrian_solution *solution);

/* Writes a line of JSON for each tiling, or one that says that there is none. It lists the tiles as
 * rectangles if the option "to" is "json", and otherwise has the rows of the grid. */
MONDRIAN_API bool mondrian_solution_write(const mondrian_solution *solution,
                                          const mondrian_options *options, mondrian_write_fn write,
                                          void *closure, mondrian_error *error);

#endif
