/* A set of 128-bit keys: fingerprints of boards, identities of files, or hashes of names. */
#ifndef CLI_FILES_KEY_SET_H
#define CLI_FILES_KEY_SET_H

#include <mondrian/tiling.h>

typedef mondrian_fingerprint key;

/* Zeroed, it is empty. */
typedef struct key_set {
    key *slots;
    size_t capacity;
    size_t count;
    bool has_zero; /* the key of all zeros, which marks a free slot */
} key_set;

typedef enum insertion {
    KEY_ADDED,
    KEY_PRESENT,
    KEY_NO_MEMORY
} insertion;

key key_of_text(const char *text);

bool key_set_has(const key_set *set, key wanted);
insertion key_set_add(key_set *set, key fresh);
void key_set_release(key_set *set);

#endif
