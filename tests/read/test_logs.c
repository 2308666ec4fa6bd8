/* Boards among other lines: titles, separators, and rows that were damaged. */
#include "reading.h"

#include <unistd.h>

static void the_line_above_is_the_title(void **state)
{
    assert_titled(SAMPLE, NULL);
    assert_titled("# first\n# second \n" SAMPLE, "second");
    assert_titled("# kept\n5 5\n" SAMPLE, "kept");
    assert_titled("searching…\nBest so far: 3\n\n" SAMPLE "took 0.5 s\n", "Best so far: 3");
    assert_titled("Solution 1\n==========\n" SAMPLE "-----\n", "Solution 1");
    assert_titled("=== Run 2 ===\n" SAMPLE, "Run 2");
    assert_titled("Board 1\n" SAMPLE, "Board 1");
    assert_titled("3\n" SAMPLE "3\n", "3");
}

static void a_title_may_be_as_wide_as_the_board(void **state)
{
    static const char *const titles[] = {"n=5:3", "Board", "Tiles", "#1234", "5 x 5"};
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        char text[100];
        snprintf(text, sizeof text, "%s\n%s", titles[i], SAMPLE);
        assert_titled(text, titles[i]);
    }
    assert_reads_as("yes\nAAB\nAAB\nCCB\n", "AAB\nAAB\nCCB\n");
    assert_reads_as("best (1, 1, 2)\n1 1 3\n1 1 3\n4 4 3\n4 4 3\n", "AAB\nAAB\nCCB\nCCB\n");
    assert_reads_as("Lower bound 2\n1 1 2\n3 3 2\n", "AAB\nCCB\n");
    assert_reads_as("3 3\n3 3 1\n3 3 1\n2 2 1\n", "AAB\nAAB\nCCB\n");
}

static void boards_are_separated_in_many_ways(void **state)
{
    assert_board_count(SAMPLE "\n" SAMPLE "\n\n" SAMPLE, 3);
    assert_board_count(SAMPLE "-----\n" SAMPLE "=====\n" SAMPLE, 3);
    assert_board_count("# one\n" SAMPLE "# two\n" SAMPLE, 2);
    assert_board_count("f(5)=\n" SAMPLE "g(5)=\n" SAMPLE "Done\n", 2);
    assert_board_count("2 2\nAA\nAA\n1 3\nABA\n", 2);
    assert_board_count("+--+\n|AB|\n+--+\n+--+\n|AB|\n+--+\n", 2);
    assert_board_count(SAMPLE "\n[[1,1],[2,3]]\n\nboard 2\nadd 0 0 1 1\n\n" SAMPLE, 4);
    assert_board_count("searching...\nsearching...\n" SAMPLE "__________\n\n4 6 9\n", 1);
    assert_board_count("No tiling found\nNo tiling found\n\n..........\n\n" SAMPLE, 1);
    assert_board_count("*********\n* START *\n*********\n\n[INFO] ready\n" SAMPLE, 1);
}

static void a_footer_is_not_the_next_title(void **state)
{
    board_list boards = read_text(SAMPLE "score: 3\n\n" SAMPLE, NULL);
    assert_int_equal(boards.count, 2);
    assert_null(boards.items[1]->title);
    assert_int_equal(boards.items[1]->origin.at.line, 8);
    free_boards(&boards);
}

static void a_damaged_row_is_an_error(void **state)
{
    assert_refused("AAAB\nAAABB\nCDDBB\nCDDEE\nCDDEE\n", "ragged-row", 1);
    assert_refused("FFFF\nAAABB\nCDDBB\nCDDEE\nCDDEE\n", "ragged-row", 1);
    assert_refused("AAABB\nAAAB\nCDDBB\nCDDEE\nCDDEE\n", "ragged-row", 2);
    assert_refused("AAABB\nAAABB\nCDDBB\nCDDEE\nC", "ragged-row", 5);
    assert_refused("1112\n11122\n34422\n34455\n34455\n", "ragged-row", 1);
    assert_refused("1 1\n1 1 2\n3 3 2\n", "ragged-row", 1);
    assert_refused("A,A,B\nA,A\nC,C,B\n", "ragged-row", 2);
}

static void a_ragged_board_shows_what_is_missing(void **state)
{
    board_list boards = read_text("AAAB\nAA\nCCCB\n\n" SAMPLE, NULL);
    const mondrian_tiling *ragged = boards.items[0];
    rect missing = {1, 2, 1, 2};
    assert_memory_equal(&ragged->origin.faults.listed.items[0].culprits.cells, &missing,
                        sizeof missing);
    assert_contains(first_fault(ragged)->excerpt, "2 | AA\n");
    assert_int_equal(ragged->size.width, 4);
    assert_int_equal(boards.count, 2);
    assert_false(boards.items[1]->origin.damaged);
    free_boards(&boards);
}

static void a_text_without_a_board_says_why(void **state)
{
    assert_refused("", "no-board", 1);
    assert_refused("\n \n# nothing\n", "no-board", 1);
    assert_refused("Hello, world!\nThis is no board.\n", "no-board", 1);
    assert_refused("-1\n", "no-board", 1);
    assert_refused("[]\n", "no-board", 1);
    assert_refused("\x7F"
                   "ELF\x02\x01",
                   "not-text", 1);
    assert_refused("AAB\nA\x01"
                   "B\nCCB\n",
                   "not-text", 2);

    mondrian_error error;
    assert_null(mondrian_tiling_parse("2 x 4\n1 x 3\n3 x 3\n", &error));
    assert_int_equal(error.status, MONDRIAN_REFUSED);
    assert_contains(error.message, "sizes without positions");
}

/* The pipe stays open, so a reader that wanted more would wait until the alarm. */
static void a_board_on_a_pipe_does_not_wait_for_the_next(void **state)
{
    static const char *const texts[] = {"# title\nAAB\nCCB\n\n", "ABA\n\n",
                                        "1 1 2\n3 3 2\n\n",      "{\"grid\":[\"AB\"]}\n",
                                        "[[1,1],[2,3]]\n",       "0x0;1x2\n1x0;1x2\n\n",
                                        "4 2 2 (1,1)(1,1)\n"};
    alarm(20);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        assert_int_equal(write(ends[1], texts[i], strlen(texts[i])), strlen(texts[i]));
        FILE *stream = fdopen(ends[0], "r");
        mondrian_reader *reader = mondrian_reader_new(stream, NULL, NULL);
        mondrian_tiling *tiling = mondrian_reader_next(reader, NULL);
        assert_true(tiling && !tiling->origin.damaged);
        mondrian_tiling_free(tiling);
        mondrian_reader_free(reader);
        fclose(stream);
        close(ends[1]);
    }
    alarm(0);
}

static void a_stream_that_fails_is_an_error(void **state)
{
    FILE *directory = fopen(SOURCE_DIR, "r");
    assert_non_null(directory);
    mondrian_error error;
    mondrian_reader *reader = mondrian_reader_new(directory, NULL, &error);
    assert_null(mondrian_reader_next(reader, &error));
    assert_int_equal(error.status, MONDRIAN_IO_ERROR);
    mondrian_reader_free(reader);
    fclose(directory);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_line_above_is_the_title),
        cmocka_unit_test(a_title_may_be_as_wide_as_the_board),
        cmocka_unit_test(boards_are_separated_in_many_ways),
        cmocka_unit_test(a_footer_is_not_the_next_title),
        cmocka_unit_test(a_damaged_row_is_an_error),
        cmocka_unit_test(a_ragged_board_shows_what_is_missing),
        cmocka_unit_test(a_text_without_a_board_says_why),
        cmocka_unit_test(a_board_on_a_pipe_does_not_wait_for_the_next),
        cmocka_unit_test(a_stream_that_fails_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
