/* Tiles, seams and the touch graph, against what the cells themselves say. */
#include "support/boards.h"
#include "support/testing.h"
#include "tiling/from_rects.h"
#include "tiling/grid_builder.h"
#include "tiling/seams.h"

enum {
    SIDE = 9,
    CELLS = SIDE * SIDE,
    ROUNDS = 300
};

static void flood(const char *grid, uint32_t *map, cell at, char label, uint32_t number)
{
    if (at.row < 0 || at.column < 0 || at.row >= SIDE || at.column >= SIDE
        || grid[at.row * (SIDE + 1) + at.column] != label
        || map[at.row * SIDE + at.column] != NO_TILE)
        return;
    map[at.row * SIDE + at.column] = number;
    flood(grid, map, (cell){at.row - 1, at.column}, label, number);
    flood(grid, map, (cell){at.row + 1, at.column}, label, number);
    flood(grid, map, (cell){at.row, at.column - 1}, label, number);
    flood(grid, map, (cell){at.row, at.column + 1}, label, number);
}

static void flood_all(const char *grid, uint32_t *map)
{
    memset(map, 0xFF, CELLS * sizeof *map);
    uint32_t count = 0;
    for (int i = 0; i < CELLS; i++) {
        char label = grid[i + i / SIDE];
        if (label != '_' && map[i] == NO_TILE)
            flood(grid, map, (cell){i / SIDE, i % SIDE}, label, count++);
    }
}

/* The same board from one rectangle a cell, last cell first, turned or mirrored if asked. */
static mondrian_tiling *from_cells(const char *grid, bool transpose, bool mirror)
{
    labeled_rect rects[CELLS];
    char labels[CELLS][2] = {{0}};
    size_t count = 0;
    for (int i = CELLS - 1; i >= 0; i--) {
        int row = i / SIDE;
        int column = mirror ? SIDE - 1 - i % SIDE : i % SIDE;
        labels[i][0] = grid[i + i / SIDE];
        rect box = transpose ? (rect){column, row, 1, 1} : (rect){row, column, 1, 1};
        if (labels[i][0] != '_')
            rects[count++] = (labeled_rect){.box = box, .label = labels[i]};
    }
    return tiling_from_rects((size){SIDE, SIDE}, rects, count, NULL);
}

static void for_random_boards(void (*claim)(const char *grid, const mondrian_tiling *tiling,
                                            const uint32_t *map))
{
    random_source random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        char *grid = random_grid(&random, (size){SIDE, SIDE}, 2 + round % 6, round % 2);
        uint32_t map[CELLS];
        flood_all(grid, map);
        mondrian_tiling *tiling = round % 3 ? tiling_of(grid) : from_cells(grid, false, false);
        claim(grid, tiling, map);
        mondrian_tiling_free(tiling);
        free(grid);
    }
}

static void has_flooded_tiles(const char *grid, const mondrian_tiling *tiling, const uint32_t *map)
{
    uint32_t *actual = tile_map(tiling);
    assert_memory_equal(actual, map, CELLS * sizeof *map);
    for (int i = 0; i < CELLS; i++)
        if (map[i] != NO_TILE)
            assert_int_equal(tile_label(tiling, map[i])[0], grid[i + i / SIDE]);
    free(actual);
}

static void tiles_are_the_regions_in_reading_order(void **state)
{
    for_random_boards(has_flooded_tiles);
}

static void assert_graph(const mondrian_tiling *tiling, const uint32_t *map, touch rule)
{
    bool expected[CELLS][CELLS] = {{false}};
    for (int a = 0; a < CELLS; a++)
        for (int b = 0; b < CELLS; b++) {
            int down = abs(a / SIDE - b / SIDE);
            int across = abs(a % SIDE - b % SIDE);
            bool near = rule == TOUCH_EDGE ? down + across == 1 : max_int(down, across) == 1;
            if (near && map[a] != NO_TILE && map[b] != NO_TILE && map[a] != map[b])
                expected[map[a]][map[b]] = true;
        }
    graph touching;
    assert_true(find_touch_graph(tiling, rule, &touching));
    for (uint32_t a = 0; a < touching.vertex_count; a++) {
        size_t next = touching.first[a];
        for (uint32_t b = 0; b < touching.vertex_count; b++)
            if (expected[a][b])
                assert_int_equal(touching.neighbors[next++], b);
        assert_int_equal(next, touching.first[a + 1]);
    }
    graph_release(&touching);
}

static void has_both_graphs(const char *grid, const mondrian_tiling *tiling, const uint32_t *map)
{
    assert_graph(tiling, map, TOUCH_CORNER);
    assert_graph(tiling, map, TOUCH_EDGE);
}

static void tiles_touch_where_their_cells_do(void **state)
{
    for_random_boards(has_both_graphs);
}

static uint32_t tile_beside(const uint32_t *map, bool vertical, int line, int place)
{
    if (line < 0 || line >= SIDE)
        return NO_TILE;
    return vertical ? map[place * SIDE + line] : map[line * SIDE + place];
}

static void has_right_seams(const char *grid, const mondrian_tiling *tiling, const uint32_t *map)
{
    seam_list seams = {0};
    assert_true(find_seams(tiling->pieces.items, tiling->pieces.count, &seams));
    int drawn[2][SIDE + 1][SIDE] = {{{0}}};
    for (size_t i = 0; i < seams.count; i++)
        for (int step = 0; step < seams.items[i].length; step++)
            drawn[seams.items[i].vertical][seams.items[i].line][seams.items[i].start + step]++;
    for (int vertical = 0; vertical < 2; vertical++)
        for (int line = 0; line <= SIDE; line++)
            for (int place = 0; place < SIDE; place++)
                assert_int_equal(drawn[vertical][line][place],
                                 tile_beside(map, vertical, line - 1, place)
                                     != tile_beside(map, vertical, line, place));
    free(seams.items);
}

static void seams_run_once_between_different_tiles(void **state)
{
    for_random_boards(has_right_seams);
}

static bool look_alike(const mondrian_tiling *tiling, mondrian_tiling *other)
{
    mondrian_fingerprint prints[2];
    assert_true(mondrian_tiling_fingerprint(tiling, &prints[0], NULL));
    assert_true(mondrian_tiling_fingerprint(other, &prints[1], NULL));
    mondrian_tiling_free(other);
    return memcmp(&prints[0], &prints[1], sizeof prints[0]) == 0;
}

static void keeps_fingerprint(const char *grid, const mondrian_tiling *tiling, const uint32_t *map)
{
    assert_true(look_alike(tiling, from_cells(grid, true, false)));
    assert_true(look_alike(tiling, from_cells(grid, false, true)));
    assert_true(look_alike(tiling, from_cells(grid, true, true)));
}

static void a_fingerprint_ignores_symmetry_and_labels_only(void **state)
{
    for_random_boards(keeps_fingerprint);
    mondrian_tiling *ring = tiling_of("AAA\nABA\nAAA\n");
    assert_true(look_alike(ring, tiling_of("xxx\nxyx\nxxx\n")));
    assert_false(look_alike(ring, tiling_of("AAA\nA_A\nAAA\n")));
    assert_false(look_alike(ring, tiling_of("AAA\nABA\nAAA\n___\n")));
    assert_false(look_alike(ring, tiling_of("AAA\nABA\nAAC\n")));
    mondrian_tiling_free(ring);
}

static void unlabeled_rectangles_get_unused_letters(void **state)
{
    labeled_rect rects[] = {
        {.box = {0, 2, 1, 1}}, {.box = {0, 1, 1, 1}, .label = "A"}, {.box = {0, 0, 1, 1}}};
    mondrian_tiling *tiling = tiling_from_rects((size){1, 3}, rects, 3, NULL);
    assert_string_equal(tile_label(tiling, 0), "B");
    assert_string_equal(tile_label(tiling, 1), "A");
    assert_string_equal(tile_label(tiling, 2), "C");
    mondrian_tiling_free(tiling);
}

static void a_grid_of_too_many_tiles_is_refused_early(void **state)
{
    grid_builder grid = {0};
    mondrian_error error;
    do {
        for (int column = 0; column < MAX_GRID_SIDE; column++)
            assert_true(grid_add_cells(&grid, (grid.size.height + column) % 2 ? "A" : "B", 1, 1,
                                       (span){0}, NULL));
    } while (grid_end_row(&grid, &error));
    assert_string_equal(error.code, "too-large");
    assert_int_equal(grid.size.height, MAX_TILES / MAX_GRID_SIDE + 2);
    grid_release(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_are_the_regions_in_reading_order),
        cmocka_unit_test(tiles_touch_where_their_cells_do),
        cmocka_unit_test(seams_run_once_between_different_tiles),
        cmocka_unit_test(a_fingerprint_ignores_symmetry_and_labels_only),
        cmocka_unit_test(unlabeled_rectangles_get_unused_letters),
        cmocka_unit_test(a_grid_of_too_many_tiles_is_refused_early),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
