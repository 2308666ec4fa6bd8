/* The Mondrian puzzle: a search for a good board, and then the proof that nothing is better, or
 * what is. The opening of the search is counted in work and not in time, and has one thread. So the
 * proof starts from the same board, and ends with the same, however fast and many the cores are. */
#include "solve/mondrian/proof/proof.h"

#include <string.h>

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

static bool may_continue(void *run)
{
    return monitor_allows_more(run);
}

static proof_end search_and_prove(problem posed, monitor *run, results *best)
{
    while (monitor_allows_more(run) && search_work(run->searcher) < opening_work(posed.board))
        if (!search_attempt(run->searcher, (cancel_check){may_continue, run}))
            return PROOF_NO_MEMORY;
    return run->stopped ? PROOF_CUT_SHORT : prove_best_layouts(posed, run, best);
}

static bool check_end(proof_end end, size board, mondrian_error *error)
{
    if (end == PROOF_TOO_MANY_RESULTS)
        return fail_misuse(error, "%d × %d has too many optimal boards to list: the limit is %d",
                           board.height, board.width, MAX_RESULTS);
    return end != PROOF_NO_MEMORY || fail_memory(error);
}

static bool solve_with(problem posed, monitor *run, results *found, mondrian_solution *solution,
                       mondrian_error *error)
{
    proof_end end = search_and_prove(posed, run, found);
    if (!check_end(end, posed.board, error))
        return false;
    const mondrian_tiling *searched = monitor_catch_up(run);
    bool ok = found->list.count > 0 && found->score <= mondrian_tiling_score(searched)
                  ? results_deliver(found, posed.board, run, solution, error)
                  : solution_take(solution, retain(searched, &searched->refcount), error);
    if (!ok)
        return false;

    int64_t score = mondrian_tiling_score(solution->tilings.items[0]);
    solution->lower_bound = end == PROOF_COMPLETE ? score : run->progress.lower_bound;
    solution->proven = run->settings->all ? end == PROOF_COMPLETE && !run->stopped
                                          : solution->lower_bound == score;
    run->progress.lower_bound = solution->lower_bound;
    monitor_offer(run, solution->tilings.items[0]);
    return true;
}

bool solve_mondrian(size board, const solve_settings *settings, mondrian_solution *solution,
                    mondrian_error *error)
{
    problem posed = {board, .oriented = strcmp(settings->rules, "mondrian-oriented") == 0};
    /* Up to 2 × 2, every way to cut the board repeats a rectangle. */
    if (longer(posed.board) <= 2) {
        solution->proven = true;
        return true;
    }
    monitor run = monitor_start(settings, search_new(posed, settings->seed));
    results found = {0};
    bool ok = run.searcher ? solve_with(posed, &run, &found, solution, error) : fail_memory(error);
    results_release(&found);
    search_free(run.searcher);
    return ok;
}
