/* The exhaustive search for the best Mondrian boards, on several threads. */
#ifndef SOLVE_MONDRIAN_PROOF_PROOF_H
#define SOLVE_MONDRIAN_PROOF_PROOF_H

#include "solve/mondrian/monitor.h"
#include "solve/mondrian/proof/results.h"

typedef enum proof_end {
    PROOF_COMPLETE,
    PROOF_CUT_SHORT,
    PROOF_TOO_MANY_RESULTS,
    PROOF_NO_MEMORY
} proof_end;

/* Looks for layouts that beat the board that the monitor's search has now, and keeps the first one
 * of the lowest score. If the monitor's settings ask for all, it keeps all of that score, which may
 * then equal the board's. The threads give some of their time to the search. */
proof_end prove_best_layouts(problem posed, monitor *run, results *best);

/* The seconds of search that a second of proof earns, when the proof has had some already. The gap
 * is from the lower bound to the best score. */
double search_seconds_earned(double proving, int gap, double time_limit);

#endif
