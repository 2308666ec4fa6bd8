/* The rules that forbid two tiles to share something: a label, or a size. */
#include "base/random.h"
#include "base/sort.h"
#include "rules/checks.h"

#include <string.h>

/* A trait that two tiles must not share. Tiles that share it have equal keys; `is_shared` has the
 * last word where the key is only a hash, and is NULL otherwise. */
typedef struct trait {
    uint64_t (*key)(const mondrian_tiling *tiling, uint32_t index);
    bool (*is_shared)(const mondrian_tiling *tiling, uint32_t a, uint32_t b);
    void (*complain)(const mondrian_tiling *tiling, uint32_t later, uint32_t first,
                     diagnostics *found);
} trait;

/* For each tile, the first one with the same trait, which may be itself. */
static void find_firsts(const mondrian_tiling *tiling, const trait *trait, const keyed *order,
                        uint32_t *firsts)
{
    size_t start = 0;
    for (size_t i = 0; i < tiling->tiles.count; i++) {
        if (order[i].key != order[start].key)
            start = i;
        size_t first = start;
        while (first < i && trait->is_shared
               && !trait->is_shared(tiling, order[first].index, order[i].index))
            first++;
        firsts[order[i].index] = order[first].index;
    }
}

static void forbid_repeats(const mondrian_tiling *tiling, const trait *trait, diagnostics *found)
{
    uint32_t count = (uint32_t)tiling->tiles.count;
    keyed *order = allocate(count, sizeof *order);
    uint32_t *firsts = allocate(count, sizeof *firsts);
    for (uint32_t i = 0; order && i < count; i++)
        order[i] = (keyed){trait->key(tiling, i), i};
    if (order && firsts && sort_keyed(order, count)) {
        find_firsts(tiling, trait, order, firsts);
        for (uint32_t i = 0; i < count; i++)
            if (firsts[i] != i)
                trait->complain(tiling, i, firsts[i], found);
    } else {
        found->failed = true;
    }
    free(order);
    free(firsts);
}

static uint64_t label_key(const mondrian_tiling *tiling, uint32_t index)
{
    const char *label = tile_label(tiling, index);
    return hash_bytes(0, label, strlen(label));
}

static bool have_one_label(const mondrian_tiling *tiling, uint32_t a, uint32_t b)
{
    return strcmp(tile_label(tiling, a), tile_label(tiling, b)) == 0;
}

static void complain_of_label(const mondrian_tiling *tiling, uint32_t later, uint32_t first,
                              diagnostics *found)
{
    rect here = tiling->pieces.items[tiling->tiles.items[later].first_piece].box;
    rect there = tiling->pieces.items[tiling->tiles.items[first].first_piece].box;
    blame(found, tiling, "split-label", later, first,
          "%.40s is in two places: at row %d, column %d and at row %d, column %d",
          tile_label(tiling, later), there.row, there.column, here.row, here.column);
}

void labels_are_unique(const mondrian_tiling *tiling, diagnostics *found)
{
    forbid_repeats(tiling, &(trait){label_key, have_one_label, complain_of_label}, found);
}

/* Another rule refuses a tile that is no rectangle, so here it gets a key of its own. */
static uint64_t size_key(const mondrian_tiling *tiling, uint32_t index, size sides)
{
    return tile_is_rectangle(&tiling->tiles.items[index]) ? pair_key(sides.height, sides.width)
                                                          : pair_key(0, (int)index);
}

static uint64_t oriented_key(const mondrian_tiling *tiling, uint32_t index)
{
    return size_key(tiling, index, rect_size(tiling->tiles.items[index].box));
}

/* Turning a rectangle does not make it a new one. */
static uint64_t congruence_key(const mondrian_tiling *tiling, uint32_t index)
{
    size sides = rect_size(tiling->tiles.items[index].box);
    return size_key(tiling, index, (size){shorter(sides), longer(sides)});
}

static void complain_of_size(const mondrian_tiling *tiling, uint32_t later, uint32_t first,
                             diagnostics *found)
{
    rect here = tiling->tiles.items[later].box;
    rect there = tiling->tiles.items[first].box;
    blame(found, tiling, "congruent", later, first,
          "%.40s (%d × %d) is congruent to %.40s (%d × %d)", tile_label(tiling, later), here.height,
          here.width, tile_label(tiling, first), there.height, there.width);
}

void no_two_are_congruent(const mondrian_tiling *tiling, diagnostics *found)
{
    forbid_repeats(tiling, &(trait){congruence_key, NULL, complain_of_size}, found);
}

void no_two_have_one_size(const mondrian_tiling *tiling, diagnostics *found)
{
    forbid_repeats(tiling, &(trait){oriented_key, NULL, complain_of_size}, found);
}
