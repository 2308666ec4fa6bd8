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

/* The seconds of search that a second of proof earns, when the proof has had some already. The gap
 * is from the lower bound to the best score. */
double share_rate(double proving, int gap, double time_limit);

share share_start(void);

/* Each of these books the time since the last call. */
void share_count_proving(share *time, int gap, double time_limit);
void share_count_searching(share *time);

static inline bool share_is_owed(const share *time)
{
    return time->owed > 0;
}

#endif
