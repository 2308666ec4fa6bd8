/* Solving, with options. */
#include "solve/solve.h"
#include "api/settings.h"

#include <math.h>

/* The rule sets share no code with the solvers, so a solver's fault cannot pass for a result. */
static bool vouch_for(const mondrian_tiling *tiling, const rule_set *rules, mondrian_error *error)
{
    mondrian_report *report = check_tiling(tiling, rules, true, error);
    if (!report)
        return false;
    bool is_valid = mondrian_report_is_valid(report);
    mondrian_report_free(report);
    return is_valid
           || fail_as(error, MONDRIAN_REFUSED, "solver-fault",
                      "the solver made a board that breaks the rules %s; please report this",
                      rules->choice.name);
}

mondrian_solution *mondrian_solve(int rows, int columns, const mondrian_options *options,
                                  mondrian_error *error)
{
    const settings *chosen = settings_of(options);
    const rule_set *rules = settings_rules(chosen, NULL);
    solve_settings solving = {
        .rules = rules->choice.name,
        .all = chosen->all,
        .seed = chosen->paint.search.seed,
        .jobs = mondrian_options_jobs(options),
        .time_limit = chosen->time_limit.given ? chosen->time_limit.seconds : INFINITY,
        .progress = chosen->paint.search.progress,
        .closure = chosen->paint.search.closure,
    };
    mondrian_solution *solution = solve_puzzle((size){rows, columns}, &solving, error);
    const mondrian_tiling *tiling;
    for (size_t i = 0; solution && (tiling = mondrian_solution_tiling(solution, i)); i++) {
        if (!vouch_for(tiling, rules, error)) {
            mondrian_solution_free(solution);
            return NULL;
        }
    }
    return solution;
}
