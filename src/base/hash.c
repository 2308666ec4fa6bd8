#include "base/hash.h"

#include "base/memory.h"

#include <string.h>

static const uint64_t MULTIPLIERS[] = {0x9E3779B97F4A7C15U, 0xD6E8FEB86659FD93U};

void hash_number(hash *sum, int64_t number)
{
    for (size_t i = 0; i < COUNT_OF(MULTIPLIERS); i++) {
        uint64_t mixed = ((sum->words[i] ^ (uint64_t)number) + 1) * MULTIPLIERS[i];
        mixed = (mixed ^ mixed >> 29) * MULTIPLIERS[i];
        sum->words[i] = mixed ^ mixed >> 32;
    }
}

void hash_data(hash *sum, const void *data, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash_number(sum, ((const unsigned char *)data)[i]);
    hash_number(sum, -1);
}

void hash_text(hash *sum, const char *text)
{
    hash_data(sum, text, text ? strlen(text) : 0);
}

void hash_another(hash *sum, hash other)
{
    hash_number(sum, (int64_t)other.words[0]);
    hash_number(sum, (int64_t)other.words[1]);
}

/* The slot that has a key, or the free one where it belongs. */
static hash *find_slot(const hash_set *set, hash key)
{
    for (size_t place = (size_t)key.words[1];; place++) {
        hash *slot = &set->slots[place & (set->capacity - 1)];
        if (slot->words[0] == 0 || memcmp(slot, &key, sizeof key) == 0)
            return slot;
    }
}

/* A key is well mixed, and never looks like a free slot. */
static hash key_of(hash value)
{
    hash key = {{0}};
    hash_another(&key, value);
    key.words[0] |= 1;
    return key;
}

bool hash_set_has(const hash_set *set, hash wanted)
{
    return set->count > 0 && find_slot(set, key_of(wanted))->words[0] != 0;
}

static bool grow(hash_set *set)
{
    hash_set larger = {.capacity = set->capacity > 0 ? 2 * set->capacity : 16, .count = set->count};
    larger.slots = allocate(larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < set->capacity; i++)
        if (set->slots[i].words[0] != 0)
            *find_slot(&larger, set->slots[i]) = set->slots[i];
    free(set->slots);
    *set = larger;
    return true;
}

bool hash_set_add(hash_set *set, hash fresh)
{
    if (hash_set_has(set, fresh))
        return false;
    set->failed = set->failed || (4 * set->count >= 3 * set->capacity && !grow(set));
    if (!set->failed) {
        *find_slot(set, key_of(fresh)) = key_of(fresh);
        set->count++;
    }
    return true;
}

void hash_set_release(hash_set *set)
{
    free(set->slots);
    *set = (hash_set){0};
}
