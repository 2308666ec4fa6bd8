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

/* The number of a key. A new key gets the count, which then grows. After a failure it is 0. */
uint32_t number_of(numbering *keys, uint64_t key);

void numbering_release(numbering *keys);

#endif
