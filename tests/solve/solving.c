/* Solving, with every board put to its rule set. */
#include "solving.h"

#include "rules/rules.h"
#include "support/testing.h"

#include <math.h>

solve_settings settings_for(const char *rules)
{
    return (solve_settings){.rules = rules, .jobs = 1, .time_limit = INFINITY};
}

size_t count_tilings(const mondrian_solution *solution)
{
    size_t count = 0;
    while (mondrian_solution_tiling(solution, count))
        count++;
    return count;
}

void assert_solves(const mondrian_tiling *tiling, size board, const char *rules)
{
    assert_int_equal(mondrian_tiling_rows(tiling), board.height);
    assert_int_equal(mondrian_tiling_columns(tiling), board.width);
    mondrian_report *report = check_tiling(tiling, rule_set_named(rules), true, NULL);
    assert_non_null(report);
    assert_true(report->valid && report->complete);
    mondrian_report_free(report);
}

mondrian_solution *solve_and_check(size board, const solve_settings *settings)
{
    mondrian_solution *solution = solve_puzzle(board, settings, NULL);
    assert_non_null(solution);
    const mondrian_tiling *tiling;
    for (size_t i = 0; (tiling = mondrian_solution_tiling(solution, i)); i++)
        assert_solves(tiling, board, settings->rules);
    return solution;
}
