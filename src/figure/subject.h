/* A board, with all that figures may show of it. */
#ifndef FIGURE_SUBJECT_H
#define FIGURE_SUBJECT_H

#include "figure/settings.h"
#include "paint/painting.h"
#include "rules/rules.h"

#include <mondrian/facts.h>

/* How fine a board's tiles are, which limits its lines. */
typedef struct grain {
    int narrowest; /* the width in cells of the narrowest tile, or of the narrowest arm of one */
    bool bent;     /* some tile is no rectangle */
} grain;

typedef struct subject {
    const mondrian_tiling *tiling;
    const mondrian_report *report;
    mondrian_facts facts;
    painting painting;
    touch touch;
    const coloring *explained; /* the coloring behind the painting, when asked to explain */
    grain grain;               /* a frame has that of its whole game, so that its lines stay */
    bool is_frame;
    const struct subject *finished; /* of a board that is played tile by tile; otherwise NULL */
} subject;

/* False when memory runs out. */
bool find_grain(const mondrian_tiling *tiling, grain *out);

/* What a board is sorted by. Boards without a score come after those with one. */
uint64_t sort_key(const subject *subject, sort_order order);

/* Whether an explanation is about faults, not about colors. */
bool has_faults(const subject *subject);

#endif
