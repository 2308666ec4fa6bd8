/* What the search and the proof share: a problem, and the rectangles that its board could hold. */
#ifndef SOLVE_MONDRIAN_PROBLEM_H
#define SOLVE_MONDRIAN_PROBLEM_H

#include "base/geometry.h"
#include "base/memory.h"

typedef struct problem {
    size board;
    bool oriented; /* whether turning a rectangle makes it another one */
} problem;

/* How a long computation asks whether it is still wanted. Once refused, it stays so. */
typedef struct cancel_check {
    bool (*may_continue)(void *closure);
    void *closure;
} cancel_check;

/* Both ends belong to it. */
typedef struct area_bounds {
    int smallest;
    int largest;
} area_bounds;

/* The rectangles of one range of areas. With only its problem filled in, it is empty.
 * Its owner frees the items. */
typedef struct shape_list {
    problem posed;
    area_bounds areas;
    /* In order of area, without the board itself. Of rectangles that count as congruent, one is
     * listed, in a turn that fits the board. */
    ARRAY(size) shapes;
} shape_list;

/* Replaces the shapes with those of another range. False when memory runs out. */
bool shape_list_fill(shape_list *list, area_bounds areas);

/* Whether a shape can also lie on the board in its other turn, and is the same shape then. */
bool can_turn(const shape_list *list, size shape);

static inline int problem_area(problem posed)
{
    return (int)size_area(posed.board);
}

static inline size size_turned(size sides)
{
    return (size){sides.width, sides.height};
}

#endif
