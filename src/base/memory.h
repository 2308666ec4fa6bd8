/* Allocation that checks its arithmetic, arrays that grow, and reference counts. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed room for `count` items. NULL always means failure, also when `count` is 0. */
void *allocate(size_t count, size_t item_size);

/* A terminated copy of `length` bytes, or NULL. */
char *copy_text(const char *text, size_t length);

/* The same for a whole string. */
char *copy_string(const char *text);

/* A growing array. Zeroed, it is empty. Release its items with free(). */
#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type takes none */                   \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

/* Makes room for `needed` items in all. False when memory runs out; the array is then unchanged. */
#define ARRAY_RESERVE(array, needed)                                                               \
    ((needed) <= (array)->capacity                                                                 \
     || array_grow(&(array)->items, &(array)->capacity, (needed), sizeof((array)->items[0])))

/* Appends an item. False when memory runs out. */
#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, (array)->count + 1)                                                      \
     && ((array)->items[(array)->count] = (__VA_ARGS__), (array)->count++, true))

bool array_grow(void *items_address, size_t *capacity, size_t needed, size_t item_size);

/* For an immutable value that threads share. Zeroed, it counts one reference: the maker's. */
typedef struct refcount {
    atomic_size_t others;
} refcount;

/* Adds a reference, and returns the value. The count is no part of that, so both may be const. */
static inline void *retain(const void *value, const refcount *count)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    atomic_fetch_add((atomic_size_t *)(uintptr_t)&count->others, 1);
    return (void *)(uintptr_t)value; /* NOLINT(performance-no-int-to-ptr) */
}

/* Drops a reference. True for the last one, whose owner must free the value. */
static inline bool release_last(refcount *count)
{
    return atomic_fetch_sub(&count->others, 1) == 0;
}

#endif
