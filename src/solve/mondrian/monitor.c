/* Keeping the time of a run, and telling the caller how it goes. */
#include "solve/mondrian/monitor.h"

#include "base/clock.h"

static const double seconds_between_reports = 0.1;

monitor monitor_start(const solve_settings *settings, search *searcher)
{
    return (monitor){settings, searcher, .start = clock_seconds(),
                     .progress = {.best_score = -1, .stage = MONDRIAN_SOLVING}};
}

static void report(monitor *run, const mondrian_tiling *improvement)
{
    const solve_settings *settings = run->settings;
    run->next_report = run->progress.seconds + seconds_between_reports;
    run->progress.improvement = improvement;
    if (settings->progress && !run->canceled)
        run->canceled = !settings->progress(settings->closure, &run->progress);
    run->stopped |= run->canceled;
}

void monitor_offer(monitor *run, const mondrian_tiling *board)
{
    int64_t score = mondrian_tiling_score(board);
    if (run->progress.best_score >= 0 && score >= run->progress.best_score)
        return;
    run->progress.best_score = score;
    report(run, board);
}

const mondrian_tiling *monitor_catch_up(monitor *run)
{
    for (const mondrian_tiling *board; (board = search_board(run->searcher, run->boards_seen));
         run->boards_seen++)
        monitor_offer(run, board);
    return search_board(run->searcher, run->boards_seen - 1);
}

bool monitor_allows_more(monitor *run)
{
    run->progress.seconds = clock_seconds() - run->start;
    run->stopped |= run->progress.seconds >= run->settings->time_limit;
    monitor_catch_up(run);
    if (!run->stopped && run->progress.seconds >= run->next_report)
        report(run, NULL);
    return !run->stopped;
}
