#include "base/memory.h"

#include <string.h>

void *allocate(size_t count, size_t item_size)
{
    return calloc(count > 0 ? count : 1, item_size);
}

char *copy_text(const char *text, size_t length)
{
    char *copy = allocate(length + 1, 1);
    if (copy && length > 0)
        memcpy(copy, text, length);
    return copy;
}

char *copy_string(const char *text)
{
    return copy_text(text, strlen(text));
}

bool array_grow(void *items_address, size_t *capacity, size_t needed, size_t item_size)
{
    /* An empty array that asks for several items at once most likely knows its size. */
    size_t grown = *capacity + *capacity / 2 + 32;
    if (grown < needed || (*capacity == 0 && needed > 1))
        grown = needed;
    size_t bytes;
    if (__builtin_mul_overflow(grown, item_size, &bytes))
        return false;

    /* The pointer's own type is unknown here, so it is copied, not cast. */
    void *items;
    memcpy(&items, items_address, sizeof items);
    items = realloc(items, bytes);
    if (!items)
        return false;
    memcpy(items_address, &items, sizeof items);
    *capacity = grown;
    return true;
}
