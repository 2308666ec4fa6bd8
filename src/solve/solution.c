/* A solver's result. */
#include "solve/solvers.h"

bool solution_take(mondrian_solution *solution, mondrian_tiling *tiling, mondrian_error *error)
{
    if (!tiling)
        return false;
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    if (ARRAY_PUSH(&solution->tilings, tiling))
        return true;
    mondrian_tiling_free(tiling);
    return fail_memory(error);
}

void mondrian_solution_free(mondrian_solution *solution)
{
    if (!solution)
        return;
    for (size_t i = 0; i < solution->tilings.count; i++)
        mondrian_tiling_free(solution->tilings.items[i]);
    free(solution->tilings.items);
    free(solution);
}

const mondrian_tiling *mondrian_solution_tiling(const mondrian_solution *solution, size_t index)
{
    return index < solution->tilings.count ? solution->tilings.items[index] : NULL;
}

bool mondrian_solution_is_proven(const mondrian_solution *solution)
{
    return solution->proven;
}

int64_t mondrian_solution_lower_bound(const mondrian_solution *solution)
{
    return solution->lower_bound;
}
