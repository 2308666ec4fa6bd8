/* Numbering distinct keys from 0, in the order in which they are first seen. */
#ifndef BASE_NUMBERING_H
#define BASE_NUMBERING_H

#include "base/sort.h"

/* Zeroed, it is empty. A failed allocation sticks, so callers check once, at the end. */
typedef struct numbering {
    keyed *slots; /* the index is the key's number plus 1, or 0 in a free slot */
    size_t capacity;
    uint32_t count;
    bool failed;
} numbering;

static inline keyed *numbering_slot(const numbering *keys, uint64_t key)
{
    size_t at = (size_t)((key ^ key >> 32) * 0x9E3779B97F4A7C15U >> 32) & (keys->capacity - 1);
    while (keys->slots[at].index != 0 && keys->slots[at].key != key)
        at = (at + 1) & (keys->capacity - 1);
    return &keys->slots[at];
}

uint32_t number_new_key(numbering *keys, uint64_t key);

/* The number of a key. A new key gets the count, which then grows; or 0 if memory runs out. */
static inline uint32_t number_of(numbering *keys, uint64_t key)
{
    uint32_t known = keys->count > 0 ? numbering_slot(keys, key)->index : 0;
    return known > 0 ? known - 1 : number_new_key(keys, key);
}

void numbering_release(numbering *keys);

#endif
