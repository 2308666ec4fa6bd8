/* The number of colors, against brute force and against numbers proven elsewhere. */
#include "base/buffer.h"
#include "color/graphs.h"
#include "color/referee.h"
#include "support/boards.h"
#include "support/testing.h"

#include <stdio.h>

/* Releases the graph. */
static void assert_needs(graph graph, int colors, uint64_t seed)
{
    coloring result = minimum_coloring(&graph, seed);
    assert_int_equal(result.color_count, colors);
    assert_witness_needs_bound(&graph, &result);
    coloring_release(&result);
    graph_release(&graph);
}

static void tiles_that_meet_at_a_corner_differ(void **state)
{
    const char *crossing = "AB\n"
                           "CD\n";
    assert_needs(graph_of_grid(crossing, TOUCH_CORNER), 4, 0);
    assert_needs(graph_of_grid(crossing, TOUCH_EDGE), 2, 0);
}

static void a_graph_without_edges_needs_at_most_one_color(void **state)
{
    assert_needs(graph_of_edges(0, &(edge_list){0}), 0, 0);
    assert_needs(graph_of_edges(1, &(edge_list){0}), 1, 0);
    assert_needs(graph_of_edges(50, &(edge_list){0}), 1, 0);
}

static void random_boards_agree_with_brute_force(void **state)
{
    random_source random = {1};
    for (int round = 0; round < 2000; round++) {
        size board = {1 + (int)random_below(&random, 8), 1 + (int)random_below(&random, 8)};
        char *grid = random_grid(&random, board, 2 + round % 7, round % 3 == 0);
        graph touching = graph_of_grid(grid, round % 2 ? TOUCH_CORNER : TOUCH_EDGE);
        assert_needs(touching, chromatic_number(&touching), (uint64_t)round);
        free(grid);
    }
}

static void small_graphs_of_any_density_agree_with_brute_force(void **state)
{
    random_source random = {2};
    for (int round = 0; round < 1500; round++) {
        uint32_t count = random_below(&random, 24);
        graph any = random_graph(&random, count, random_below(&random, 101));
        assert_needs(any, chromatic_number(&any), (uint64_t)round);
    }
}

/* With 4 to 9 neighbors a vertex, these are close to needing one more color. */
static void graphs_larger_than_a_window_agree_with_brute_force(void **state)
{
    random_source random = {3};
    for (int round = 0; round < 100; round++) {
        graph sparse = random_graph(&random, 60, 7 + (uint32_t)round % 9);
        assert_needs(sparse, chromatic_number(&sparse), (uint64_t)round);
    }
}

/* CaDiCaL proved the numbers in this file. Greedy colorings and cliques miss many of them. */
static void boards_get_their_proven_numbers(void **state)
{
    FILE *file = fopen(SOURCE_DIR "/tests/data/proven-colorings.txt", "r");
    assert_non_null(file);
    char line[200];
    int boards = 0;
    for (; fgets(line, sizeof line, file); boards++) {
        char *rest;
        int with_corners = (int)strtol(line + strlen("# "), &rest, 10);
        int without = (int)strtol(rest + strlen(" colors, "), NULL, 10);
        buffer grid = {0};
        while (fgets(line, sizeof line, file) && line[0] != '\n')
            buffer_append_text(&grid, line);
        for (uint64_t seed = 0; seed < 3; seed++) {
            assert_needs(graph_of_grid(buffer_text(&grid), TOUCH_CORNER), with_corners, seed);
            assert_needs(graph_of_grid(buffer_text(&grid), TOUCH_EDGE), without, seed);
        }
        buffer_release(&grid);
    }
    assert_int_equal(boards, 64);
    fclose(file);
}

static void a_seed_gives_one_coloring_and_another_seed_another(void **state)
{
    graph board = rectangle_board(&(random_source){4}, 40, TOUCH_CORNER);
    coloring first = minimum_coloring(&board, 7);
    coloring again = minimum_coloring(&board, 7);
    coloring other = minimum_coloring(&board, 8);
    assert_memory_equal(first.colors, again.colors, board.vertex_count);
    assert_int_equal(first.color_count, other.color_count);

    /* Under a mere renaming, each color would pair with just one of the other coloring. */
    bool paired[8][8] = {{false}};
    int pairs = 0;
    assert_true(first.color_count <= 8);
    for (uint32_t vertex = 0; vertex < board.vertex_count; vertex++) {
        pairs += !paired[first.colors[vertex]][other.colors[vertex]];
        paired[first.colors[vertex]][other.colors[vertex]] = true;
    }
    assert_true(pairs > first.color_count);
    coloring_release(&first);
    coloring_release(&again);
    coloring_release(&other);
    graph_release(&board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_that_meet_at_a_corner_differ),
        cmocka_unit_test(a_graph_without_edges_needs_at_most_one_color),
        cmocka_unit_test(random_boards_agree_with_brute_force),
        cmocka_unit_test(small_graphs_of_any_density_agree_with_brute_force),
        cmocka_unit_test(graphs_larger_than_a_window_agree_with_brute_force),
        cmocka_unit_test(boards_get_their_proven_numbers),
        cmocka_unit_test(a_seed_gives_one_coloring_and_another_seed_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
