/* The tile at a cell, and a tile's neighbors. The first question builds a table that answers all
 * others. Threads may race to build one, and all but the first drop theirs. */
#include "base/sort.h"
#include "tiling/seams.h"

/* Each piece is filed under one of its rows, counted from 1: the one that ends in the most zero
 * bits. Pieces under one row all cross it, so they are in order from left to right. A piece that
 * holds row r is under r with some low bits replaced by 10...0, which leaves few rows to try. */
static int filing_row(rect box)
{
    int row = rect_bottom(box);
    while ((row & (row - 1)) > box.row)
        row &= row - 1;
    return row;
}

static const keyed *filed_pieces(const mondrian_tiling *tiling)
{
    keyed *known = atomic_load(&tiling->tables->filed_pieces);
    keyed *made = known ? NULL : allocate(tiling->pieces.count, sizeof *made);
    if (!made)
        return known;
    for (uint32_t i = 0; i < tiling->pieces.count; i++) {
        rect box = tiling->pieces.items[i].box;
        made[i] = (keyed){pair_key(filing_row(box), box.column), i};
    }
    if (sort_keyed(made, tiling->pieces.count)
        && atomic_compare_exchange_strong(&tiling->tables->filed_pieces, &known, made))
        return made;
    free(made);
    return known;
}

static size_t count_up_to(const keyed *items, size_t count, uint64_t key)
{
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (items[middle].key <= key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

long mondrian_tiling_tile_at(const mondrian_tiling *tiling, int row, int column)
{
    rect spot = {row, column, 1, 1};
    if (!rect_is_inside(spot, tiling->size))
        return -1;
    const piece *pieces = tiling->pieces.items;
    const keyed *filed = filed_pieces(tiling);
    for (int bit = 1; filed && bit <= tiling->size.height; bit *= 2) {
        uint64_t key = pair_key(((row + 1) & -bit) | bit, column);
        size_t before = count_up_to(filed, tiling->pieces.count, key);
        if (before > 0 && rects_overlap(pieces[filed[before - 1].index].box, spot))
            return (long)pieces[filed[before - 1].index].tile;
    }
    /* Without memory for the table, the answer only takes longer. */
    for (size_t i = 0; !filed && i < tiling->pieces.count; i++)
        if (rects_overlap(pieces[i].box, spot))
            return (long)pieces[i].tile;
    return -1;
}

static const graph *touch_graph_of(const mondrian_tiling *tiling, touch rule)
{
    graph *known = atomic_load(&tiling->tables->touch_graphs[rule]);
    graph *made = known ? NULL : allocate(1, sizeof *made);
    if (!made)
        return known;
    if (find_touch_graph(tiling, rule, made)
        && atomic_compare_exchange_strong(&tiling->tables->touch_graphs[rule], &known, made))
        return made;
    graph_release(made);
    free(made);
    return known;
}

const uint32_t *mondrian_tiling_neighbors(const mondrian_tiling *tiling, size_t tile, bool corners,
                                          size_t *count, mondrian_error *error)
{
    *count = 0;
    if (tile >= tiling->tiles.count) {
        (void)fail_misuse(error, "there is no tile %zu among %zu", tile, tiling->tiles.count);
        return NULL;
    }
    const graph *touching = touch_graph_of(tiling, corners ? TOUCH_CORNER : TOUCH_EDGE);
    if (!touching) {
        fail_memory(error);
        return NULL;
    }
    *count = graph_degree(touching, (uint32_t)tile);
    return touching->neighbors + touching->first[tile];
}
