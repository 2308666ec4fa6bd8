/* Keeping layouts, putting them in order, and weeding out copies. */
#include "solve/mondrian/proof/finds.h"

#include "base/sort.h"
#include "tiling/from_rects.h"

#include <string.h>

bool finds_add(finds *found, const layout *tiles, uint64_t task)
{
    size_t first = found->boxes.count;
    if (!ARRAY_RESERVE(&found->boxes, first + (size_t)tiles->count)
        || !ARRAY_PUSH(&found->list, (find){task, first, tiles->count}))
        return false;
    for (int i = 0; i < tiles->count; i++)
        found->boxes.items[found->boxes.count++] = tiles->boxes[i];
    return true;
}

void finds_clear(finds *found)
{
    found->list.count = 0;
    found->boxes.count = 0;
}

void finds_release(finds *found)
{
    free(found->list.items);
    free(found->boxes.items);
}

static mondrian_tiling *tiling_of_find(const finds *found, size_t index, size board,
                                       mondrian_error *error)
{
    find entry = found->list.items[index];
    labeled_rect rects[MAX_LAYOUT_TILES];
    for (int i = 0; i < entry.box_count; i++)
        rects[i] = (labeled_rect){.box = found->boxes.items[entry.first_box + (size_t)i]};
    return tiling_from_rects(board, rects, (size_t)entry.box_count, error);
}

/* A hash table that is never more than half full. */
typedef struct seen_boards {
    struct seen_slot {
        mondrian_fingerprint print;
        bool is_used;
    } * slots;
    size_t slot_count;
} seen_boards;

/* Notes a fingerprint, and says whether it is new. */
static bool note_board(seen_boards *seen, mondrian_fingerprint print)
{
    size_t at = (size_t)(print.words[0] % seen->slot_count);
    for (; seen->slots[at].is_used; at = (at + 1) % seen->slot_count)
        if (memcmp(&seen->slots[at].print, &print, sizeof print) == 0)
            return false;
    seen->slots[at] = (struct seen_slot){print, true};
    return true;
}

/* Takes over the tiling, which is NULL if it could not be made. */
static bool deliver_if_new(mondrian_tiling *tiling, seen_boards *seen, mondrian_solution *solution,
                           mondrian_error *error)
{
    mondrian_fingerprint print;
    bool ok = tiling && mondrian_tiling_fingerprint(tiling, &print, error);
    if (ok && note_board(seen, print))
        return solution_take(solution, tiling, error);
    mondrian_tiling_free(tiling);
    return ok;
}

bool finds_deliver(const finds *found, size board, watch *timer, mondrian_solution *solution,
                   mondrian_error *error)
{
    size_t count = found->list.count;
    keyed *order = allocate(count, sizeof *order);
    seen_boards seen = {allocate(2 * count, sizeof *seen.slots), 2 * count};
    for (size_t i = 0; order && i < count; i++)
        order[i] = (keyed){found->list.items[i].task, (uint32_t)i};
    bool ok = (order && seen.slots && sort_keyed(order, count)) || fail_memory(error);
    for (size_t i = 0; ok && i < count && (i == 0 || watch_allows_more(timer)); i++)
        ok = deliver_if_new(tiling_of_find(found, order[i].index, board, error), &seen, solution,
                            error);
    free(order);
    free(seen.slots);
    return ok;
}
