/* Sets of shapes that are packed in one search. Sets that are listed one after another share most
 * of their shapes, and so most of the work of ruling them out. */
#ifndef SOLVE_MONDRIAN_PROOF_BATCH_H
#define SOLVE_MONDRIAN_PROOF_BATCH_H

#include "solve/mondrian/catalog.h"
#include "solve/mondrian/proof/layout.h"

enum {
    TURNS = 2,
    MAX_POSES = WORD_BITS /* a pose is a shape in one turn */
};

/* One bit for each set of a batch. */
typedef uint64_t set_mask;

typedef struct batch_shape {
    size sides[TURNS];
    set_mask holders;         /* the sets that have this shape */
    set_mask allowing[TURNS]; /* those of them in which it may take a turn */
} batch_shape;

/* With only its board filled in, it is empty. The areas of each set add up to the board's. */
typedef struct batch {
    size board;
    set_mask sets;
    int tile_count; /* of each set */
    int pose_count;
    int shape_count;
    batch_shape shapes[MAX_POSES];
} batch;

/* Adds a set, given as indexes into the catalog. False, with no change, when there is no room. */
bool batch_add(batch *group, const catalog *stock, const int *chosen, int count);

/* Forbids a shape's turn in some sets, and drops those that allow it no other. */
void batch_forbid(batch *group, int shape, int turn, set_mask sets);

/* Forbids each turn in which the other tiles cannot fill up a row or a column through the tile. */
void batch_screen(batch *group);

#endif
