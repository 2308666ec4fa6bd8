/* A board, with all that figures may show of it. */
#ifndef FIGURE_SUBJECT_H
#define FIGURE_SUBJECT_H

#include "figure/settings.h"
#include "paint/painting.h"
#include "rules/rules.h"

#include <mondrian/facts.h>

/* The smallest feature of a board's tiles, which limits its lines. */
typedef struct feature_size {
    int narrowest; /* the width in cells of the narrowest tile, or of the narrowest arm of one */
    bool bent;     /* some tile is no rectangle */
} feature_size;

typedef struct subject {
    const mondrian_tiling *tiling;
    const mondrian_report *report;
    mondrian_facts facts;
    painting painting;
    touch touch;
    const coloring *explained;      /* the coloring behind the painting, when asked to explain */
    feature_size features;          /* a step has those of its whole game, so that its lines stay */
    bool is_step;                   /* of a game */
    const struct subject *finished; /* of a board that is played tile by tile; otherwise NULL */
} subject;

/* Starts the subject of a report, still unpainted and without facts. False when memory runs out. */
bool subject_init(subject *out, const mondrian_report *report, touch rule);

static inline const subject *whole_of(const subject *part)
{
    return part->finished ? part->finished : part;
}

/* Whether the corner cells are no part of the board. */
static inline bool lacks_corners(const subject *subject)
{
    return subject->report->rules->open_cells > 0 && shorter(subject->tiling->size) > 2;
}

/* Whether an explanation is about faults, not about colors. */
bool has_faults(const subject *subject);

/* Whether the picture shows why fewer colors are not enough. A game's steps show their moves. */
static inline bool shows_witness(const subject *subject)
{
    return subject->explained && !subject->is_step && subject->explained->lower_bound >= 2
           && !has_faults(subject);
}

#endif
