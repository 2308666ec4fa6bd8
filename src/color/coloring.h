/* A coloring, and the evidence that it needs its colors. */
#ifndef COLOR_COLORING_H
#define COLOR_COLORING_H

#include "base/graph.h"

typedef enum witness_kind {
    WITNESS_CLIQUE,
    WITNESS_ODD_WHEEL, /* the hub comes first, then the rim in order */
    WITNESS_SEARCH
} witness_kind;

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

#endif
