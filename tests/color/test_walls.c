/* Brick walls, whose few colorings with four colors depend on distant bricks. */
#include "color/graphs.h"
#include "color/referee.h"
#include "support/testing.h"

#include <math.h>

enum {
    SIDE = 70,
    BRICKS = SIDE * SIDE
};

static cell listed_corner(const void *corners, uint32_t vertex)
{
    return ((const cell *)corners)[vertex];
}

/* Whether some two colors fill the even courses, and the other two the odd ones. A brick that is
 * colored last, for having few neighbors, may take any color. */
static bool is_striped(const coloring *result)
{
    int in_even_courses[4] = {0};
    for (int brick = 0; brick < BRICKS; brick++)
        in_even_courses[result->colors[brick]] += brick / SIDE % 2 == 0;
    int common = 0;
    for (int color = 0; color < 4; color++)
        common += in_even_courses[color] > BRICKS / 20;
    return common == 2;
}

static void a_hard_wall_is_colored_by_courses_whichever_way_it_stands(void **state)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        cell corners[BRICKS];
        graph wall = brick_wall(&(random_source){seed}, SIDE, seed % 2, corners);
        coloring result = checked_coloring(
            &wall, (color_settings){
                       .time_limit = INFINITY, .seed = seed, .layout = {listed_corner, corners}});
        assert_int_equal(result.color_count, 4);
        assert_true(is_striped(&result));
        coloring_release(&result);
        graph_release(&wall);
    }
}

/* Here the layout puts every brick in one course. */
static void a_layout_that_is_no_help_changes_nothing(void **state)
{
    for (uint64_t seed = 0; seed < 3; seed++) {
        cell corners[BRICKS];
        graph wall = brick_wall(&(random_source){seed}, SIDE, false, corners);
        memset(corners, 0, sizeof corners);
        coloring searched = minimum_coloring(&wall, seed);
        coloring misled = checked_coloring(
            &wall, (color_settings){
                       .time_limit = INFINITY, .seed = seed, .layout = {listed_corner, corners}});
        assert_int_equal(searched.color_count, 4);
        assert_memory_equal(misled.colors, searched.colors, BRICKS);
        coloring_release(&searched);
        coloring_release(&misled);
        graph_release(&wall);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hard_wall_is_colored_by_courses_whichever_way_it_stands),
        cmocka_unit_test(a_layout_that_is_no_help_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
