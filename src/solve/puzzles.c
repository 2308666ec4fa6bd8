/* The table of puzzles, the refusal of what none of them can solve, and a solver's result. */
#include "solve/solve.h"

#include <string.h>

typedef struct puzzle {
    const char *rules;
    solver *solve;
    int longest_side;
    bool scored; /* whether several boards can be optimal */
    bool square_only;
    const char *for_others; /* the rule set to suggest for a board that is not square, or NULL */
} puzzle;

static const puzzle puzzles[] = {
    {"mondrian", solve_mondrian, MAX_MONDRIAN_SIDE, .scored = true, .square_only = true,
     .for_others = "mondrian-rect"},
    {"mondrian-rect", solve_mondrian, MAX_MONDRIAN_SIDE, .scored = true},
    {"mondrian-oriented", solve_mondrian, MAX_MONDRIAN_SIDE, .scored = true, .square_only = true,
     .for_others = "mondrian-rect"},
    {"squares", solve_squares, MAX_GRID_SIDE, .scored = false},
    {"l-cover", solve_l_cover, MAX_L_COVER_SIDE, .square_only = true},
};

static const puzzle *find_puzzle(const char *rules, mondrian_error *error)
{
    for (size_t i = 0; i < COUNT_OF(puzzles); i++)
        if (strcmp(puzzles[i].rules, rules) == 0)
            return &puzzles[i];

    buffer names = {0};
    for (size_t i = 0; i < COUNT_OF(puzzles); i++)
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", puzzles[i].rules);
    if (names.failed)
        fail_memory(error);
    else
        set_error(error, MONDRIAN_MISUSE, "misuse",
                  "the rules %.40s pose no puzzle to solve; these do: %s", rules, names.data);
    buffer_release(&names);
    return NULL;
}

static bool check_request(const puzzle *posed, size board, bool all, mondrian_error *error)
{
    if (shorter(board) < 1 || longer(board) > posed->longest_side)
        return fail_as(error, MONDRIAN_MISUSE, shorter(board) < 1 ? "misuse" : "too-large",
                       "cannot solve %d × %d: under the rules %s, a side is 1 to %d", board.height,
                       board.width, posed->rules, posed->longest_side);
    if (posed->square_only && board.height != board.width)
        return fail_misuse(error, "cannot solve %d × %d: the rules %s need a square board%s%s",
                           board.height, board.width, posed->rules,
                           posed->for_others ? "; try --rules " : "",
                           posed->for_others ? posed->for_others : "");
    if (all && !posed->scored)
        return fail_misuse(error,
                           "--all lists the boards of the best score, and the rules %s "
                           "have no score",
                           posed->rules);
    return true;
}

mondrian_solution *solve_puzzle(size board, const solve_settings *settings, mondrian_error *error)
{
    const puzzle *posed = find_puzzle(settings->rules, error);
    if (!posed || !check_request(posed, board, settings->all, error))
        return NULL;
    mondrian_solution *solution = allocate(1, sizeof *solution);
    if (solution)
        *solution = (mondrian_solution){board, .lower_bound = -1};
    if (solution ? posed->solve(board, settings, solution, error) : fail_memory(error))
        return solution;
    mondrian_solution_free(solution);
    return NULL;
}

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
