/* The best published scores, from data/best-known.tsv. */
#include "base/memory.h"

#include <mondrian/facts.h>

static const struct {
    int score; /* 0 for a side that the table lacks */
    bool proven;
} by_side[] = {
#include "best_known.inc"
};

int64_t mondrian_best_known(int side, bool *proven)
{
    bool listed = side >= 0 && (size_t)side < COUNT_OF(by_side) && by_side[side].score > 0;
    if (proven)
        *proven = listed && by_side[side].proven;
    return listed ? by_side[side].score : MONDRIAN_NONE;
}
