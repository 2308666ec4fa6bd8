/* The minimum coloring of a graph. This stage knows no tiles, at most where each vertex lies. */
#ifndef COLOR_COLOR_H
#define COLOR_COLOR_H

#include "base/error.h"
#include "color/coloring.h"
#include "color/courses.h"

#include <mondrian/progress.h>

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
