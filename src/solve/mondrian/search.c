/* The Mondrian puzzle: a quick guess, and then the proof that nothing is better, or what is. */
#include "solve/mondrian/guess.h"
#include "solve/mondrian/proof.h"

static proof_end guess_and_prove(const catalog *stock, watch *timer, finds *best)
{
    layout guess;
    if (!guess_good_layout(stock, timer, &guess) || !finds_add(best, &guess, 0))
        return PROOF_NO_MEMORY;
    if (timer->stopped)
        return PROOF_CUT_SHORT;
    int guessed_score = (int)timer->progress.best_score;
    return prove_best_layouts(stock, guessed_score - !timer->settings->all, timer, best);
}

static bool check_end(proof_end end, size board, mondrian_error *error)
{
    if (end == PROOF_TOO_MANY_FINDS)
        return fail_misuse(error, "%d × %d has too many optimal boards to list: the limit is %d",
                           board.height, board.width, MAX_FINDS);
    return end != PROOF_NO_MEMORY || fail_memory(error);
}

static bool solve_board(size board, bool oriented, const solve_settings *settings,
                        mondrian_solution *solution, mondrian_error *error)
{
    /* Up to 2 × 2, every way to cut the board repeats a rectangle. */
    if (longer(board) <= 2) {
        solution->proven = true;
        return true;
    }
    watch timer = watch_start(settings);
    catalog stock;
    finds best = {0};
    proof_end end = catalog_make(board, oriented, &stock) ? guess_and_prove(&stock, &timer, &best)
                                                          : PROOF_NO_MEMORY;
    bool ok = check_end(end, board, error) && finds_deliver(&best, board, &timer, solution, error);
    solution->proven = end == PROOF_COMPLETE && !timer.stopped;
    catalog_release(&stock);
    finds_release(&best);
    return ok;
}

bool solve_mondrian(size board, const solve_settings *settings, mondrian_solution *solution,
                    mondrian_error *error)
{
    return solve_board(board, false, settings, solution, error);
}

bool solve_mondrian_oriented(size board, const solve_settings *settings,
                             mondrian_solution *solution, mondrian_error *error)
{
    return solve_board(board, true, settings, solution, error);
}
