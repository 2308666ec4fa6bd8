/* Allocation that checks its arithmetic, and arrays that grow. Release both with free(). */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed room for `count` items. NULL always means failure, also when `count` is 0. */
void *allocate(size_t count, size_t item_size);

/* A terminated copy of `length` bytes, or NULL. */
char *copy_text(const char *text, size_t length);

/* A growing array. Zeroed, it is empty. */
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

#endif
