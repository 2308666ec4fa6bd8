/* Which witness a graph gets. */
#include "color/graphs.h"
#include "color/referee.h"
#include "support/testing.h"

/* Releases the graph. */
static void assert_witness(graph graph, int colors, witness_kind kind, size_t size)
{
    coloring result = minimum_coloring(&graph, 0);
    assert_int_equal(result.lower_bound, colors);
    assert_int_equal(result.witness_kind, kind);
    assert_int_equal(result.witness.count, size);
    coloring_release(&result);
    graph_release(&graph);
}

static void the_worked_example_has_an_odd_wheel_round_g(void **state)
{
    graph board = graph_of_grid("CCCEEEEEEE\n"
                                "CCCBBBBBBB\n"
                                "AAGGGGGFFF\n"
                                "DDDDDDDDDD\n",
                                TOUCH_CORNER);
    const uint32_t g = 4; /* after C, E, B and A */
    coloring result = minimum_coloring(&board, 0);
    assert_int_equal(result.witness.items[0], g);
    coloring_release(&result);
    assert_witness(board, 4, WITNESS_ODD_WHEEL, 6);
}

static void a_clique_is_preferred_to_a_wheel(void **state)
{
    const char *both = "CCBB_HI\n"
                       "AGGF_JK\n"
                       "DDDD___\n";
    assert_witness(graph_of_grid(both, TOUCH_CORNER), 4, WITNESS_CLIQUE, 4);
    assert_witness(graph_of_grid(both, TOUCH_EDGE), 4, WITNESS_ODD_WHEEL, 6);
}

static void six_tiles_can_all_touch(void **state)
{
    assert_witness(graph_of_grid("DDDEEE\n"
                                 "DAABBE\n"
                                 "FCCCCF\n"
                                 "FFFFFF\n",
                                 TOUCH_CORNER),
                   6, WITNESS_CLIQUE, 6);
}

static void an_odd_ring_is_a_witness_without_its_tail(void **state)
{
    assert_witness(graph_of_grid("FGAAB\n"
                                 "__E_B\n"
                                 "__DCC\n",
                                 TOUCH_EDGE),
                   3, WITNESS_SEARCH, 5);
}

static void a_small_search_witness_has_no_spare_tile(void **state)
{
    graph board = graph_of_grid("NNNNBBBBBB\n"
                                "NNNNAAAAKK\n"
                                "NNEEEEAKKK\n"
                                "NJEEEEEKKK\n"
                                "JJJDDDDMMK\n"
                                "JJJJDDDDMK\n"
                                "JJJJCCHHHF\n"
                                "JJJCCCIIFF\n"
                                "JJJLIIIIFF\n"
                                "JJIIIIGGFF\n",
                                TOUCH_CORNER);
    coloring result = minimum_coloring(&board, 0);
    assert_int_equal(result.lower_bound, 5);
    assert_int_equal(result.witness_kind, WITNESS_SEARCH);
    assert_witness_needs_bound(&board, &result);

    /* The first place holds each member in turn. */
    uint32_t *members = result.witness.items;
    for (size_t i = 0; i < result.witness.count; i++) {
        uint32_t left_out = members[i];
        members[i] = members[0];
        members[0] = left_out;
        assert_true(can_color(&board, members + 1, result.witness.count - 1, 4));
    }
    coloring_release(&result);
    graph_release(&board);
}

/* The last proof is long enough for the search to restart and to forget clauses. */
static void a_critical_graph_is_its_own_witness(void **state)
{
    assert_witness(mycielski_graph(3), 3, WITNESS_SEARCH, 5);
    assert_witness(mycielski_graph(4), 4, WITNESS_SEARCH, 11);
    assert_witness(mycielski_graph(5), 5, WITNESS_SEARCH, 23);
    assert_witness(mycielski_graph(6), 6, WITNESS_SEARCH, 47);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_example_has_an_odd_wheel_round_g),
        cmocka_unit_test(a_clique_is_preferred_to_a_wheel),
        cmocka_unit_test(six_tiles_can_all_touch),
        cmocka_unit_test(an_odd_ring_is_a_witness_without_its_tail),
        cmocka_unit_test(a_small_search_witness_has_no_spare_tile),
        cmocka_unit_test(a_critical_graph_is_its_own_witness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
