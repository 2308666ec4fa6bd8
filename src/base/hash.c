#include "base/hash.h"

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

static bool grow(hash_map *map)
{
    hash_map larger = {.capacity = map->capacity > 0 ? 2 * map->capacity : 32, .count = map->count};
    larger.slots = allocate(larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].value != 0)
            *hash_map_slot(&larger, map->slots[i].key, map->slots[i].more_key) = map->slots[i];
    free(map->slots);
    *map = larger;
    return true;
}

uint32_t hash_map_put(hash_map *map, hash key, uint32_t fresh)
{
    map->failed = map->failed || (4 * (size_t)map->count >= 3 * map->capacity && !grow(map));
    if (map->failed)
        return 0;
    hash_slot *slot = hash_map_slot(map, key.words[0], (uint32_t)key.words[1]);
    if (slot->value == 0) {
        *slot = (hash_slot){key.words[0], (uint32_t)key.words[1], fresh + 1};
        map->count++;
    }
    return slot->value - 1;
}

bool hash_map_has(const hash_map *map, hash key)
{
    return map->count > 0 && hash_map_slot(map, key.words[0], (uint32_t)key.words[1])->value != 0;
}

bool hash_map_add(hash_map *map, hash key)
{
    uint32_t fresh = map->count;
    return hash_map_put(map, key, fresh) == fresh || map->failed;
}

void hash_map_release(hash_map *map)
{
    free(map->slots);
    *map = (hash_map){0};
}
