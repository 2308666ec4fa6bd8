/* Sets of numbers below 64, such as the colors that a vertex may take. */
#ifndef COLOR_BIT_SET_H
#define COLOR_BIT_SET_H

#include "base/random.h"

#include <stdbool.h>

enum {
    BIT_SET_SIZE = 64
};

typedef uint64_t bit_set;

static inline bit_set only_bit(int number)
{
    return (bit_set)1 << number;
}

static inline bit_set bits_below(int count)
{
    return count < BIT_SET_SIZE ? only_bit(count) - 1 : UINT64_MAX;
}

static inline bit_set without_lowest_bit(bit_set set)
{
    return set & (set - 1);
}

static inline bool has_several_bits(bit_set set)
{
    return without_lowest_bit(set) != 0;
}

static inline int count_bits(bit_set set)
{
    int count = 0;
    for (; set; set = without_lowest_bit(set))
        count++;
    return count;
}

/* The set must not be empty. */
static inline int lowest_bit(bit_set set)
{
    return __builtin_ctzll(set);
}

/* The set must not be empty. */
static inline int random_bit(bit_set set, random_source *random)
{
    for (uint32_t skips = random_below(random, (uint32_t)count_bits(set)); skips > 0; skips--)
        set = without_lowest_bit(set);
    return lowest_bit(set);
}

#endif
