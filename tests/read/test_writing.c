/* The exact text that each form writes. */
#include "reading.h"

#include <mondrian/board.h>

static void assert_written(const char *text, write_settings settings, const char *expected)
{
    mondrian_tiling *tiling = read_one(text, NULL);
    char *found = written(tiling, &settings);
    assert_string_equal(found ? found : "(refused)", expected);
    free(found);
    mondrian_tiling_free(tiling);
}

static void a_grid_has_spaces_only_between_long_labels(void **state)
{
    assert_written("A A B\nA A .\n", (write_settings){0}, "AAB\nAA_\n");
    assert_written("Title\n1,1,10\n2,,10\n", (write_settings){0}, "# Title\n 1  1 10\n 2  _ 10\n");
    assert_written("_ 1 10\n2 2 _\n", (write_settings){.empty_label = "0"}, "0 1 10\n2 2 0\n");
}

static void bars_and_quotes_keep_rows_from_passing_for_other_things(void **state)
{
    assert_written("[[\"AB\"],[\"CD\"]]", (write_settings){0}, "|\"AB\"|\n|\"CD\"|\n");
    assert_written("[[\"a b\",\",\"],[\"#\",null]]", (write_settings){0},
                   "|\"a b\"   \",\"|\n|    #     _|\n");
    assert_written("[[1,8]]", (write_settings){0}, "|18|\n");
}

static void lists_have_one_entry_a_rectangle(void **state)
{
    assert_written("# t\nAA\nA_\n", (write_settings){.form = "rects"},
                   "# t\nboard 2 x 2\nlabel,row,column,height,width\nA,0,0,1,2\nA,1,0,1,1\n");
    assert_written("AA\n", (write_settings){.form = "json"},
                   "{\"title\":null,\"rows\":1,\"columns\":2,\"score\":0,\"rects\":"
                   "[{\"label\":\"A\",\"row\":0,\"column\":0,\"height\":1,\"width\":2}]}\n");
}

static void a_grid_that_would_read_otherwise_is_refused(void **state)
{

    assert_written("label,x,y,w,h\n_,0,0,2,2\n", (write_settings){0}, "(refused)");
    assert_written("0 1\n0 1\n", (write_settings){.empty_label = "0"}, "(refused)");
    assert_written("board 5001\n", (write_settings){0}, "(refused)");
    assert_written("AAB\nAA\n", (write_settings){.form = "json"}, "(refused)");
}

static void markup_in_a_title_or_a_label_is_text(void **state)
{
    const char *text =
        "\"# say \"\"AB\\n\"\" twice\"\nlabel,row,column,height,width\na&nbsp;b,0,0,1,2\n";
    assert_written(text, (write_settings){.form = "rects"},
                   "# say \"AB\\n\" twice\nlabel,row,column,height,width\n\"a&nbsp;b\",0,0,1,2\n");
}

static void a_played_board_has_a_text(void **state)
{
    mondrian_board *board = mondrian_board_new(3, NULL);
    assert_true(mondrian_board_add(board, (rect){0, 1, 2, 2}, NULL));
    char *text = mondrian_board_text(board, NULL);
    assert_string_equal(text, "_AA\n_AA\n___\n");
    free(text);
    mondrian_board_free(board);
}

static void every_listed_form_can_be_demanded(void **state)
{
    for (size_t i = 0; readable_form_at(i).name; i++) {
        mondrian_tiling *none = read_one("", &(read_settings){.form = readable_form_at(i).name});
        assert_string_equal(first_fault(none)->code, "no-board");
        mondrian_tiling_free(none);
    }
    mondrian_error error;
    assert_null(reader_new(NULL, NULL, "", 0, &(read_settings){.form = "sonnet"}, &error));
    assert_int_equal(error.status, MONDRIAN_MISUSE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_has_spaces_only_between_long_labels),
        cmocka_unit_test(bars_and_quotes_keep_rows_from_passing_for_other_things),
        cmocka_unit_test(lists_have_one_entry_a_rectangle),
        cmocka_unit_test(a_grid_that_would_read_otherwise_is_refused),
        cmocka_unit_test(markup_in_a_title_or_a_label_is_text),
        cmocka_unit_test(a_played_board_has_a_text),
        cmocka_unit_test(every_listed_form_can_be_demanded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
