#include "color/timer.h"

#include "base/clock.h"

static const double REPORT_SECONDS = 0.1;

search_timer timer_start(double seconds, bool (*report)(void *context), void *context)
{
    double now = clock_seconds();
    return (search_timer){now + seconds, report, context, now + REPORT_SECONDS};
}

bool timer_is_running(search_timer *timer)
{
    double now = clock_seconds();
    if (timer->report && now >= timer->next_report && now < timer->deadline) {
        if (!timer->report(timer->context))
            timer->deadline = now;
        timer->next_report = clock_seconds() + REPORT_SECONDS;
    }
    return now < timer->deadline;
}
