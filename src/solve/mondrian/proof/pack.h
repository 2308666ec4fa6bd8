/* Packing a batch onto its board, in three stages: cases, rows, columns. Nothing here allocates.
 * Each function returns false when the sink or the pace has ended the search. */
#ifndef SOLVE_MONDRIAN_PROOF_PACK_H
#define SOLVE_MONDRIAN_PROOF_PACK_H

#include "solve/mondrian/leave.h"
#include "solve/mondrian/proof/batch.h"

/* Which share of a batch's search to do, and whom to ask for leave to go on. The parts from 0 to
 * part_count - 1 together find all that a search in one part finds. */
typedef struct pace {
    unsigned part;
    unsigned part_count;
    leave asked;
    unsigned branches; /* that were dealt out to the parts so far */
    unsigned steps;
} pace;

/* Counts a step of the search, and now and then asks whether to go on. */
static inline bool pace_step(pace *paced)
{
    return ++paced->steps % 4096 != 0 || has_leave(paced->asked);
}

/* Finds every layout of every set, or a turned or mirrored copy of it. */
bool pack_batch(const batch *group, pace *paced, layout_sink sink);

/* Finds the layouts that have the middle of the anchor in the upper half of the board, up to
 * swapping left and right. Every set must hold the anchor, which is an index of a shape. */
bool pack_rows(const batch *group, int anchor, pace *paced, layout_sink sink);

/* Finds the columns for tiles that have their rows, and are in the order of those. The widths in
 * every row must add up to the board's. */
bool pack_columns(const layout *in_rows, pace *paced, layout_sink sink);

#endif
