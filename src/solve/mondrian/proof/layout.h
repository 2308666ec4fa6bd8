/* A Mondrian board as the proof holds it, and the words of bits that the proof computes with. */
#ifndef SOLVE_MONDRIAN_PROOF_LAYOUT_H
#define SOLVE_MONDRIAN_PROOF_LAYOUT_H

#include "base/geometry.h"

enum {
    WORD_BITS = 64,
    MAX_LAYOUT_TILES = WORD_BITS
};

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

#endif
