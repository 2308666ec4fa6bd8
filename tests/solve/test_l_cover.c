/* The L cover. */
#include "solving.h"
#include "support/testing.h"

static void sides_of_2_mod_4_are_covered(void **state)
{
    solve_settings settings = settings_for("l-cover");
    for (int side = 2; side <= 202; side += 4) {
        mondrian_solution *solution = solve_and_check((size){side, side}, &settings);
        assert_true(mondrian_solution_is_proven(solution));
        assert_int_equal(count_tilings(solution), 1);
        assert_int_equal(mondrian_tiling_tile_count(mondrian_solution_tiling(solution, 0)),
                         side * side / 4 - 1);
        mondrian_solution_free(solution);
    }
}

static void other_sides_are_proven_to_have_no_cover(void **state)
{
    static const int sides[] = {1, 3, 4, 5, 7, 8, 9, 199, 200, 2000};
    solve_settings settings = settings_for("l-cover");
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        mondrian_solution *solution = solve_and_check((size){sides[i], sides[i]}, &settings);
        assert_true(mondrian_solution_is_proven(solution));
        assert_null(mondrian_solution_tiling(solution, 0));
        mondrian_solution_free(solution);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sides_of_2_mod_4_are_covered),
        cmocka_unit_test(other_sides_are_proven_to_have_no_cover),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
