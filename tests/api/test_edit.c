/* Adding and removing the tiles of any tiling. */
#include "base/buffer.h"
#include "base/random.h"
#include "support/testing.h"

#include <mondrian/edit.h>
#include <mondrian/mondrian.h>

static void assert_written(mondrian_tiling *tiling, const char *expected)
{
    buffer text = {0};
    assert_non_null(tiling);
    assert_true(mondrian_tiling_write(tiling, NULL, buffer_write, &text, NULL));
    assert_string_equal(buffer_text(&text), expected);
    buffer_release(&text);
    mondrian_tiling_free(tiling);
}

static void assert_move_refused(const char *board, const char *rules, mondrian_rect move,
                                const char *cause, long expected_obstacle)
{
    mondrian_tiling *tiling = mondrian_tiling_parse(board, NULL);
    mondrian_options *options = mondrian_options_new();
    assert_true(mondrian_options_set(options, "rules", rules, NULL));
    mondrian_error error;
    long obstacle;
    assert_null(mondrian_tiling_add(tiling, move, options, &obstacle, &error));
    assert_string_equal(error.code, "invalid-rectangle");
    assert_contains(error.message, cause);
    assert_int_equal(obstacle, expected_obstacle);
    mondrian_options_free(options);
    mondrian_tiling_free(tiling);
}

static void labels_and_the_title_stay(void **state)
{
    mondrian_tiling *tiling = mondrian_tiling_parse("# Mine\nxxA\nxxA\n__A\n", NULL);
    assert_written(mondrian_tiling_add(tiling, (mondrian_rect){2, 0, 1, 2}, NULL, NULL, NULL),
                   "# Mine\nxxA\nxxA\nBBA\n");
    assert_written(mondrian_tiling_remove(tiling, 1, NULL), "# Mine\nxx_\nxx_\n___\n");
    mondrian_error error;
    assert_null(mondrian_tiling_remove(tiling, 2, &error));
    assert_int_equal(error.status, MONDRIAN_MISUSE);
    mondrian_tiling_free(tiling);
}

static void a_refusal_names_the_tile_in_the_way(void **state)
{
    const char *board = "AA__\nAA__\n___B\n___B\n";
    assert_move_refused(board, "mondrian", (mondrian_rect){0, 2, 1, 2}, "congruent", 1);
    assert_move_refused(board, "mondrian", (mondrian_rect){2, 0, 2, 2}, "congruent to A", 0);
    assert_move_refused(board, "any", (mondrian_rect){3, 0, 1, 4}, "overlaps B", 1);
    assert_move_refused(board, "any", (mondrian_rect){3, 0, 2, 1}, "not inside", -1);
    assert_move_refused(board, "squares", (mondrian_rect){3, 0, 1, 3}, "not a square", -1);
}

static void faults_elsewhere_neither_refuse_a_move_nor_hide_its_own(void **state)
{
    const char *board = "ABCDE\nFGHIJ\nKLMNO\nPQRST\nUVWXY\n_____\n";
    mondrian_tiling *tiling = mondrian_tiling_parse(board, NULL);
    assert_written(mondrian_tiling_add(tiling, (mondrian_rect){5, 0, 1, 2}, NULL, NULL, NULL),
                   "ABCDE\nFGHIJ\nKLMNO\nPQRST\nUVWXY\nZZ___\n");
    mondrian_tiling_free(tiling);
    assert_move_refused(board, "mondrian", (mondrian_rect){5, 0, 1, 1}, "breaks the rules", -1);
}

static void moves_fare_as_on_the_playable_board(void **state)
{
    mondrian_board *board = mondrian_board_new(12, NULL);
    mondrian_tiling *tiling = mondrian_board_tiling(board, NULL);
    for (uint64_t turn = 0; turn < 2000; turn++) {
        uint64_t bits = scramble(turn + 1);
        mondrian_rect move = {(int)(bits % 12), (int)(bits / 12 % 12), (int)(bits / 144 % 5),
                              (int)(bits / 720 % 5)};
        long obstacle;
        mondrian_tiling *next = mondrian_tiling_add(tiling, move, NULL, &obstacle, NULL);
        assert_int_equal(next != NULL, mondrian_board_add(board, move, NULL));
        if (obstacle >= 0 && turn % 4 == 0) {
            const char *letter = mondrian_tiling_tile(tiling, (size_t)obstacle).label;
            assert_true(mondrian_board_remove(board, letter, NULL));
            next = mondrian_tiling_remove(tiling, (size_t)obstacle, NULL);
        }
        if (next) {
            mondrian_tiling_free(tiling);
            tiling = next;
        }
    }
    char *expected = mondrian_board_text(board, NULL);
    assert_written(tiling, expected);
    free(expected);
    mondrian_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_and_the_title_stay),
        cmocka_unit_test(a_refusal_names_the_tile_in_the_way),
        cmocka_unit_test(faults_elsewhere_neither_refuse_a_move_nor_hide_its_own),
        cmocka_unit_test(moves_fare_as_on_the_playable_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
