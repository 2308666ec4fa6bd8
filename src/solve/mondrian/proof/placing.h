/* Placing a group's tiles on its board, in three stages: cases, rows, columns. Nothing here
 * allocates. Each function returns false when the sink or the check has ended the search. */
#ifndef SOLVE_MONDRIAN_PROOF_PLACING_H
#define SOLVE_MONDRIAN_PROOF_PLACING_H

#include "solve/mondrian/proof/group.h"

/* Which share of a group's search to do, and whom to ask whether to go on. The parts from 0 to
 * part_count - 1 together find all that a search in one part finds. */
typedef struct work_share {
    unsigned part;
    unsigned part_count;
    cancel_check check;
    unsigned branches; /* that were dealt out to the parts so far */
    unsigned steps;
} work_share;

/* Counts a step of the search, and now and then asks whether to go on. */
static inline bool count_step(work_share *work)
{
    return ++work->steps % 4096 != 0 || work->check.may_continue(work->check.closure);
}

/* Finds every layout of every set, or a turned or mirrored copy of it. */
bool place_group(const set_group *group, work_share *work, layout_sink sink);

/* Finds the layouts that have the middle of the anchor in the upper half of the board, up to
 * swapping left and right. Every set must hold the anchor, which is an index of a shape. */
bool place_in_rows(const set_group *group, int anchor, work_share *work, layout_sink sink);

/* Finds the columns for tiles that have their rows, and are in the order of those. The widths in
 * every row must add up to the board's. */
bool place_in_columns(const layout *in_rows, work_share *work, layout_sink sink);

#endif
