/* A binary heap with the least key on top. */
#ifndef BASE_HEAP_H
#define BASE_HEAP_H

#include "base/memory.h"
#include "base/sort.h"

typedef ARRAY(keyed) heap;

/* The room must be reserved, so that this cannot fail. */
void heap_push(heap *heap, keyed item);

/* The heap must not be empty. */
keyed heap_pop(heap *heap);

#endif
