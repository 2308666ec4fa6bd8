/* Large graphs, hubs, many colors, and searches that run out of time. */
#include "color/graphs.h"
#include "color/referee.h"
#include "support/testing.h"

#include <math.h>

enum {
    MANY = 100000,
    SMALL_WITNESS = 30
};

/* Releases the graph. */
static void assert_minimum(graph graph, int colors, witness_kind kind)
{
    coloring result = minimum_coloring(&graph, 0);
    assert_int_equal(result.color_count, colors);
    assert_int_equal(result.witness_kind, kind);
    coloring_release(&result);
    graph_release(&graph);
}

static void ten_thousand_rectangles_take_four_colors(void **state)
{
    random_source random = {1};
    assert_minimum(rectangle_board(&random, 220, TOUCH_CORNER), 4, WITNESS_CLIQUE);
    assert_minimum(rectangle_board(&random, 220, TOUCH_EDGE), 4, WITNESS_ODD_WHEEL);
}

static void many_dominoes_need_five_colors_and_a_few_show_it(void **state)
{
    graph board = domino_board(&(random_source){1}, 100, TOUCH_CORNER);
    coloring result = minimum_coloring(&board, 0);
    assert_int_equal(result.color_count, 5);
    assert_int_equal(result.witness_kind, WITNESS_SEARCH);
    assert_in_range(result.witness.count, 6, board.vertex_count / 10);
    assert_witness_needs_bound(&board, &result);
    coloring_release(&result);
    graph_release(&board);
}

static graph ring(uint32_t length, bool with_hub)
{
    edge_list edges = {0};
    for (uint32_t vertex = 0; vertex < length; vertex++) {
        join(&edges, vertex, (vertex + 1) % length);
        if (with_hub)
            join(&edges, vertex, length);
    }
    return graph_of_edges(length + with_hub, &edges);
}

static void a_long_ring_is_judged_by_its_parity(void **state)
{
    assert_minimum(ring(MANY, false), 2, WITNESS_CLIQUE);
    assert_minimum(ring(MANY + 1, false), 3, WITNESS_SEARCH);
    assert_minimum(ring(MANY, true), 3, WITNESS_CLIQUE);
    assert_minimum(ring(MANY + 1, true), 4, WITNESS_ODD_WHEEL);
}

/* Copies of an island, and a background vertex that touches all of their vertices. */
static graph archipelago(graph island, bool background_first)
{
    uint32_t count = MANY - MANY % island.vertex_count;
    edge_list edges = {0};
    for (uint32_t at = 0; at < count; at++) {
        uint32_t own = at % island.vertex_count;
        uint32_t vertex = at + background_first;
        join(&edges, vertex, background_first ? 0 : count);
        for (size_t i = island.first[own]; i < island.first[own + 1]; i++)
            join(&edges, vertex, vertex - own + island.neighbors[i]);
    }
    graph_release(&island);
    return graph_of_edges(count + 1, &edges);
}

static void a_background_adds_one_color_to_its_islands(void **state)
{
    for (int first = 0; first < 2; first++) {
        graph patch = rectangle_board(&(random_source){2}, 12, TOUCH_CORNER);
        assert_int_equal(chromatic_number(&patch), 4);
        assert_minimum(archipelago(patch, first), 5, WITNESS_CLIQUE);
        assert_minimum(archipelago(complete_graph(1), first), 2, WITNESS_CLIQUE);
        assert_minimum(archipelago(mycielski_graph(4), first), 5, WITNESS_SEARCH);
    }
}

static void a_hopeless_search_ends_with_an_honest_bound(void **state)
{
    graph hopeless = mycielski_graph(9);
    for (int hundredths = 0; hundredths < 2; hundredths++) {
        coloring result = checked_coloring(
            &hopeless, (color_settings){.time_limit = hundredths / 100.0, .seed = 0});
        assert_true(result.color_count >= 9);
        assert_in_range(result.lower_bound, 3, 8);
        /* The clock decides how far the proof gets, and whether its witness is shrunk. Brute force
         * can follow a small one, which the run without any time always gives. */
        assert_true(hundredths > 0 || result.witness.count <= SMALL_WITNESS);
        if (result.witness.count <= SMALL_WITNESS)
            assert_witness_needs_bound(&hopeless, &result);
        coloring_release(&result);
    }
    graph_release(&hopeless);
}

typedef struct reports {
    int count;
    mondrian_progress last;
} reports;

static bool stop_at_third_report(void *closure, const mondrian_progress *progress)
{
    reports *seen = closure;
    assert_true(progress->seconds > seen->last.seconds);
    assert_true(progress->lower_bound >= seen->last.lower_bound);
    seen->last = *progress;
    return ++seen->count < 3;
}

static void a_caller_sees_the_bounds_and_ends_the_search(void **state)
{
    graph hopeless = mycielski_graph(9);
    reports seen = {0};
    coloring result = checked_coloring(&hopeless, (color_settings){.time_limit = INFINITY,
                                                                   .progress = stop_at_third_report,
                                                                   .closure = &seen});
    assert_int_equal(seen.count, 3);
    assert_in_range(seen.last.lower_bound, 3, result.lower_bound);
    assert_in_range(result.color_count, 9, seen.last.best_score);
    coloring_release(&result);
    graph_release(&hopeless);
}

static void without_time_a_board_is_still_colored_properly(void **state)
{
    graph board = domino_board(&(random_source){3}, 60, TOUCH_CORNER);
    coloring result = checked_coloring(&board, (color_settings){.time_limit = 0, .seed = 0});
    assert_int_equal(result.lower_bound, 4);
    assert_int_equal(result.witness_kind, WITNESS_CLIQUE);
    assert_in_range(result.color_count, 5, 6);
    coloring_release(&result);
    graph_release(&board);
}

static void colors_end_where_a_byte_does(void **state)
{
    assert_minimum(complete_graph(64), 64, WITNESS_CLIQUE);
    assert_minimum(complete_graph(65), 65, WITNESS_CLIQUE);

    graph largest = complete_graph(255);
    coloring result = checked_coloring(&largest, (color_settings){.time_limit = 1, .seed = 0});
    assert_int_equal(result.color_count, 255);
    coloring_release(&result);
    graph_release(&largest);

    graph too_large = complete_graph(256);
    mondrian_error error;
    assert_false(
        color_graph(&too_large, &(color_settings){.time_limit = 1, .seed = 0}, &result, &error));
    assert_string_equal(error.code, "too-large");
    assert_null(result.colors);
    graph_release(&too_large);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_thousand_rectangles_take_four_colors),
        cmocka_unit_test(many_dominoes_need_five_colors_and_a_few_show_it),
        cmocka_unit_test(a_long_ring_is_judged_by_its_parity),
        cmocka_unit_test(a_background_adds_one_color_to_its_islands),
        cmocka_unit_test(a_hopeless_search_ends_with_an_honest_bound),
        cmocka_unit_test(a_caller_sees_the_bounds_and_ends_the_search),
        cmocka_unit_test(without_time_a_board_is_still_colored_properly),
        cmocka_unit_test(colors_end_where_a_byte_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
