/* The exhaustive search for the best Mondrian boards, on several threads. */
#ifndef SOLVE_MONDRIAN_PROOF_PROOF_H
#define SOLVE_MONDRIAN_PROOF_PROOF_H

#include "solve/mondrian/proof/finds.h"
#include "solve/mondrian/watch.h"

typedef enum proof_end {
    PROOF_COMPLETE,
    PROOF_CUT_SHORT,
    PROOF_TOO_MANY_FINDS,
    PROOF_NO_MEMORY
} proof_end;

/* Looks for layouts that beat the board that the watch's search has now, and keeps the first one of
 * the lowest score. If the watch's settings ask for all, it keeps all of that score, which may then
 * equal the board's. The threads give some of their time to the search. */
proof_end prove_best_layouts(problem posed, watch *timer, finds *best);

#endif
