/* The rules of the L cover. */
#include "rules/checks.h"

#include <inttypes.h>
#include <string.h>

/* How many of the four corner cells of `frame` a piece covers. */
static int corners_covered(rect part, rect frame)
{
    int rows = (part.row == frame.row) + (rect_bottom(part) == rect_bottom(frame));
    int columns = (part.column == frame.column) + (rect_right(part) == rect_right(frame));
    return rows * columns;
}

/* Of the four-cell shapes that span 2 × 3 cells, T and S cover two corners, and L three. */
static bool is_l_piece(const mondrian_tiling *tiling, const tile *shape)
{
    if (shape->area != 4 || rect_area(shape->box) != 6)
        return false;
    int corners = 0;
    for (uint32_t i = 0; i < shape->piece_count; i++)
        corners += corners_covered(tiling->pieces.items[shape->first_piece + i].box, shape->box);
    return corners == 3;
}

void tiles_are_l_pieces(const mondrian_tiling *tiling, diagnostics *found)
{
    for (uint32_t i = 0; i < tiling->tiles.count; i++) {
        const tile *each = &tiling->tiles.items[i];
        if (each->area != 4)
            blame(found, tiling, "not-l-piece", i, NO_TILE,
                  "%.40s is not an L piece: it covers %" PRId64 " %s, not 4", tile_label(tiling, i),
                  each->area, each->area == 1 ? "cell" : "cells");
        else if (!is_l_piece(tiling, each))
            blame(found, tiling, "not-l-piece", i, NO_TILE,
                  "%.40s is not an L piece: its 4 cells have another shape", tile_label(tiling, i));
    }
}

static bool is_number_up_to(const char *label, size_t most)
{
    size_t digits = strspn(label, "0123456789");
    return label[digits] == '\0' && digits <= 9 && label[0] != '0'
           && strtoul(label, NULL, 10) <= most;
}

void pieces_are_numbered(const mondrian_tiling *tiling, diagnostics *found)
{
    for (uint32_t i = 0; i < tiling->tiles.count; i++)
        if (!is_number_up_to(tile_label(tiling, i), tiling->tiles.count))
            blame(found, tiling, "bad-number", i, NO_TILE,
                  "%.40s is not one of the numbers 1 to %zu that the pieces must have",
                  tile_label(tiling, i), tiling->tiles.count);
}

void corners_are_empty(const mondrian_tiling *tiling, diagnostics *found)
{
    rect board = {0, 0, tiling->size.height, tiling->size.width};
    for (size_t i = 0; i < tiling->pieces.count; i++) {
        piece part = tiling->pieces.items[i];
        if (corners_covered(part.box, board) > 0)
            blame(found, tiling, "covered-corner", part.tile, NO_TILE,
                  "%.40s covers a corner of the board, which must be 0",
                  tile_label(tiling, part.tile));
    }
}
