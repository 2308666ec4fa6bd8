/* Keeping layouts, putting them in order, and weeding out copies. */
#include "solve/mondrian/proof/results.h"

#include "base/hash.h"
#include "base/sort.h"
#include "tiling/from_rects.h"

bool results_add(results *found, const layout *tiles, uint64_t task)
{
    size_t first = found->boxes.count;
    if (!ARRAY_RESERVE(&found->boxes, first + (size_t)tiles->count)
        || !ARRAY_PUSH(&found->list, (result){task, first, tiles->count}))
        return false;
    for (int i = 0; i < tiles->count; i++)
        found->boxes.items[found->boxes.count++] = tiles->boxes[i];
    return true;
}

void results_release(results *found)
{
    free(found->list.items);
    free(found->boxes.items);
}

static mondrian_tiling *tiling_of_result(const results *found, size_t index, size board,
                                         mondrian_error *error)
{
    result entry = found->list.items[index];
    labeled_rect rects[MAX_LAYOUT_TILES];
    for (int i = 0; i < entry.box_count; i++)
        rects[i] = (labeled_rect){.box = found->boxes.items[entry.first_box + (size_t)i]};
    return tiling_from_rects(board, rects, (size_t)entry.box_count, error);
}

/* Takes over the tiling, which is NULL if it could not be made. */
static bool deliver_if_new(mondrian_tiling *tiling, hash_map *seen, mondrian_solution *solution,
                           mondrian_error *error)
{
    mondrian_fingerprint print;
    bool ok = tiling && mondrian_tiling_fingerprint(tiling, &print, error);
    if (ok && hash_map_add(seen, print))
        return solution_take(solution, tiling, error);
    mondrian_tiling_free(tiling);
    return ok;
}

bool results_deliver(const results *found, size board, monitor *run, mondrian_solution *solution,
                     mondrian_error *error)
{
    size_t count = found->list.count;
    keyed *order = allocate(count, sizeof *order);
    hash_map seen = {0};
    for (size_t i = 0; order && i < count; i++)
        order[i] = (keyed){found->list.items[i].task, (uint32_t)i};
    bool ok = (order && sort_keyed(order, count)) || fail_memory(error);
    for (size_t i = 0; ok && i < count && (i == 0 || monitor_allows_more(run)); i++)
        ok = deliver_if_new(tiling_of_result(found, order[i].index, board, error), &seen, solution,
                            error);
    ok = ok && (!seen.failed || fail_memory(error));
    free(order);
    hash_map_release(&seen);
    return ok;
}
