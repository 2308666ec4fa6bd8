#include "base/sort.h"

#include <string.h>

enum {
    FEW = 64,
    DIGIT_BITS = 11,
    DIGIT_VALUES = 1 << DIGIT_BITS
};

static void sort_by_insertion(keyed *items, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        keyed item = items[i];
        size_t place = i;
        for (; place > 0 && items[place - 1].key > item.key; place--)
            items[place] = items[place - 1];
        items[place] = item;
    }
}

static void sort_by_digit(const keyed *from, keyed *to, size_t count, int shift)
{
    size_t starts[DIGIT_VALUES + 1] = {0};
    for (size_t i = 0; i < count; i++)
        starts[(from[i].key >> shift) % DIGIT_VALUES + 1]++;
    for (size_t digit = 1; digit < DIGIT_VALUES; digit++)
        starts[digit] += starts[digit - 1];
    for (size_t i = 0; i < count; i++)
        to[starts[(from[i].key >> shift) % DIGIT_VALUES]++] = from[i];
}

/* A radix sort from the lowest digit up, which skips the bits that all keys share. */
bool sort_keyed(keyed *items, size_t count)
{
    if (count <= FEW) {
        sort_by_insertion(items, count);
        return true;
    }
    uint64_t varying = 0;
    bool sorted = true;
    for (size_t i = 1; i < count; i++) {
        varying |= items[i].key ^ items[0].key;
        sorted = sorted && items[i - 1].key <= items[i].key;
    }
    if (sorted)
        return true;
    keyed *spare = allocate(count, sizeof *spare);
    if (!spare)
        return false;
    keyed *current = items;
    for (int shift = 0; shift < 64 && varying >> shift != 0; shift += DIGIT_BITS) {
        shift += __builtin_ctzll(varying >> shift);
        keyed *other = current == items ? spare : items;
        sort_by_digit(current, other, count, shift);
        current = other;
    }
    if (current != items)
        memcpy(items, current, count * sizeof *items);
    free(spare);
    return true;
}

void heap_push(heap *heap, keyed item)
{
    keyed *items = heap->items;
    size_t place = heap->count++;
    for (; place > 0 && items[(place - 1) / 2].key > item.key; place = (place - 1) / 2)
        items[place] = items[(place - 1) / 2];
    items[place] = item;
}

keyed heap_pop(heap *heap)
{
    keyed *items = heap->items;
    keyed top = items[0];
    keyed last = items[--heap->count];
    size_t place = 0;
    for (size_t child = 1; child < heap->count; place = child, child = 2 * child + 1) {
        child += child + 1 < heap->count && items[child + 1].key < items[child].key;
        if (items[child].key >= last.key)
            break;
        items[place] = items[child];
    }
    items[place] = last;
    return top;
}
