/* The caller's hold on a run: the time limit and the progress callback. */
#ifndef SOLVE_MONDRIAN_MONITOR_H
#define SOLVE_MONDRIAN_MONITOR_H

#include "solve/mondrian/search/search.h"
#include "solve/solve.h"

/* For the caller's thread only. */
typedef struct monitor {
    const solve_settings *settings;
    search *searcher;
    size_t boards_seen; /* of the search's */
    double start;
    double next_report;
    mondrian_progress progress; /* the proof keeps the lower bound up to date */
    bool canceled;
    bool stopped; /* canceled, or out of time */
} monitor;

monitor monitor_start(const solve_settings *settings, search *searcher);

/* Looks at the clock, catches up, and reports progress when that is due. Once false, it stays so.
 */
bool monitor_allows_more(monitor *run);

/* Shows a board to the caller, if it is better than all before it. */
void monitor_offer(monitor *run, const mondrian_tiling *board);

/* Offers the search's new boards, and returns the last. */
const mondrian_tiling *monitor_catch_up(monitor *run);

#endif
