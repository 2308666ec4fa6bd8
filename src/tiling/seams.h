/* Where pieces meet: the lines to draw, and which tiles touch. */
#ifndef TILING_SEAMS_H
#define TILING_SEAMS_H

#include "base/graph.h"
#include "tiling/tiling.h"

/* A stretch of a grid line. Line i lies just before row i, or column i if it is vertical. */
typedef struct seam {
    bool vertical;
    int line;
    int start;
    int length;
} seam;

typedef ARRAY(seam) seam_list;

/* A stretch with the same two tiles on its sides all along; one side may be NO_TILE. With a length
 * of 0, the two meet at a corner. */
typedef struct contact {
    seam along;
    uint32_t before; /* above, or to the left */
    uint32_t after;
} contact;

typedef bool (*contact_visitor)(void *closure, const contact *contact);

typedef enum touch {
    TOUCH_CORNER,
    TOUCH_EDGE
} touch;

/* Whether a contact is between two different tiles, and makes them touch. */
static inline bool contact_joins_tiles(const contact *contact, touch rule)
{
    return contact->before != NO_TILE && contact->after != NO_TILE
           && contact->before != contact->after
           && (contact->along.length > 0 || rule == TOUCH_CORNER);
}

/* Visits every side of every piece, line by line: first the horizontal lines, then the vertical
 * ones. False when memory runs out, or the visitor returns false. */
bool visit_contacts(const piece *pieces, size_t count, contact_visitor visit, void *closure);

/* Appends the outlines of the pieces' tiles, each stretch once and as long as possible. */
bool find_seams(const piece *pieces, size_t count, seam_list *seams);

/* The graph whose vertices are the tiles, and whose edges join those that touch. */
bool find_touch_graph(const mondrian_tiling *tiling, touch rule, graph *out);

#endif
