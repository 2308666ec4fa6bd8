/* Tilings from cells and rectangles, against the same boards as text; and the way back to cells. */
#include "support/boards.h"
#include "support/testing.h"

#include <mondrian/mondrian.h>

#include <limits.h>
#include <pthread.h>

enum {
    ROWS = 37,
    COLUMNS = 11,
    CELLS = ROWS * COLUMNS,
    ROUNDS = 60
};

static void assert_same_tiles(const mondrian_tiling *a, const mondrian_tiling *b)
{
    assert_non_null(a);
    assert_non_null(b);
    assert_memory_equal(&a->size, &b->size, sizeof a->size);
    assert_int_equal(a->tiles.count, b->tiles.count);
    for (size_t i = 0; i < a->tiles.count; i++)
        assert_string_equal(tile_label(a, i), tile_label(b, i));
    uint32_t *maps[] = {tile_map(a), tile_map(b)};
    assert_memory_equal(maps[0], maps[1], (size_t)size_area(a->size) * sizeof *maps[0]);
    free(maps[0]);
    free(maps[1]);
}

/* Frees the tiling. */
static void assert_is(mondrian_tiling *tiling, const char *text)
{
    mondrian_tiling *expected = mondrian_tiling_parse(text, NULL);
    assert_same_tiles(tiling, expected);
    mondrian_tiling_free(expected);
    mondrian_tiling_free(tiling);
}

static void for_random_boards(void (*claim)(const char *grid, const mondrian_tiling *tiling,
                                            const uint32_t *map))
{
    random_source random = {16};
    for (int round = 0; round < ROUNDS; round++) {
        char *grid = random_grid(&random, (size){ROWS, COLUMNS}, 1 + round % 6, round % 4 > 1);
        for (size_t row = 1; round % 3 == 0 && row < ROWS; row++)
            if (random_below(&random, 4) > 0)
                memcpy(grid + row * (COLUMNS + 1), grid + (row - 1) * (COLUMNS + 1), COLUMNS);
        mondrian_tiling *tiling = tiling_of(grid);
        uint32_t *map = tile_map(tiling);
        claim(grid, tiling, map);
        free(map);
        mondrian_tiling_free(tiling);
        free(grid);
    }
}

static void comes_from_its_cells(const char *grid, const mondrian_tiling *tiling,
                                 const uint32_t *map)
{
    char letters[128][2] = {{0}};
    const char *labels[128];
    for (int i = 0; i < 128; i++) {
        letters[i][0] = (char)i;
        labels[i] = letters[i];
    }
    int cells[CELLS];
    for (int i = 0; i < CELLS; i++)
        cells[i] = (unsigned char)grid[i + i / COLUMNS];
    mondrian_tiling *made =
        mondrian_tiling_from_cells(ROWS, COLUMNS, cells, labels, 128, NULL, NULL, NULL);
    assert_same_tiles(made, tiling);
    mondrian_tiling_free(made);
}

static void comes_from_its_pieces(const char *grid, const mondrian_tiling *tiling,
                                  const uint32_t *map)
{
    mondrian_rect rects[CELLS + 1];
    const char *labels[CELLS];
    size_t count = 0;
    for (size_t tile = tiling->tiles.count; tile-- > 0;)
        for (size_t i = 0; (rects[count] = mondrian_tiling_piece(tiling, tile, i)).height > 0; i++)
            labels[count++] = mondrian_tiling_tile(tiling, tile).label;
    mondrian_tiling *made =
        mondrian_tiling_from_rects(ROWS, COLUMNS, rects, labels, count, NULL, NULL, NULL);
    assert_same_tiles(made, tiling);
    assert_int_equal(mondrian_tiling_piece(tiling, tiling->tiles.count, 0).height, 0);
    mondrian_tiling_free(made);
}

static long mapped(const uint32_t *map, int row, int column)
{
    bool inside = row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
    return inside && map[row * COLUMNS + column] != NO_TILE ? (long)map[row * COLUMNS + column]
                                                            : -1;
}

static void knows_each_cell(const char *grid, const mondrian_tiling *tiling, const uint32_t *map)
{
    for (int row = -1; row <= ROWS; row++)
        for (int column = -1; column <= COLUMNS; column++)
            assert_int_equal(mondrian_tiling_tile_at(tiling, row, column),
                             mapped(map, row, column));
    assert_int_equal(mondrian_tiling_tile_at(tiling, INT_MAX, INT_MIN), -1);
}

static void assert_neighbors(const mondrian_tiling *tiling, const uint32_t *map, uint32_t tile,
                             bool corners)
{
    bool near[CELLS] = {0};
    for (int i = 0; i < CELLS; i++)
        for (int step = 0; map[i] == tile && step < 9; step++) {
            long other = mapped(map, i / COLUMNS + step / 3 - 1, i % COLUMNS + step % 3 - 1);
            if (other >= 0 && other != tile && (corners || step % 2 == 1))
                near[other] = true;
        }
    size_t count;
    const uint32_t *found = mondrian_tiling_neighbors(tiling, tile, corners, &count, NULL);
    assert_non_null(found);
    size_t seen = 0;
    for (uint32_t other = 0; other < CELLS; other++)
        if (near[other])
            assert_true(seen < count && found[seen++] == other);
    assert_int_equal(seen, count);
}

static void knows_its_neighbors(const char *grid, const mondrian_tiling *tiling,
                                const uint32_t *map)
{
    for (uint32_t tile = 0; tile < tiling->tiles.count; tile++) {
        assert_neighbors(tiling, map, tile, false);
        assert_neighbors(tiling, map, tile, true);
    }
    size_t count;
    assert_null(mondrian_tiling_neighbors(tiling, tiling->tiles.count, true, &count, NULL));
}

static void boards_go_in_and_come_out(void **state)
{
    for_random_boards(comes_from_its_cells);
    for_random_boards(comes_from_its_pieces);
    for_random_boards(knows_each_cell);
    for_random_boards(knows_its_neighbors);
}

/* Returns the tiling if its answers are right. */
static void *ask_first(void *tiling)
{
    size_t count;
    const uint32_t *near = mondrian_tiling_neighbors(tiling, 0, false, &count, NULL);
    return near && count == 2 && near[1] == 2 && mondrian_tiling_tile_at(tiling, 1, 1) == 3 ? tiling
                                                                                            : NULL;
}

static void threads_may_ask_first_at_once(void **state)
{
    for (int round = 0; round < ROUNDS; round++) {
        mondrian_tiling *tiling = tiling_of("AB\nCD\n");
        pthread_t other;
        void *answer;
        assert_int_equal(pthread_create(&other, NULL, ask_first, tiling), 0);
        assert_non_null(ask_first(tiling));
        assert_int_equal(pthread_join(other, &answer), 0);
        assert_non_null(answer);
        mondrian_tiling_free(tiling);
    }
}

static void numbers_are_labels_unless_named_empty(void **state)
{
    const int cells[] = {0, -1, INT_MIN, INT_MIN};
    assert_is(mondrian_tiling_from_cells(2, 2, cells, NULL, 0, NULL, NULL, NULL),
              "[[0, -1], [-2147483648, -2147483648]]");
    mondrian_options *options = mondrian_options_new();
    assert_true(mondrian_options_set(options, "rules", "l-cover", NULL));
    assert_is(mondrian_tiling_from_cells(1, 2, cells, NULL, 0, NULL, options, NULL),
              "[[null, -1]]");
    assert_true(mondrian_options_set(options, "empty", "-1", NULL));
    assert_is(mondrian_tiling_from_cells(1, 2, cells, NULL, 0, NULL, options, NULL), "[[0, null]]");
    const mondrian_rect rects[] = {{0, 0, 1, 1}, {0, 1, 1, 1}};
    const char *labels[] = {"-1", NULL};
    assert_is(mondrian_tiling_from_rects(0, 0, rects, labels, 2, NULL, options, NULL), "|_A|");
    mondrian_options_free(options);
}

static void words_are_made_clean(void **state)
{
    const char *labels[] = {" a\tb\n", "a b", NULL, ".", " ", "\xFF"};
    const int cells[] = {0, 1, 2, 3, 4, 5};
    mondrian_tiling *tiling =
        mondrian_tiling_from_cells(1, 6, cells, labels, 6, " One\ntwo\x1B ", NULL, NULL);
    assert_string_equal(mondrian_tiling_title(tiling), "One two");
    assert_is(tiling, "[[\" a b \", \"a b\", null, null, null, \"\\ufffd\"]]");
}

static void a_long_title_is_cut_between_characters(void **state)
{
    char title[1100] = {0};
    memset(title, 'x', sizeof title - 1);
    memcpy(title + 998, (char[]){'\xE2', '\x9C', '\x85'}, 3);
    mondrian_tiling *tiling = mondrian_tiling_from_rects(1, 1, NULL, NULL, 0, title, NULL, NULL);
    assert_int_equal(strlen(mondrian_tiling_title(tiling)), 998);
    mondrian_tiling_free(tiling);
}

static void assert_fails(const mondrian_tiling *tiling, const mondrian_error *error,
                         const char *code)
{
    assert_null(tiling);
    assert_string_equal(error->code, code);
}

static void faulty_cells_are_refused(void **state)
{
    char long_label[202] = {0};
    memset(long_label, 'x', 201);
    const char *labels[] = {"A", long_label};
    static const struct {
        int rows, columns, cell;
        const char *code;
    } cases[] = {
        {0, 1, 0, "no-board"},        {1, -1, 0, "no-board"}, {5001, 1, 0, "too-large"},
        {1, INT_MAX, 0, "too-large"}, {1, 1, 1, "too-large"}, {1, 1, 2, "misuse"},
        {1, 1, -1, "misuse"},
    };
    mondrian_error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_fails(mondrian_tiling_from_cells(cases[i].rows, cases[i].columns, &cases[i].cell,
                                                labels, 2, NULL, NULL, &error),
                     &error, cases[i].code);
    assert_fails(mondrian_tiling_from_cells(1, 1, NULL, NULL, 0, NULL, NULL, &error), &error,
                 "misuse");
}

static void faulty_rectangles_are_refused(void **state)
{
    static const struct {
        int side;
        mondrian_rect second;
        const char *code;
    } cases[] = {
        {4, {1, 1, 2, 2}, "overlap"},        {4, {2, 2, 3, 1}, "out-of-bounds"},
        {0, {-1, 2, 1, 1}, "out-of-bounds"}, {4, {INT_MAX, 2, INT_MAX, 1}, "out-of-bounds"},
        {0, {2, 2, 0, 1}, "bad-rectangle"},  {0, {INT_MAX, 2, INT_MAX, 1}, "too-large"},
        {-4, {2, 2, 1, 1}, "no-board"},      {1000001, {2, 2, 1, 1}, "too-large"},
    };
    mondrian_error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const mondrian_rect rects[] = {{0, 0, 2, 2}, cases[i].second};
        assert_fails(mondrian_tiling_from_rects(cases[i].side, cases[i].side, rects, NULL, 2, NULL,
                                                NULL, &error),
                     &error, cases[i].code);
    }
    assert_fails(mondrian_tiling_from_rects(0, 0, NULL, NULL, 0, NULL, NULL, &error), &error,
                 "no-board");
    assert_is(mondrian_tiling_from_rects(1, 2, NULL, NULL, 0, NULL, NULL, NULL), "[[null, null]]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_go_in_and_come_out),
        cmocka_unit_test(threads_may_ask_first_at_once),
        cmocka_unit_test(numbers_are_labels_unless_named_empty),
        cmocka_unit_test(words_are_made_clean),
        cmocka_unit_test(a_long_title_is_cut_between_characters),
        cmocka_unit_test(faulty_cells_are_refused),
        cmocka_unit_test(faulty_rectangles_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
