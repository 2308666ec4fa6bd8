/* A stable sort by 64-bit keys, in linear time. */
#ifndef BASE_SORT_H
#define BASE_SORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct keyed {
    uint64_t key;
    uint32_t index; /* of the thing that the key stands for */
} keyed;

/* A key that orders by `major`, then by `minor`. Neither may be negative. */
static inline uint64_t pair_key(int major, int minor)
{
    return (uint64_t)major << 32 | (uint32_t)minor;
}

/* False when memory runs out. */
bool sort_keyed(keyed *items, size_t count);

#endif
