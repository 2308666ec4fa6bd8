/* 128-bit hashes that are equal on every platform, and a hash map. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/sort.h"

#include <mondrian/tiling.h>

/* Zeroed, it is the hash of nothing. */
typedef mondrian_fingerprint hash;

void hash_number(hash *sum, int64_t number);
void hash_data(hash *sum, const void *data, size_t length);

/* NULL counts as empty. */
void hash_text(hash *sum, const char *text);

static inline hash hash_of_text(const char *text)
{
    hash sum = {{0}};
    hash_text(&sum, text);
    return sum;
}

typedef struct hash_slot {
    uint64_t key;
    uint32_t more_key;
    uint32_t value; /* plus 1, or 0 in a free slot */
} hash_slot;

/* It keeps 96 bits of a key. Zeroed, it is empty. A failed allocation sticks, so callers check
 * once, at the end. */
typedef struct hash_map {
    hash_slot *slots;
    size_t capacity;
    uint32_t count;
    bool failed;
} hash_map;

/* The slot that has a key, or the free one where it belongs. */
static inline hash_slot *hash_map_slot(const hash_map *map, uint64_t key, uint32_t more_key)
{
    for (size_t at = (size_t)((key ^ key >> 32) * 0x9E3779B97F4A7C15U >> 32);; at++) {
        hash_slot *slot = &map->slots[at & (map->capacity - 1)];
        if (slot->value == 0 || (slot->key == key && slot->more_key == more_key))
            return slot;
    }
}

/* The value of a key. A new key gets `fresh`; or 0 if memory runs out. */
uint32_t hash_map_put(hash_map *map, hash key, uint32_t fresh);

/* Numbers distinct keys from 0, in the order in which they are first seen. */
static inline uint32_t hash_map_index(hash_map *map, uint64_t key)
{
    uint32_t known = map->count > 0 ? hash_map_slot(map, key, 0)->value : 0;
    return known > 0 ? known - 1 : hash_map_put(map, (hash){{key, 0}}, map->count);
}

/* These use it as a set. Adding is false for a key that it had already. */
bool hash_map_has(const hash_map *map, hash key);
bool hash_map_add(hash_map *map, hash key);

void hash_map_release(hash_map *map);

#endif
