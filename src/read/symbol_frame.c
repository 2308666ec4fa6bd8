#include "read/symbol_frame.h"

#include <string.h>

static bool has_symbol_label(const mondrian_tiling *tiling, size_t index)
{
    const char *label = tile_label(tiling, index);
    return label[1] == '\0' && strchr("#*+=~", label[0]);
}

/* Where other tiles are symbols too, the ring is one of them. */
static bool has_symbol_frame(const mondrian_tiling *tiling)
{
    rect inside = {1, 1, tiling->size.height - 2, tiling->size.width - 2};
    if (tiling->tiles.count < 2 || shorter(rect_size(inside)) < 1 || !has_symbol_label(tiling, 0)
        || tiling->tiles.items[0].area != size_area(tiling->size) - rect_area(inside))
        return false;
    for (uint32_t i = 0; i < tiling->tiles.items[0].piece_count; i++)
        if (rects_overlap(tiling->pieces.items[i].box, inside))
            return false;
    for (size_t i = 1; i < tiling->tiles.count; i++)
        if (has_symbol_label(tiling, i))
            return false;
    return true;
}

static rect moved_in(rect box)
{
    return (rect){box.row - 1, box.column - 1, box.height, box.width};
}

void drop_symbol_frame(mondrian_tiling *tiling)
{
    if (!has_symbol_frame(tiling))
        return;
    tile frame = tiling->tiles.items[0];
    tiling->size = (size){tiling->size.height - 2, tiling->size.width - 2};
    tiling->coverage -= frame.area;
    tiling->tiles.count--;
    for (size_t i = 0; i < tiling->tiles.count; i++) {
        tile *each = &tiling->tiles.items[i];
        *each = each[1];
        each->box = moved_in(each->box);
        each->first_piece -= frame.piece_count;
    }
    tiling->pieces.count -= frame.piece_count;
    for (size_t i = 0; i < tiling->pieces.count; i++) {
        piece part = tiling->pieces.items[i + frame.piece_count];
        tiling->pieces.items[i] = (piece){moved_in(part.box), part.tile - 1};
    }
    size_t kept = 0;
    for (size_t i = 0; i < tiling->origin.mentions.count; i++) {
        mention named = tiling->origin.mentions.items[i];
        if (named.tile > 0)
            tiling->origin.mentions.items[kept++] = (mention){named.at, named.tile - 1};
    }
    tiling->origin.mentions.count = kept;
}
