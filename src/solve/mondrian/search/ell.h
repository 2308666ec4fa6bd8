/* What peeling leaves of a board: an L, or a rectangle as an L without a notch.
 *
 *     BASE ┌───────────┐      Along each axis, three lines bound it, in this order or mirrored.
 *          │           │      Each line has one edge, and peeling a block off that edge moves
 *    NOTCH │     ┌─────┘      the line toward the inside.
 *      TIP └─────┘
 *        BASE  NOTCH  TIP
 */
#ifndef SOLVE_MONDRIAN_SEARCH_ELL_H
#define SOLVE_MONDRIAN_SEARCH_ELL_H

#include "base/geometry.h"

#include <stdlib.h>

typedef enum axis {
    DOWN,
    ACROSS,
    AXES
} axis;

typedef enum line {
    BASE,
    NOTCH,
    TIP,
    LINES
} line;

typedef struct ell {
    int16_t at[AXES][LINES];
} ell;

/* The edge on a line. It moves along the axis, and so runs along the other. */
typedef struct edge {
    axis moves;
    line on;
} edge;

static inline axis other_axis(axis one)
{
    return one == DOWN ? ACROSS : DOWN;
}

static inline int extent(size sides, axis along)
{
    return along == DOWN ? sides.height : sides.width;
}

static inline ell ell_of_board(size board)
{
    int16_t bottom = (int16_t)board.height;
    int16_t right = (int16_t)board.width;
    return (ell){{{0, bottom, bottom}, {0, right, right}}};
}

static inline bool ell_is_rectangle(const ell *shape)
{
    return shape->at[DOWN][NOTCH] == shape->at[DOWN][TIP];
}

static inline int ell_span(const ell *shape, axis along, line from, line to)
{
    return abs(shape->at[along][to] - shape->at[along][from]);
}

/* The two lines of the other axis between which an edge runs. */
static inline line edge_start(edge side)
{
    return side.on == NOTCH ? NOTCH : BASE;
}

static inline line edge_end(edge side)
{
    return side.on == TIP ? NOTCH : TIP;
}

static inline int edge_length(const ell *shape, edge side)
{
    return ell_span(shape, other_axis(side.moves), edge_start(side), edge_end(side));
}

/* The thickest block that can come off an edge. */
static inline int edge_room(const ell *shape, edge side)
{
    return ell_span(shape, side.moves, BASE, side.on == TIP ? TIP : NOTCH);
}

/* Where an edge's line is once it has moved. */
static inline int16_t edge_moved(const ell *shape, edge side, int thickness)
{
    const int16_t *at = shape->at[side.moves];
    bool rises = (at[BASE] < at[TIP]) == (side.on == BASE);
    return (int16_t)(at[side.on] + (rises ? thickness : -thickness));
}

/* The shape must be a rectangle. */
static inline ell ell_with_notch(ell shape, size notch)
{
    for (axis along = DOWN; along < AXES; along++)
        shape.at[along][NOTCH] = edge_moved(&shape, (edge){along, NOTCH}, extent(notch, along));
    return shape;
}

static inline void swap_lines(int16_t *at, line a, line b)
{
    int16_t held = at[a];
    at[a] = at[b];
    at[b] = held;
}

static inline ell ell_peeled(ell shape, edge side, int thickness)
{
    int16_t *moving = shape.at[side.moves];
    int16_t *still = shape.at[other_axis(side.moves)];
    bool passes_notch = side.on == TIP && thickness > ell_span(&shape, side.moves, NOTCH, TIP);
    moving[side.on] = edge_moved(&shape, side, thickness);
    if (passes_notch) {
        swap_lines(moving, NOTCH, TIP);
        swap_lines(still, BASE, TIP);
    }
    if (moving[NOTCH] == moving[BASE]) {
        moving[NOTCH] = moving[TIP];
        still[TIP] = still[NOTCH];
    } else if (moving[NOTCH] == moving[TIP]) {
        still[NOTCH] = still[TIP];
    }
    return shape;
}

static inline cell ell_notch_corner(const ell *shape)
{
    return (cell){min_int(shape->at[DOWN][NOTCH], shape->at[DOWN][TIP]),
                  min_int(shape->at[ACROSS][NOTCH], shape->at[ACROSS][TIP])};
}

/* The top left corner of the block that comes off an edge. */
static inline cell edge_corner(const ell *shape, edge side, int thickness)
{
    const int16_t *still = shape->at[other_axis(side.moves)];
    int near = min_int(shape->at[side.moves][side.on], edge_moved(shape, side, thickness));
    int start = min_int(still[edge_start(side)], still[edge_end(side)]);
    return side.moves == DOWN ? (cell){near, start} : (cell){start, near};
}

#endif
