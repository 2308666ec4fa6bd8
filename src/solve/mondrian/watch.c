/* Keeping the time of a search. */
#include "solve/mondrian/watch.h"

#include "base/clock.h"

static const double seconds_between_reports = 0.1;

watch watch_start(const solve_settings *settings)
{
    return (watch){.settings = settings, .start = clock_seconds(), .progress.best_score = -1};
}

bool watch_allows_more(watch *timer)
{
    const solve_settings *settings = timer->settings;
    double seconds = clock_seconds() - timer->start;
    timer->progress.seconds = seconds;
    timer->stopped |= seconds >= settings->time_limit;
    if (!timer->stopped && settings->progress && seconds >= timer->next_report) {
        timer->next_report = seconds + seconds_between_reports;
        timer->stopped = !settings->progress(settings->closure, &timer->progress);
    }
    return !timer->stopped;
}
