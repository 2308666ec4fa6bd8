/* Move lists. */
#include "reading.h"

static const char game[] = "# a game\n"
                           "board 3   # empty\n"
                           "add 0 0 2 2\n"
                           "add 1 1 1 2\n"
                           "\n"
                           "add 0 2 3 1\n"
                           "remove Z\n"
                           "remove A\n";

static void a_list_stands_for_its_final_board(void **state)
{
    mondrian_tiling *tiling = read_one(game, NULL);
    char *text = written(tiling, &(write_settings){0});
    assert_string_equal(text, "# a game\n__B\n__B\n__B\n");
    free(text);
    mondrian_tiling_free(tiling);
    assert_reads_as("board 2\n", "__\n__\n");
    assert_board_count("board 2\nadd 0 0 1 1\nboard 3\nadd 0 0 1 1\n", 2);
}

static void a_refused_move_is_reported_and_the_game_goes_on(void **state)
{
    mondrian_tiling *tiling = read_one(game, NULL);
    rect attempted = {1, 1, 1, 2};
    assert_false(tiling->origin.damaged);
    assert_int_equal(tiling->origin.faults.listed.count, 2);
    assert_string_equal(first_fault(tiling)->code, "invalid-rectangle");
    assert_contains(first_fault(tiling)->excerpt, "4 | add 1 1 1 2");
    assert_memory_equal(&tiling->origin.faults.listed.items[0].culprits.cells, &attempted,
                        sizeof attempted);
    mondrian_tiling_free(tiling);
}

static void steps_give_a_frame_for_each_accepted_move(void **state)
{
    static const int coverage[] = {0, 4, 7, 3};
    static const size_t refusals[] = {0, 1, 1, 0};
    board_list frames = read_text(game, &(read_settings){.steps = true});
    assert_int_equal(frames.count, COUNT_OF(coverage));
    for (size_t i = 0; i < COUNT_OF(coverage); i++) {
        assert_int_equal(frames.items[i]->origin.step.number, i);
        assert_int_equal(frames.items[i]->coverage, coverage[i]);
        assert_int_equal(frames.items[i]->origin.faults.listed.count, refusals[i]);
    }
    free_boards(&frames);
}

static void a_line_that_is_no_move_is_an_error(void **state)
{
    mondrian_tiling *tiling = read_one("board 3\nadd 0 0 1\nad 0 0 1 1\nadd 0 0 1 2\n", NULL);
    assert_int_equal(tiling->origin.faults.listed.count, 2);
    assert_string_equal(first_fault(tiling)->code, "bad-move");
    assert_int_equal(tiling->coverage, 2);
    mondrian_tiling_free(tiling);
    assert_refused("add 0 0 1 1\nadd 1 1 1 2\n", "bad-move", 1);
    assert_refused("board 0\nadd 0 0 1 1\n", "bad-move", 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_stands_for_its_final_board),
        cmocka_unit_test(a_refused_move_is_reported_and_the_game_goes_on),
        cmocka_unit_test(steps_give_a_frame_for_each_accepted_move),
        cmocka_unit_test(a_line_that_is_no_move_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
