/* Which tiles get which pigments. */
#include "game/game.h"
#include "paint/painting.h"
#include "support/boards.h"
#include "support/testing.h"

static painting paint(const mondrian_tiling *tiling, color_by mode, uint64_t seed)
{
    paint_settings settings = {.color_by = mode, .search = {.time_limit = 30, .seed = seed}};
    assert_true(palette_load("#fff,#f00,#0f0,#00f,#ff0,#0ff,#f0f,#888", &settings.palette, NULL));
    diagnostics warnings = {0};
    painting painted;
    assert_true(
        paint_tiling(&(paint_job){tiling, &settings, &warnings, NULL, NULL}, &painted, NULL));
    assert_int_equal(warnings.listed.count, 0);
    return painted;
}

/* No two touching tiles share a pigment, unless it is `exempt`. */
static void assert_proper(const mondrian_tiling *tiling, const painting *painted, int exempt)
{
    graph touching;
    assert_true(find_touch_graph(tiling, TOUCH_CORNER, &touching));
    for (uint32_t a = 0; a < touching.vertex_count; a++)
        for (size_t i = touching.first[a]; i < touching.first[a + 1]; i++)
            assert_true((int)painted->numbers[a] == exempt
                        || painted->numbers[a] != painted->numbers[touching.neighbors[i]]);
    graph_release(&touching);
}

static void for_random_boards(color_by mode, void (*claim)(const mondrian_tiling *,
                                                           const painting *, const int64_t *areas))
{
    random_source random = {9};
    for (int round = 0; round < 200; round++) {
        char *grid = random_grid(&random, (size){3 + round % 7, 8}, 6, round % 2);
        mondrian_tiling *tiling = tiling_of(grid);
        painting painted = paint(tiling, mode, (uint64_t)round);
        int64_t areas[8] = {0};
        for (size_t i = 0; i < tiling->tiles.count; i++)
            areas[painted.numbers[i]] += tiling->tiles.items[i].area;
        claim(tiling, &painted, areas);
        painting_release(&painted);
        mondrian_tiling_free(tiling);
        free(grid);
    }
}

static void is_ranked(const mondrian_tiling *tiling, const painting *painted, const int64_t *areas)
{
    assert_proper(tiling, painted, -1);
    for (int i = 1; i < 8; i++)
        assert_true(areas[i - 1] >= areas[i]);
}

static void the_largest_class_takes_the_first_pigment(void **state)
{
    for_random_boards(COLOR_BY_MINIMUM, is_ranked);
}

static void follows_labels(const mondrian_tiling *tiling, const painting *painted,
                           const int64_t *areas)
{
    for (size_t a = 0; a < tiling->tiles.count; a++)
        for (size_t b = 0; b < a; b++)
            assert_int_equal(painted->numbers[a] == painted->numbers[b],
                             strcmp(tile_label(tiling, a), tile_label(tiling, b)) == 0);
}

static void labels_can_be_the_colors(void **state)
{
    for_random_boards(COLOR_BY_LABEL, follows_labels);
}

static void is_mostly_white(const mondrian_tiling *tiling, const painting *painted,
                            const int64_t *areas)
{
    assert_proper(tiling, painted, 0);
    assert_true(2 * areas[0] > tiling->coverage);
    assert_true(tiling->tiles.count < 9 || (areas[1] > 0 && areas[2] > 0 && areas[3] > 0));
}

static void a_composition_is_white_with_primaries_apart(void **state)
{
    for_random_boards(COLOR_BY_PAINTING, is_mostly_white);
}

static void seeds_vary_a_composition(void **state)
{
    mondrian_tiling *tiling = tiling_of("AABCCD\nAAEEFD\nGHEEFI\nGJJKKI\n");
    painting first = paint(tiling, COLOR_BY_PAINTING, 0);
    int different = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        painting other = paint(tiling, COLOR_BY_PAINTING, seed);
        different +=
            memcmp(first.numbers, other.numbers, tiling->tiles.count * sizeof(uint32_t)) != 0;
        painting_release(&other);
    }
    assert_true(different >= 8);
    painting_release(&first);
    mondrian_tiling_free(tiling);
}

static mondrian_board *play_at_random(void)
{
    random_source random = {2};
    mondrian_board *board = mondrian_board_new(9, NULL);
    while (board_game(board)->moves.count < 60) {
        rect box = {(int)random_below(&random, 9), (int)random_below(&random, 9),
                    1 + (int)random_below(&random, 4), 1 + (int)random_below(&random, 4)};
        if (!mondrian_board_add(board, box, NULL) && random_below(&random, 20) == 0)
            mondrian_board_remove(board, (char[]){(char)('A' + random_below(&random, 8)), 0}, NULL);
    }
    return board;
}

static void a_tile_keeps_its_color_from_frame_to_frame(void **state)
{
    mondrian_board *board = play_at_random();
    game_position position = {0};
    int before[26];
    memset(before, -1, sizeof before);
    for (size_t step = 0; step <= 60; step++) {
        mondrian_tiling *frame = game_step_tiling(board_game(board), step, &position, NULL);
        painting painted = paint(frame, COLOR_BY_MINIMUM, 0);
        assert_proper(frame, &painted, -1);
        int now[26];
        memset(now, -1, sizeof now);
        for (size_t i = 0; i < frame->tiles.count; i++)
            now[tile_label(frame, i)[0] - 'A'] = (int)painted.numbers[i];
        for (int letter = 0; letter < 26; letter++)
            assert_true(before[letter] < 0 || now[letter] < 0 || before[letter] == now[letter]);
        memcpy(before, now, sizeof now);
        painting_release(&painted);
        mondrian_tiling_free(frame);
    }
    free(position.standing.nodes.items);
    /* All those frames shared one coloring. */
    const game_note *notes = board_game(board)->notes;
    assert_non_null(notes);
    assert_null(notes->next);
    mondrian_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_class_takes_the_first_pigment),
        cmocka_unit_test(labels_can_be_the_colors),
        cmocka_unit_test(a_composition_is_white_with_primaries_apart),
        cmocka_unit_test(seeds_vary_a_composition),
        cmocka_unit_test(a_tile_keeps_its_color_from_frame_to_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
