/* The rectangles that a Mondrian board could hold, one window of areas at a time. */
#ifndef SOLVE_MONDRIAN_CATALOG_H
#define SOLVE_MONDRIAN_CATALOG_H

#include "base/geometry.h"
#include "base/memory.h"

typedef struct problem {
    size board;
    bool oriented; /* whether turning a rectangle makes it another one */
} problem;

/* Both ends belong to it. */
typedef struct window {
    int smallest;
    int largest;
} window;

/* With only its problem filled in, it is empty. */
typedef struct catalog {
    problem posed;
    window areas;
    /* In order of area, without the board itself. Of rectangles that count as congruent, one is
     * listed, in a turn that fits the board. */
    ARRAY(size) shapes;
} catalog;

/* Replaces the shapes with those of another window. False when memory runs out. */
bool catalog_fill(catalog *stock, window areas);

void catalog_release(catalog *stock);

/* Whether a shape can also lie on the board in its other turn, and is the same shape then. */
bool catalog_can_turn(const catalog *stock, size shape);

static inline int problem_area(problem posed)
{
    return (int)size_area(posed.board);
}

static inline size size_turned(size sides)
{
    return (size){sides.width, sides.height};
}

#endif
