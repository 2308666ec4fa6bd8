/* The exact search: can each vertex take one of its allowed colors? */
#ifndef COLOR_SEARCH_H
#define COLOR_SEARCH_H

#include "base/graph.h"
#include "color/bit_set.h"

typedef enum verdict {
    VERDICT_COLORABLE,
    VERDICT_UNCOLORABLE,
    VERDICT_UNDECIDED, /* the work or the time ran out */
    VERDICT_NO_MEMORY
} verdict;

typedef struct color_problem {
    const graph *graph;     /* the search starts at its first vertices */
    int color_count;        /* at most BIT_SET_SIZE */
    const bit_set *allowed; /* for each vertex; NULL allows every color everywhere */
    uint8_t *colors;        /* the colors to try first; then the coloring, if there is one */
    bool *blamed;           /* if there is none: the vertices that have none on their own */
    int64_t work;    /* how many deductions the search may make; it takes off those it does */
    double deadline; /* by clock_seconds */
} color_problem;

verdict search_colors(color_problem *problem);

#endif
