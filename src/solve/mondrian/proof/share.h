/* How one thread shares its time between the proof and the search. */
#ifndef SOLVE_MONDRIAN_PROOF_SHARE_H
#define SOLVE_MONDRIAN_PROOF_SHARE_H

#include <stdbool.h>

/* In seconds. */
typedef struct share {
    double counted_to;
    double proving;
    double owed; /* to the search */
} share;

share share_start(void);

/* Each of these books the time since the last call. The gap is from the lower bound to the best
 * score. */
void share_count_proving(share *time, int gap, double time_limit);
void share_count_searching(share *time);

static inline bool share_is_owed(const share *time)
{
    return time->owed > 0;
}

#endif
