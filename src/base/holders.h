/* Counting those who share an immutable value, on any threads. */
#ifndef BASE_HOLDERS_H
#define BASE_HOLDERS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* Zeroed, it counts one holder: the maker. */
typedef struct holders {
    atomic_size_t others;
} holders;

/* The count is no part of the value, so it may change through a pointer to const. */
static inline atomic_size_t *holders_count(const holders *count)
{
    return (atomic_size_t *)(uintptr_t)&count->others; /* NOLINT(performance-no-int-to-ptr) */
}

/* Adds a holder of a value, and returns the value for that holder to free. */
static inline void *hold(const void *value, const holders *count)
{
    atomic_fetch_add(holders_count(count), 1);
    return (void *)(uintptr_t)value; /* NOLINT(performance-no-int-to-ptr) */
}

/* Drops a holder. True for the last one, who must free the value. */
static inline bool let_go(holders *count)
{
    return atomic_fetch_sub(&count->others, 1) == 0;
}

#endif
