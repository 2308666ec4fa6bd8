/* The caller's hold on a search: the time limit and the progress callback. */
#ifndef SOLVE_MONDRIAN_WATCH_H
#define SOLVE_MONDRIAN_WATCH_H

#include "solve/solve.h"

/* For the caller's thread only. */
typedef struct watch {
    const solve_settings *settings;
    double start;
    double next_report;
    mondrian_progress progress; /* the search keeps the scores up to date */
    bool stopped;
} watch;

watch watch_start(const solve_settings *settings);

/* Looks at the clock, and reports progress when that is due. Once false, it stays so. */
bool watch_allows_more(watch *timer);

#endif
