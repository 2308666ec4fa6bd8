/* The part of a board that is not tiled yet, as a polygon.
 *
 *          0            The edges run clockwise, and each is given by the line that it lies
 *     ┌─────────┐       on: a row for the even edges, and a column for the odd ones. So an edge
 *     │      2  │ 1     runs from the line before it to the line after it. Cutting a block off a
 *   5 │    ┌────┘       whole edge moves that edge's line, and cutting one out of a corner adds
 *     └────┘ 3          two lines. An edge that shrinks to nothing is dropped, with its corners.
 *       4
 */
#ifndef SOLVE_MONDRIAN_SEARCH_OUTLINE_H
#define SOLVE_MONDRIAN_SEARCH_OUTLINE_H

#include "base/geometry.h"

#include <limits.h>

enum {
    RECTANGLE_CORNERS = 4,
    L_CORNERS = 6,
    MAX_CORNERS = 8
};

typedef struct outline {
    int16_t lines[MAX_CORNERS];
    int16_t count;
} outline;

typedef struct outline_edge {
    int line;
    int low; /* its ends, along the other axis */
    int high;
    int inward; /* 1 or -1: the side of the line on which the polygon lies */
} outline_edge;

static inline outline outline_of_board(size board)
{
    return (outline){{0, (int16_t)board.width, (int16_t)board.height, 0}, RECTANGLE_CORNERS};
}

static inline int edge_after(const outline *shape, int index)
{
    return index + 1 < shape->count ? index + 1 : 0;
}

static inline void outline_list_edges(const outline *shape, outline_edge *edges)
{
    int from = shape->lines[shape->count - 1];
    for (int i = 0; i < shape->count; from = shape->lines[i++]) {
        int to = shape->lines[edge_after(shape, i)];
        edges[i] = (outline_edge){shape->lines[i], min_int(from, to), max_int(from, to),
                                  (from < to) == (i % 2 == 0) ? 1 : -1};
    }
}

/* How far a segment on the line of an edge can move inward before it meets an opposite edge. */
static inline int room_before(const outline_edge *edges, int count, int index, int low, int high)
{
    int room = INT_MAX;
    for (int i = index % 2; i < count; i += 2) {
        int distance = (edges[i].line - edges[index].line) * edges[index].inward;
        bool blocks = (edges[i].inward != edges[index].inward) & (distance >= 0)
                      & (edges[i].low < high) & (low < edges[i].high);
        room = min_int(room, blocks ? distance : INT_MAX);
    }
    return room;
}

/* Drops the edges without length. Their neighbors lie on one line, and become one edge. */
static inline void outline_simplify(outline *shape)
{
    for (int i = 0; i < shape->count && shape->count > RECTANGLE_CORNERS; i++) {
        int empty = edge_after(shape, i);
        if (shape->lines[i] != shape->lines[edge_after(shape, empty)])
            continue;
        shape->count -= 2;
        for (int kept = empty; kept < shape->count; kept++)
            shape->lines[kept] = shape->lines[kept + 2];
        i = -1;
    }
}

/* Cuts out the corner at the end of an edge, up to a line parallel to it and one across. */
static inline outline outline_notched(outline shape, int index, int parallel, int across)
{
    for (int i = shape.count - 1; i > index; i--)
        shape.lines[i + 2] = shape.lines[i];
    shape.lines[index + 1] = (int16_t)across;
    shape.lines[index + 2] = (int16_t)parallel;
    shape.count += 2;
    return shape;
}

#endif
