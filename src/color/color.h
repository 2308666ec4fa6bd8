/* The minimum coloring of a graph. This stage knows no tiles, at most where each vertex lies. */
#ifndef COLOR_COLOR_H
#define COLOR_COLOR_H

#include "base/error.h"
#include "base/geometry.h"
#include "base/graph.h"

#include <mondrian/progress.h>

typedef enum witness_kind {
    WITNESS_CLIQUE,
    WITNESS_ODD_WHEEL, /* the hub comes first, then the rim in order */
    WITNESS_SEARCH
} witness_kind;

/* A coloring, and the evidence that it needs its colors. */
typedef struct coloring {
    uint32_t vertex_count;
    uint8_t *colors; /* of each vertex, from 0; every color below color_count is used */
    int color_count;
    int lower_bound; /* proven; the coloring is minimal when this equals color_count */
    witness_kind witness_kind;
    vertex_list witness; /* vertices that alone need lower_bound colors */
} coloring;

static inline void coloring_release(coloring *coloring)
{
    free(coloring->colors);
    free(coloring->witness.items);
    *coloring = (struct coloring){0};
}

typedef struct board_layout {
    cell (*corner_of)(const void *board, uint32_t vertex); /* the top left one */
    const void *board;
} board_layout;

typedef struct color_settings {
    double time_limit;             /* in seconds; may be infinite */
    uint64_t seed;                 /* another seed gives another coloring with as few colors */
    mondrian_progress_fn progress; /* or NULL */
    void *closure;
    board_layout layout; /* may be left out */
} color_settings;

/* The coloring is always proper. Unless time runs out or `progress` ends the search, it is minimal
 * and depends on nothing but the graph, the layout and the seed. Fails when memory runs out, and
 * then leaves nothing to release.
 *
 * Far beyond any board: past 64 colors it is merely greedy, and past 255 it fails as too-large. */
bool color_graph(const graph *graph, const color_settings *settings, coloring *out,
                 mondrian_error *error);

#endif
