/* 128-bit hashes that are equal on every platform, and sets of them. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <mondrian/tiling.h>

/* Zeroed, it is the hash of nothing. */
typedef mondrian_fingerprint hash;

void hash_number(hash *sum, int64_t number);
void hash_data(hash *sum, const void *data, size_t length);

/* NULL counts as empty. */
void hash_text(hash *sum, const char *text);
void hash_another(hash *sum, hash other);

static inline hash hash_of_text(const char *text)
{
    hash sum = {{0}};
    hash_text(&sum, text);
    return sum;
}

/* Zeroed, it is empty. A failed allocation sticks, so callers check once, at the end. */
typedef struct hash_set {
    hash *slots; /* a free one is zero */
    size_t capacity;
    size_t count;
    bool failed;
} hash_set;

bool hash_set_has(const hash_set *set, hash wanted);

/* False if the set had it already. */
bool hash_set_add(hash_set *set, hash fresh);

void hash_set_release(hash_set *set);

#endif
