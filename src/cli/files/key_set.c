#include "cli/files/key_set.h"

#include <stdlib.h>

static const uint64_t MULTIPLIERS[] = {0x9E3779B97F4A7C15U, 0xD6E8FEB86659FD93U};

key key_of_text(const char *text)
{
    key hash = {{1, 2}};
    for (; *text; text++)
        for (size_t i = 0; i < 2; i++) {
            uint64_t mixed = (hash.words[i] ^ (unsigned char)*text) * MULTIPLIERS[i];
            hash.words[i] = mixed ^ mixed >> 29;
        }
    return hash;
}

static bool is_zero(key value)
{
    return value.words[0] == 0 && value.words[1] == 0;
}

/* The slot that has the key, or the free one where it belongs. */
static key *find_slot(const key_set *set, key wanted)
{
    size_t place =
        (size_t)((wanted.words[0] * MULTIPLIERS[0] + wanted.words[1] * MULTIPLIERS[1]) >> 24);
    for (;; place++) {
        key *slot = &set->slots[place & (set->capacity - 1)];
        if (is_zero(*slot)
            || (slot->words[0] == wanted.words[0] && slot->words[1] == wanted.words[1]))
            return slot;
    }
}

bool key_set_has(const key_set *set, key wanted)
{
    return is_zero(wanted) ? set->has_zero : set->capacity > 0 && !is_zero(*find_slot(set, wanted));
}

static bool grow(key_set *set)
{
    key_set larger = *set;
    larger.capacity = set->capacity > 0 ? 2 * set->capacity : 16;
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < set->capacity; i++)
        if (!is_zero(set->slots[i]))
            *find_slot(&larger, set->slots[i]) = set->slots[i];
    free(set->slots);
    *set = larger;
    return true;
}

insertion key_set_add(key_set *set, key fresh)
{
    if (key_set_has(set, fresh))
        return KEY_PRESENT;
    if (4 * set->count >= 3 * set->capacity && !grow(set))
        return KEY_NO_MEMORY;
    *find_slot(set, fresh) = fresh;
    set->has_zero |= is_zero(fresh);
    set->count++;
    return KEY_ADDED;
}

void key_set_release(key_set *set)
{
    free(set->slots);
    *set = (key_set){0};
}
