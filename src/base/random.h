/* Hashing and seeded random numbers (SplitMix64), the same on every platform. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

/* Set the state to the seed. */
typedef struct random_source {
    uint64_t state;
} random_source;

/* Spreads every bit of a number over all 64. */
static inline uint64_t scramble(uint64_t value)
{
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
    value = (value ^ value >> 27) * 0x94D049BB133111EBU;
    return value ^ value >> 31;
}

/* FNV-1a. To hash several pieces, pass each result as the next start. */
static inline uint64_t hash_bytes(uint64_t start, const void *data, size_t length)
{
    const unsigned char *bytes = data;
    uint64_t hash = start ^ 0xCBF29CE484222325U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ bytes[i]) * 0x100000001B3U;
    return scramble(hash);
}

static inline uint64_t random_next(random_source *source)
{
    source->state += 0x9E3779B97F4A7C15U;
    return scramble(source->state);
}

/* A number from 0 to bound - 1. */
static inline uint32_t random_below(random_source *source, uint32_t bound)
{
    return (uint32_t)((random_next(source) >> 32) * bound >> 32);
}

/* A real number from `least` to `most`. */
static inline double random_real(random_source *source, double least, double most)
{
    return least + (most - least) * random_below(source, UINT32_MAX) / UINT32_MAX;
}

#endif
