/* The caller's hold on a run: the time limit and the progress callback. */
#ifndef SOLVE_MONDRIAN_WATCH_H
#define SOLVE_MONDRIAN_WATCH_H

#include "solve/mondrian/search/search.h"
#include "solve/solve.h"

/* For the caller's thread only. */
typedef struct watch {
    const solve_settings *settings;
    search *hunt;
    size_t boards_seen; /* of the search's */
    double start;
    double next_report;
    mondrian_progress progress; /* the proof keeps the lower bound up to date */
    bool canceled;
    bool stopped; /* canceled, or out of time */
} watch;

watch watch_start(const solve_settings *settings, search *hunt);

/* Looks at the clock, catches up, and reports progress when that is due. Once false, it stays so.
 */
bool watch_allows_more(watch *timer);

/* Shows a board to the caller, if it is better than all before it. */
void watch_offer(watch *timer, const mondrian_tiling *board);

/* Offers the search's new boards, and returns the last. */
const mondrian_tiling *watch_catch_up(watch *timer);

#endif
