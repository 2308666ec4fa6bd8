#include "base/heap.h"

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
