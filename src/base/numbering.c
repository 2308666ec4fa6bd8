#include "base/numbering.h"

#include "base/memory.h"
#include "base/random.h"

static keyed *find_slot(const numbering *keys, uint64_t key)
{
    size_t at = scramble(key) & (keys->capacity - 1);
    while (keys->slots[at].index != 0 && keys->slots[at].key != key)
        at = (at + 1) & (keys->capacity - 1);
    return &keys->slots[at];
}

static bool grow(numbering *keys)
{
    numbering larger = {.capacity = keys->capacity > 0 ? 2 * keys->capacity : 32,
                        .count = keys->count};
    larger.slots = allocate(larger.capacity, sizeof(keyed));
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < keys->capacity; i++)
        if (keys->slots[i].index != 0)
            *find_slot(&larger, keys->slots[i].key) = keys->slots[i];
    free(keys->slots);
    *keys = larger;
    return true;
}

uint32_t number_of(numbering *keys, uint64_t key)
{
    keys->failed = keys->failed || (2 * (size_t)keys->count >= keys->capacity && !grow(keys));
    if (keys->failed)
        return 0;
    keyed *slot = find_slot(keys, key);
    if (slot->index == 0)
        *slot = (keyed){key, ++keys->count};
    return slot->index - 1;
}

void numbering_release(numbering *keys)
{
    free(keys->slots);
    *keys = (numbering){0};
}
