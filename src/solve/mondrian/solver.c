/* The Mondrian puzzle: a search for a good board, and then the proof that nothing is better, or
 * what is. The opening of the search is counted in work and not in time, and has one thread. So the
 * proof starts from the same board, and ends with the same, however fast and many the cores are. */
#include "solve/mondrian/proof/proof.h"

enum {
    SIDE_OF_LONGEST_OPENING = 56, /* about a third of a second */
    LONGEST_SIDE_TO_PROVE = 80
};

/* A few percent of what the proof is likely to take. Where that has no hope, the other threads
 * need not wait. */
static int64_t opening_work(size board)
{
    int64_t side = min_int(shorter(board), SIDE_OF_LONGEST_OPENING);
    int64_t cube = side * side * side;
    return shorter(board) > LONGEST_SIDE_TO_PROVE ? 0 : cube * cube >> 15;
}

static bool may_go_on(void *timer)
{
    return watch_allows_more(timer);
}

static proof_end search_and_prove(problem posed, watch *timer, finds *best)
{
    while (watch_allows_more(timer) && search_work(timer->hunt) < opening_work(posed.board))
        if (!search_attempt(timer->hunt, (leave){may_go_on, timer}))
            return PROOF_NO_MEMORY;
    return timer->stopped ? PROOF_CUT_SHORT : prove_best_layouts(posed, timer, best);
}

static bool check_end(proof_end end, size board, mondrian_error *error)
{
    if (end == PROOF_TOO_MANY_FINDS)
        return fail_misuse(error, "%d × %d has too many optimal boards to list: the limit is %d",
                           board.height, board.width, MAX_FINDS);
    return end != PROOF_NO_MEMORY || fail_memory(error);
}

static bool solve_with(problem posed, watch *timer, finds *found, mondrian_solution *solution,
                       mondrian_error *error)
{
    proof_end end = search_and_prove(posed, timer, found);
    if (!check_end(end, posed.board, error))
        return false;
    const mondrian_tiling *searched = watch_catch_up(timer);
    bool ok = found->list.count > 0 && found->score <= mondrian_tiling_score(searched)
                  ? finds_deliver(found, posed.board, timer, solution, error)
                  : solution_take(solution, hold(searched, &searched->holders), error);
    if (!ok)
        return false;

    int64_t score = mondrian_tiling_score(solution->tilings.items[0]);
    solution->lower_bound = end == PROOF_COMPLETE ? score : timer->progress.lower_bound;
    solution->proven = timer->settings->all ? end == PROOF_COMPLETE && !timer->stopped
                                            : solution->lower_bound == score;
    timer->progress.lower_bound = solution->lower_bound;
    watch_offer(timer, solution->tilings.items[0]);
    return true;
}

static bool solve_problem(problem posed, const solve_settings *settings,
                          mondrian_solution *solution, mondrian_error *error)
{
    /* Up to 2 × 2, every way to cut the board repeats a rectangle. */
    if (longer(posed.board) <= 2) {
        solution->proven = true;
        return true;
    }
    watch timer = watch_start(settings, search_new(posed, settings->seed));
    finds found = {0};
    bool ok = timer.hunt ? solve_with(posed, &timer, &found, solution, error) : fail_memory(error);
    finds_release(&found);
    search_free(timer.hunt);
    return ok;
}

bool solve_mondrian(size board, const solve_settings *settings, mondrian_solution *solution,
                    mondrian_error *error)
{
    return solve_problem((problem){board, .oriented = false}, settings, solution, error);
}

bool solve_mondrian_oriented(size board, const solve_settings *settings,
                             mondrian_solution *solution, mondrian_error *error)
{
    return solve_problem((problem){board, .oriented = true}, settings, solution, error);
}
