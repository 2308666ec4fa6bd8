/* Keeping the time of a run, and telling the caller how it goes. */
#include "solve/mondrian/watch.h"

#include "base/clock.h"

static const double seconds_between_reports = 0.1;

watch watch_start(const solve_settings *settings, search *hunt)
{
    return (watch){settings, hunt, .start = clock_seconds(), .progress.best_score = -1};
}

static void report(watch *timer, const mondrian_tiling *improvement)
{
    const solve_settings *settings = timer->settings;
    timer->next_report = timer->progress.seconds + seconds_between_reports;
    timer->progress.improvement = improvement;
    if (settings->progress && !timer->canceled)
        timer->canceled = !settings->progress(settings->closure, &timer->progress);
    timer->stopped |= timer->canceled;
}

void watch_offer(watch *timer, const mondrian_tiling *board)
{
    int64_t score = mondrian_tiling_score(board);
    if (timer->progress.best_score >= 0 && score >= timer->progress.best_score)
        return;
    timer->progress.best_score = score;
    report(timer, board);
}

const mondrian_tiling *watch_catch_up(watch *timer)
{
    for (const mondrian_tiling *board; (board = search_board(timer->hunt, timer->boards_seen));
         timer->boards_seen++)
        watch_offer(timer, board);
    return search_board(timer->hunt, timer->boards_seen - 1);
}

bool watch_allows_more(watch *timer)
{
    timer->progress.seconds = clock_seconds() - timer->start;
    timer->stopped |= timer->progress.seconds >= timer->settings->time_limit;
    watch_catch_up(timer);
    if (!timer->stopped && timer->progress.seconds >= timer->next_report)
        report(timer, NULL);
    return !timer->stopped;
}
