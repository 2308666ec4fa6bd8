/* Sets of shapes that are placed in one search. Sets that are listed one after another share most
 * of their shapes, and so most of the work of ruling them out. */
#ifndef SOLVE_MONDRIAN_PROOF_GROUP_H
#define SOLVE_MONDRIAN_PROOF_GROUP_H

#include "solve/mondrian/problem.h"

enum {
    WORD_BITS = 64,
    MAX_LAYOUT_TILES = WORD_BITS,
    TURNS = 2,
    MAX_POSES = WORD_BITS /* a pose is a shape in one turn */
};

/* A Mondrian board as the proof holds it. */
typedef struct layout {
    int count;
    rect boxes[MAX_LAYOUT_TILES];
} layout;

/* Where finished layouts go. `take` returns false to end the search. */
typedef struct layout_sink {
    bool (*take)(void *closure, const layout *found);
    void *closure;
} layout_sink;

static inline uint64_t bit_at(int index)
{
    return (uint64_t)1 << index;
}

/* The index of the lowest bit of a word that is not 0. */
static inline int lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

static inline int highest_bit(uint64_t bits)
{
    return WORD_BITS - 1 - __builtin_clzll(bits);
}

/* The sums that some sides can make are the bits of a word. A sum past it counts as possible. */
static inline uint64_t sums_plus(uint64_t sums, int side)
{
    return side < WORD_BITS ? sums << side : 0;
}

static inline bool sums_allow(uint64_t sums, int total)
{
    return total >= WORD_BITS || (sums >> total & 1);
}

/* One bit for each set of a group. */
typedef uint64_t set_mask;

typedef struct group_shape {
    size sides[TURNS];
    set_mask in_sets;         /* the sets that have this shape */
    set_mask allowing[TURNS]; /* those of them in which it may take a turn */
} group_shape;

/* With only its board filled in, it is empty. The areas of each set add up to the board's. */
typedef struct set_group {
    size board;
    set_mask sets;
    int tile_count; /* of each set */
    int pose_count;
    int shape_count;
    group_shape shapes[MAX_POSES];
} set_group;

/* Adds a set, given as indexes into the list. False, with no change, when there is no room.
 */
bool group_add(set_group *group, const shape_list *list, const int *chosen, int count);

/* Forbids a shape's turn in some sets, and drops those that allow it no other. */
void group_forbid(set_group *group, int shape, int turn, set_mask sets);

/* Forbids each turn in which the other tiles cannot fill up a row or a column through the tile. */
void group_screen(set_group *group);

#endif
