/* The minimum coloring of a graph. This stage knows nothing of tiles. */
#ifndef COLOR_COLOR_H
#define COLOR_COLOR_H

#include "base/error.h"
#include "base/graph.h"

#include <mondrian/progress.h>

typedef struct color_settings {
    double time_limit;             /* in seconds; may be infinite */
    uint64_t seed;                 /* another seed gives another coloring with as few colors */
    mondrian_progress_fn progress; /* or NULL */
    void *closure;
} color_settings;

typedef enum witness_kind {
    WITNESS_CLIQUE,
    WITNESS_ODD_WHEEL, /* the hub comes first, then the rim in order */
    WITNESS_SEARCH
} witness_kind;

typedef ARRAY(uint32_t) vertex_list;

typedef struct coloring {
    uint32_t vertex_count;
    uint8_t *colors; /* of each vertex, from 0; every color below color_count is used */
    int color_count;
    int lower_bound; /* proven; the coloring is minimal when this equals color_count */
    witness_kind witness_kind;
    vertex_list witness; /* vertices that alone need lower_bound colors */
} coloring;

/* The coloring is always proper. Unless time runs out or `progress` ends the search, it is minimal
 * and depends on nothing but the graph and the seed. Fails when memory runs out, and then leaves
 * nothing to release.
 *
 * Far beyond any board: past 64 colors it is merely greedy, and past 255 it fails as too-large. */
bool color_graph(const graph *graph, const color_settings *settings, coloring *out,
                 mondrian_error *error);

void coloring_release(coloring *coloring);

#endif
