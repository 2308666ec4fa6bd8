/* Ordering by 64-bit keys: a sort and a heap. */
#ifndef BASE_SORT_H
#define BASE_SORT_H

#include "base/memory.h"

typedef struct keyed {
    uint64_t key;
    uint32_t index; /* of the thing that the key stands for */
} keyed;

/* A key that orders by `major`, then by `minor`. Neither may be negative. */
static inline uint64_t pair_key(int major, int minor)
{
    return (uint64_t)major << 32 | (uint32_t)minor;
}

/* It is stable, and takes linear time. False when memory runs out. */
bool sort_keyed(keyed *items, size_t count);

/* A binary heap with the least key on top. */
typedef ARRAY(keyed) heap;

/* The room must be reserved, so that this cannot fail. */
void heap_push(heap *heap, keyed item);

/* The heap must not be empty. */
keyed heap_pop(heap *heap);

#endif
