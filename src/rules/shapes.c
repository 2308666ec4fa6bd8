/* The rules on the shape of the board and of single tiles. */
#include "rules/checks.h"

#include <inttypes.h>
#include <string.h>

void board_is_square(const mondrian_tiling *tiling, diagnostics *found)
{
    size board = tiling->size;
    if (board.height != board.width)
        diagnose(found,
                 &(fault){.code = "not-square",
                          .at = tiling->origin.at,
                          .source = &tiling->origin.source},
                 "the board is %d × %d, not square", board.height, board.width);
}

void tiles_are_rectangles(const mondrian_tiling *tiling, diagnostics *found)
{
    for (uint32_t i = 0; i < tiling->tiles.count; i++) {
        const tile *each = &tiling->tiles.items[i];
        if (!tile_is_rectangle(each))
            blame(found, tiling, "not-rectangle", i, NO_TILE,
                  "%.40s is not a rectangle: it covers %" PRId64 " of the %d × %d cells it spans",
                  tile_label(tiling, i), each->area, each->box.height, each->box.width);
    }
}

void tiles_are_squares(const mondrian_tiling *tiling, diagnostics *found)
{
    size_t before = found->listed.count;
    bool are_numbers = true;
    for (uint32_t i = 0; i < tiling->tiles.count; i++) {
        const tile *each = &tiling->tiles.items[i];
        if (!tile_is_rectangle(each))
            blame(found, tiling, "not-square-tile", i, NO_TILE,
                  "%.40s is not a square: it covers %" PRId64 " of the %d × %d cells it spans",
                  tile_label(tiling, i), each->area, each->box.height, each->box.width);
        else if (each->box.height != each->box.width)
            blame(found, tiling, "not-square-tile", i, NO_TILE, "%.40s (%d × %d) is not a square",
                  tile_label(tiling, i), each->box.height, each->box.width);
        are_numbers &= tile_label(tiling, i)[strspn(tile_label(tiling, i), "0123456789")] == '\0';
    }
    if (are_numbers && found->listed.count > before)
        diagnostics_add_hint(
            found, "if each cell holds the side of its square, read the grid with --from sides");
}
