/* The playable board, and the frames of its game. */
#include "base/geometry.h"
#include "base/memory.h"
#include "base/random.h"
#include "game/game.h"
#include "support/testing.h"

#include <limits.h>
#include <mondrian/mondrian.h>

static void assert_state(const mondrian_board *board, int64_t coverage, int64_t score,
                         const char *next)
{
    assert_int_equal(mondrian_board_coverage(board), coverage);
    assert_int_equal(mondrian_board_score(board), score);
    assert_string_equal(mondrian_board_next_letter(board), next);
}

static void assert_refusal(const mondrian_error *error, const char *cause)
{
    assert_int_equal(error->status, MONDRIAN_REFUSED);
    assert_string_equal(error->code, "invalid-rectangle");
    assert_memory_equal(error->message, "invalid rectangle", strlen("invalid rectangle"));
    assert_contains(error->message, cause);
}

static void assert_text(const mondrian_board *board, const char *expected)
{
    char *text = mondrian_board_text(board, NULL);
    assert_string_equal(text, expected);
    free(text);
}

static void the_worked_game_has_every_value(void **state)
{
    static const struct {
        mondrian_rect add;
        const char *remove;
        const char *refusal;
        int coverage;
        int score;
        const char *next;
    } moves[] = {
        {{4, 0, 5, 2}, NULL, NULL, 10, -1, "B"},
        {{1, 3, 3, 7}, NULL, NULL, 31, -1, "C"},
        {{8, 8, 3, 3}, NULL, "outside", 31, -1, "C"},
        {{5, 4, 2, 5}, NULL, "congruent to A", 31, -1, "C"},
        {{2, 1, 3, 3}, NULL, "overlaps B", 31, -1, "C"},
        {{6, 7, 3, 3}, NULL, NULL, 40, -1, "D"},
        {{9, 0, 1, 10}, NULL, NULL, 50, -1, "E"},
        {{0}, "X", "no rectangle", 50, -1, "E"},
        {{0}, "C", NULL, 41, -1, "C"},
        {{0, 0, 4, 3}, NULL, NULL, 53, -1, "E"},
        {{0, 3, 1, 7}, NULL, NULL, 60, -1, "F"},
        {{4, 7, 5, 3}, NULL, NULL, 75, -1, "G"},
        {{4, 2, 5, 5}, NULL, NULL, 100, 18, "H"},
    };
    mondrian_board *board = mondrian_board_new(10, NULL);
    assert_state(board, 0, -1, "A");
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        mondrian_error error;
        bool accepted = moves[i].remove ? mondrian_board_remove(board, moves[i].remove, &error)
                                        : mondrian_board_add(board, moves[i].add, &error);
        assert_int_equal(accepted, !moves[i].refusal);
        if (moves[i].refusal)
            assert_refusal(&error, moves[i].refusal);
        assert_state(board, moves[i].coverage, moves[i].score, moves[i].next);
    }
    assert_text(board, "CCCEEEEEEE\nCCCBBBBBBB\nCCCBBBBBBB\nCCCBBBBBBB\nAAGGGGGFFF\n"
                       "AAGGGGGFFF\nAAGGGGGFFF\nAAGGGGGFFF\nAAGGGGGFFF\nDDDDDDDDDD\n");
    mondrian_board_free(board);
}

static void cells_are_listed_only_inside(void **state)
{
    mondrian_board *board = mondrian_board_new(3, NULL);
    mondrian_cell *cells = mondrian_board_cells(board, (mondrian_rect){1, 1, 2, 2}, NULL);
    const mondrian_cell expected[] = {{1, 1}, {1, 2}, {2, 1}, {2, 2}};
    assert_memory_equal(cells, expected, sizeof expected);
    free(cells);

    const mondrian_rect wrong[] = {{2, 2, 2, 1},
                                   {-1, 0, 1, 1},
                                   {0, 0, 0, 1},
                                   {0, 0, 1, -1},
                                   {INT_MAX, 0, INT_MAX, 1},
                                   {1, INT_MIN, 1, INT_MAX}};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        mondrian_error error;
        assert_null(mondrian_board_cells(board, wrong[i], &error));
        assert_refusal(&error, "");
        assert_false(mondrian_board_add(board, wrong[i], NULL));
    }
    assert_text(board, "___\n___\n___\n");
    mondrian_board_free(board);
}

static void after_z_come_two_letters(void **state)
{
    mondrian_board *board = mondrian_board_new(30, NULL);
    for (int row = 0; row < 27; row++)
        assert_true(mondrian_board_add(board, (mondrian_rect){row, 0, 1, row + 1}, NULL));
    assert_string_equal(mondrian_board_next_letter(board), "AB");
    assert_true(mondrian_board_remove(board, "AA", NULL));
    assert_true(mondrian_board_remove(board, "Q", NULL));
    assert_false(mondrian_board_remove(board, "q", NULL));
    assert_string_equal(mondrian_board_next_letter(board), "Q");
    mondrian_board_free(board);
}

static bool is_allowed(const mondrian_rect *standing, mondrian_rect box)
{
    bool allowed = box.row + box.height <= 24 && box.column + box.width <= 24;
    for (int i = 0; i < 26; i++) {
        mondrian_rect other = standing[i];
        bool twin = (other.height == box.height && other.width == box.width)
                    || (other.height == box.width && other.width == box.height);
        allowed = allowed && !twin && !rects_overlap(other, box);
    }
    return allowed;
}

static void random_games_agree_with_a_plain_list(void **state)
{
    random_source random = {5};
    mondrian_board *board = mondrian_board_new(24, NULL);
    mondrian_rect standing[26] = {{0}};
    for (int move = 0; move < 50000; move++) {
        int letter = 0;
        while (standing[letter].height > 0)
            letter++;
        assert_int_equal(mondrian_board_next_letter(board)[0], 'A' + letter);
        if (move % 4 == 0) {
            letter = (int)random_below(&random, 26);
            assert_int_equal(mondrian_board_remove(board, (char[]){(char)('A' + letter), 0}, NULL),
                             standing[letter].height > 0);
            standing[letter] = (mondrian_rect){0};
            continue;
        }
        mondrian_rect box = {(int)random_below(&random, 24), (int)random_below(&random, 24),
                             1 + (int)random_below(&random, 6), 1 + (int)random_below(&random, 6)};
        assert_int_equal(mondrian_board_add(board, box, NULL), is_allowed(standing, box));
        if (is_allowed(standing, box))
            standing[letter] = box;
    }
    mondrian_board_free(board);
}

static void each_step_holds_what_stood_then(void **state)
{
    random_source random = {6};
    mondrian_board *board = mondrian_board_new(60, NULL);
    game *record = board_game(board);
    static int64_t coverages[5000];
    for (int move = 0; record->moves.count + 1 < COUNT_OF(coverages); move++) {
        /* The board fills and empties in turns. */
        if (random_below(&random, 10) < (move / 300 % 2 ? 9 : 2))
            mondrian_board_remove(board, (char[]){(char)('A' + random_below(&random, 26)), 0},
                                  NULL);
        else
            mondrian_board_add(
                board,
                (rect){(int)random_below(&random, 50), (int)random_below(&random, 50),
                       1 + (int)random_below(&random, 9), 1 + (int)random_below(&random, 9)},
                NULL);
        coverages[record->moves.count] = mondrian_board_coverage(board);
    }
    game_position position = {0};
    for (size_t step = 0; step <= record->moves.count; step += 1 + step % 3) {
        mondrian_tiling *tiling = game_step_tiling(record, step, &position, NULL);
        assert_int_equal(mondrian_tiling_coverage(tiling), coverages[step]);
        for (size_t i = 0; i < tiling->tiles.count; i++)
            assert_memory_equal(&tiling->tiles.items[i].box,
                                &record->placements.items[tiling->origin.step.placements[i]].box,
                                sizeof(rect));
        mondrian_tiling_free(tiling);
    }
    free(position.standing.nodes.items);
    mondrian_board_free(board);
}

static void a_side_has_limits(void **state)
{
    mondrian_error error;
    assert_null(mondrian_board_new(0, &error));
    assert_int_equal(error.status, MONDRIAN_MISUSE);
    assert_null(mondrian_board_new(1000001, &error));
    assert_string_equal(error.code, "too-large");
    mondrian_board *board = mondrian_board_new(1000000, NULL);
    assert_true(mondrian_board_add(board, (mondrian_rect){0, 0, 1000000, 1000000}, NULL));
    assert_state(board, 1000000000000, 0, "B");
    mondrian_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_game_has_every_value),
        cmocka_unit_test(cells_are_listed_only_inside),
        cmocka_unit_test(after_z_come_two_letters),
        cmocka_unit_test(random_games_agree_with_a_plain_list),
        cmocka_unit_test(each_step_holds_what_stood_then),
        cmocka_unit_test(a_side_has_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
