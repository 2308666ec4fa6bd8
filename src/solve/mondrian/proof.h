/* The exhaustive search for the best Mondrian boards, on several threads. */
#ifndef SOLVE_MONDRIAN_PROOF_H
#define SOLVE_MONDRIAN_PROOF_H

#include "solve/mondrian/catalog.h"
#include "solve/mondrian/finds.h"
#include "solve/mondrian/watch.h"

typedef enum proof_end {
    PROOF_COMPLETE,
    PROOF_CUT_SHORT,
    PROOF_TOO_MANY_FINDS,
    PROOF_NO_MEMORY
} proof_end;

/* Searches the scores up to `highest_score`. If it finds layouts, those of the lowest score replace
 * what `best` holds: the first one, or all of them if the watch's settings ask for that. */
proof_end prove_best_layouts(const catalog *stock, int highest_score, watch *timer, finds *best);

#endif
