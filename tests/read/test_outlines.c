/* Tiles drawn as outlines. */
#include "reading.h"

#define SMALL "AAB\nAAB\nCCB\n"

static void three_ways_to_draw(void **state)
{
    assert_reads_as("+-------+---+\n"
                    "|       |   |\n"
                    "|       |   |\n"
                    "|       |   |\n"
                    "+-------+   |\n"
                    "|       |   |\n"
                    "+-------+---+\n",
                    SMALL);
    assert_reads_as(" _____\n"
                    "|   | |\n"
                    "|___| |\n"
                    "|___|_|\n",
                    SMALL);
    assert_reads_as("╭───┬─╮\n"
                    "│   │ │\n"
                    "├───┤ │\n"
                    "╰───┴─╯\n",
                    SMALL);
}

static void even_widths_do_not_halve_the_board(void **state)
{
    assert_reads_as("+-------+\n"
                    "|       |\n"
                    "+-------+\n"
                    "|       |\n"
                    "+-------+\n",
                    "AA\nBB\n");
}

static void text_in_a_tile_is_its_label(void **state)
{
    mondrian_tiling *tiling = read_one("+---+---+\n"
                                       "| 10    |\n"
                                       "+---+   +\n"
                                       "| é |   |\n"
                                       "+---+---+\n",
                                       NULL);
    assert_string_equal(tile_label(tiling, 0), "10");
    assert_string_equal(tile_label(tiling, 1), "é");
    assert_int_equal(tiling->tiles.items[0].area, 3);
    mondrian_tiling_free(tiling);
}

static void drawings_may_follow_each_other(void **state)
{
    assert_board_count("+-+-+\n| | |\n+-+-+\n+-+-+\n|   |\n+-+-+\n", 2);
}

static void a_broken_drawing_is_refused(void **state)
{
    assert_refused("+---+---+\n"
                   "|   |   |\n"
                   "+   +   +\n"
                   "|       |\n"
                   "+---+---+\n",
                   "open-outline", 2);
    assert_refused("+---+---+\n"
                   "|   |  |\n"
                   "+---+---+\n",
                   "ragged-row", 2);
    assert_refused("+---+---+\n"
                   "|   |   |\n",
                   "open-outline", 2);
}

static void cells_are_found_in_a_turned_drawing(void **state)
{
    board_list boards =
        read_text("╭───┬─╮\n│   │ │\n├───┤ │\n╰───┴─╯\n", &(read_settings){.turning.quarters = 1});
    const char *turned[] = {"CAA", "CAA", "BBB"};
    for (int i = 0; i < 9; i++) {
        long index = mondrian_tiling_tile_at(boards.items[0], i / 3, i % 3);
        assert_int_equal(*mondrian_tiling_tile(boards.items[0], (size_t)index).label,
                         turned[i / 3][i % 3]);
    }
    free_boards(&boards);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_ways_to_draw),
        cmocka_unit_test(even_widths_do_not_halve_the_board),
        cmocka_unit_test(text_in_a_tile_is_its_label),
        cmocka_unit_test(drawings_may_follow_each_other),
        cmocka_unit_test(a_broken_drawing_is_refused),
        cmocka_unit_test(cells_are_found_in_a_turned_drawing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
