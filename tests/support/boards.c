#include "support/boards.h"

#include "support/testing.h"
#include "tiling/grid_builder.h"

mondrian_tiling *tiling_of(const char *grid)
{
    grid_builder builder = {0};
    for (const char *at = grid; *at; at++) {
        span place = {builder.size.height + 1, builder.column + 1, 1};
        if (*at == '\n')
            assert_true(grid_end_row(&builder, NULL));
        else
            assert_true(grid_add_cells(&builder, at, *at == '_' ? 0 : 1, 1, place, NULL));
    }
    mondrian_tiling *tiling = grid_finish(&builder, NULL);
    assert_non_null(tiling);
    tiling->origin.at = (span){1, 1, 1};
    return tiling;
}

char *random_grid(random_source *random, size board, int labels, bool gaps)
{
    size_t stride = (size_t)board.width + 1;
    char *grid = allocate((size_t)board.height * stride + 1, 1);
    assert_non_null(grid);
    char *at = grid;
    for (int row = 0; row < board.height; row++, *at++ = '\n')
        for (int column = 0; column < board.width; column++, at++) {
            uint32_t roll = random_below(random, 8);
            if (roll < 2 && column > 0)
                *at = at[-1];
            else if (roll < 4 && row > 0)
                *at = *(at - stride);
            else if (roll == 4 && gaps)
                *at = '_';
            else
                *at = (char)('A' + random_below(random, (uint32_t)labels));
        }
    return grid;
}

uint32_t *tile_map(const mondrian_tiling *tiling)
{
    size_t cells = (size_t)size_area(tiling->size);
    uint32_t *map = allocate(cells, sizeof *map);
    assert_non_null(map);
    memset(map, 0xFF, cells * sizeof *map);
    for (size_t i = 0; i < tiling->pieces.count; i++) {
        piece part = tiling->pieces.items[i];
        for (int row = part.box.row; row < rect_bottom(part.box); row++)
            for (int column = part.box.column; column < rect_right(part.box); column++) {
                size_t place = (size_t)row * tiling->size.width + column;
                assert_int_equal(map[place], NO_TILE);
                map[place] = part.tile;
            }
    }
    return map;
}
