/* Ending a search at its time limit or at the caller's wish, and reporting on it until then. */
#ifndef COLOR_TIMER_H
#define COLOR_TIMER_H

#include <stdbool.h>

typedef struct search_timer {
    double deadline;               /* by clock_seconds */
    bool (*report)(void *context); /* or NULL; false ends the search */
    void *context;
    double next_report;
} search_timer;

search_timer timer_start(double seconds, bool (*report)(void *context), void *context);

/* Also reports, when that is due. Once false, it stays so. */
bool timer_is_running(search_timer *timer);

#endif
