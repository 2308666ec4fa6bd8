#include "tiling/turn.h"

#include "base/sort.h"
#include "tiling/assembly.h"

#include <string.h>

rect turned_rect(rect box, size board, turning how)
{
    for (int i = 0; i < how.quarters; i++) {
        box = (rect){box.column, board.height - rect_bottom(box), box.width, box.height};
        board = (size){board.width, board.height};
    }
    if (how.flip == FLIP_HORIZONTAL)
        box.column = board.width - rect_right(box);
    if (how.flip == FLIP_VERTICAL)
        box.row = board.height - rect_bottom(box);
    return box;
}

static rect moved_box(rect box, rect window, turning how)
{
    box.row -= window.row;
    box.column -= window.column;
    return turned_rect(box, rect_size(window), how);
}

/* Adds the pieces in their new reading order, and gives each kept tile its new number plus 1. */
static bool reassemble(const mondrian_tiling *tiling, rect window, turning how, assembly *parts,
                       uint32_t *numbers)
{
    keyed *order = allocate(tiling->pieces.count, sizeof *order);
    size_t count = 0;
    for (uint32_t i = 0; order && i < tiling->pieces.count; i++) {
        rect box = moved_box(tiling->pieces.items[i].box, window, how);
        if (rects_overlap(tiling->pieces.items[i].box, window))
            order[count++] = (keyed){pair_key(box.row, box.column), i};
    }
    bool ok = order && sort_keyed(order, count);
    for (size_t i = 0; ok && i < count; i++) {
        piece part = tiling->pieces.items[order[i].index];
        const char *label = tile_label(tiling, part.tile);
        if (numbers[part.tile] == 0)
            numbers[part.tile] =
                assembly_open(parts, label, strlen(label), tiling->tiles.items[part.tile].at) + 1;
        piece moved = {moved_box(part.box, window, how), numbers[part.tile] - 1};
        ok = moved.tile != NO_TILE && ARRAY_PUSH(&parts->pieces, moved);
    }
    free(order);
    return ok;
}

static bool renumber_origin(origin *from, const uint32_t *numbers, rect window, turning how)
{
    for (size_t i = 0; i < from->faults.listed.count; i++) {
        diagnostic *each = &from->faults.listed.items[i];
        culprits *blamed = &each->culprits;
        if (blamed->cells.height > 0)
            each->shown.cells = blamed->cells = moved_box(blamed->cells, window, how);
        for (size_t k = 0; k < blamed->tile_count; k++)
            each->shown.tiles[k] = blamed->tiles[k] = numbers[blamed->tiles[k]] - 1;
    }
    size_t kept = 0;
    for (size_t i = 0; i < from->mentions.count; i++) {
        mention named = from->mentions.items[i];
        if (numbers[named.tile] > 0)
            from->mentions.items[kept++] =
                (mention){named.at, numbers[named.tile] - 1, named.more_lines};
    }
    from->mentions.count = kept;
    uint32_t *offsets = allocate(from->color_offsets.count, sizeof *offsets);
    if (!offsets)
        return false;
    for (size_t i = 0; i < from->color_offsets.count; i++)
        if (numbers[i] > 0)
            offsets[numbers[i] - 1] = from->color_offsets.items[i];
    free(from->color_offsets.items);
    from->color_offsets.items = offsets;
    from->color_offsets.capacity = from->color_offsets.count;
    return true;
}

bool crop_and_turn(mondrian_tiling *tiling, rect window, turning how, mondrian_error *error)
{
    assembly parts = {0};
    uint32_t *numbers = allocate(tiling->tiles.count, sizeof *numbers);
    bool ok = numbers && reassemble(tiling, window, how, &parts, numbers)
              && renumber_origin(&tiling->origin, numbers, window, how);
    free(numbers);
    mondrian_tiling *moved =
        ok ? assembly_finish(&parts, rect_size(moved_box(window, window, how)), error) : NULL;
    assembly_release(&parts);
    if (!moved)
        return fail_memory(error);
    mondrian_tiling old = *tiling;
    tiling->size = moved->size;
    if (tiling->unlisted_tiles == 0)
        tiling->coverage = moved->coverage;
    tiling->tiles = moved->tiles;
    tiling->pieces = moved->pieces;
    tiling->labels = moved->labels;
    tiling->tables = moved->tables;
    moved->tables = old.tables;
    moved->tiles = old.tiles;
    moved->pieces = old.pieces;
    moved->labels = old.labels;
    mondrian_tiling_free(moved);
    return true;
}
