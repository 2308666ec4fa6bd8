/* Solving, with options. */
#include "solve/solve.h"
#include "api/settings.h"

#include <math.h>

mondrian_solution *mondrian_solve(int rows, int columns, const mondrian_options *options,
                                  mondrian_progress_fn progress, void *closure,
                                  mondrian_error *error)
{
    const settings *chosen = settings_of(options);
    solve_settings solving = {
        .rules = settings_rules(chosen, NULL)->choice.name,
        .all = chosen->all,
        .jobs = mondrian_options_jobs(options),
        .time_limit = chosen->time_limit.given ? chosen->time_limit.seconds : INFINITY,
        .progress = progress,
        .closure = closure,
    };
    return solve_puzzle((size){rows, columns}, &solving, error);
}
