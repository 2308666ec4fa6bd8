/* What no solver takes on. */
#include "solving.h"
#include "support/testing.h"

#include <limits.h>

static void assert_refused(size board, solve_settings settings, const char *part_of_message)
{
    mondrian_error error;
    assert_null(solve_puzzle(board, &settings, &error));
    assert_int_equal(error.status, MONDRIAN_MISUSE);
    assert_contains(error.message, part_of_message);
    assert_null(solve_puzzle(board, &settings, NULL));
}

static void rules_without_a_puzzle_are_told_which_have_one(void **state)
{
    assert_refused((size){4, 4}, settings_for("any"), "mondrian-oriented, squares, l-cover");
    assert_refused((size){4, 4}, settings_for("rectangles"), "rectangles pose no puzzle");
}

static void sizes_out_of_range_are_told_the_limit(void **state)
{
    assert_refused((size){0, 0}, settings_for("mondrian"), "1 to 5000");
    assert_refused((size){5001, 5001}, settings_for("mondrian-oriented"), "1 to 5000");
    assert_refused((size){5, -1}, settings_for("mondrian-rect"), "1 to 5000");
    assert_refused((size){INT_MAX, INT_MIN}, settings_for("squares"), "1 to 5000");
    assert_refused((size){1, 5001}, settings_for("squares"), "1 to 5000");
    assert_refused((size){2002, 2002}, settings_for("l-cover"), "1 to 2000");
}

static void square_puzzles_refuse_other_boards(void **state)
{
    assert_refused((size){5, 6}, settings_for("mondrian"), "--rules mondrian-rect");
    assert_refused((size){6, 5}, settings_for("mondrian-oriented"), "--rules mondrian-rect");
    assert_refused((size){6, 10}, settings_for("l-cover"), "square board");
}

static void all_needs_a_score(void **state)
{
    solve_settings settings = settings_for("squares");
    settings.all = true;
    assert_refused((size){6, 6}, settings, "no score");
    settings.rules = "l-cover";
    assert_refused((size){6, 6}, settings, "no score");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_without_a_puzzle_are_told_which_have_one),
        cmocka_unit_test(sizes_out_of_range_are_told_the_limit),
        cmocka_unit_test(square_puzzles_refuse_other_boards),
        cmocka_unit_test(all_needs_a_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
