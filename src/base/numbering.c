#include "base/numbering.h"

#include "base/memory.h"

static bool grow(numbering *keys)
{
    numbering larger = {.capacity = keys->capacity > 0 ? 2 * keys->capacity : 32,
                        .count = keys->count};
    larger.slots = allocate(larger.capacity, sizeof(keyed));
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < keys->capacity; i++)
        if (keys->slots[i].index != 0)
            *numbering_slot(&larger, keys->slots[i].key) = keys->slots[i];
    free(keys->slots);
    *keys = larger;
    return true;
}

uint32_t number_new_key(numbering *keys, uint64_t key)
{
    keys->failed = keys->failed || (2 * (size_t)keys->count >= keys->capacity && !grow(keys));
    if (keys->failed)
        return 0;
    *numbering_slot(keys, key) = (keyed){key, ++keys->count};
    return keys->count - 1;
}

void numbering_release(numbering *keys)
{
    free(keys->slots);
    *keys = (numbering){0};
}
