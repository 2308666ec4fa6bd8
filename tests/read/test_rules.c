/* The rules of reading, in the order of the manual. */
#include "reading.h"

#define SMALL "AAB\nAAB\nCCB\n"
#define LIST "0 0 2 3\n0 3 3 2\n2 0 3 1\n2 1 3 2\n3 3 2 2\n"

/* What becomes of a text: the size of each board, or the code of its refusal. */
static void assert_gives_with(const read_settings *settings, const char *text, const char *expected)
{
    board_list boards = read_text(text, settings);
    buffer found = {0};
    for (size_t i = 0; i < boards.count; i++) {
        const mondrian_tiling *each = boards.items[i];
        buffer_repeat(&found, ' ', i > 0);
        if (each->origin.damaged)
            buffer_append_text(&found, first_fault(each)->code);
        else
            buffer_printf(&found, "%dx%d", each->size.height, each->size.width);
    }
    if (strcmp(buffer_text(&found), expected) != 0)
        fail_msg("%s, and not %s, from:\n%.800s", found.data, expected, text);
    buffer_release(&found);
    free_boards(&boards);
}

static void assert_gives(const char *text, const char *expected)
{
    assert_gives_with(NULL, text, expected);
}

static void margins_are_dropped(void **state)
{
    static const char *const texts[] = {
        ROWS("2026-03-04 10:15:07,123 INFO  ", "\n"),
        ROWS("2026-03-04 10:15:07,123 - solver - INFO - ", "\n"),
        ROWS("INFO:root:", "\n"),
        NUMBERS("[10:15:00] [main] solver: ", " ", "\n"),
        NUMBERS("// ", " ", "\n"),
        NUMBERS("7: ", " ", "\n"),
        ROWS("% ", "<br>\n"),
    };
    assert_all_read(texts, COUNT_OF(texts));
    assert_reads_as("INFO\nINFO\nAAAO\n", "ABCD\nABCD\nEEED\n");
    assert_reads_as("# # $ $\n# ! ! $\nX ! X X\n", "AABB\nACCB\nDCEE\n");
    assert_reads_as("# A A\nB C C\nB D D\n", "ABB\nCDD\nCEE\n");
    assert_reads_as("# 6 x 6\n5 5 5 5\n", "AAAA\n");
    assert_reads_as("# 3 x 4\n1 1 2 2\n1 1 2 2\n3 3 3 3\n", "AABB\nAABB\nCCCC\n");
}

static void brackets_round_a_cell_are_dropped(void **state)
{
    assert_reads_as("  1  (1)  2\n  1    1 (2)\n(3)    3   2\n", SMALL);
    assert_reads_as("[ 1][ 1][12]\n[ 1][ 1][12]\n[ 3][ 3][12]\n", SMALL);
}

static void letters_of_one_case_are_a_grid_whatever_they_spell(void **state)
{
    assert_gives("BEST\nBEST\nAAAC\nAAAD\n", "4x4");
    assert_gives("yes\naab\naab\nccb\n", "4x3");
    assert_gives("DONE\n", "1x4");
    assert_gives("1 2 3 4\n1 5 5 6\n7 8 8 6\n7 9 10 6\n11 9 12 12\n", "5x4");
    assert_gives("5 5 5 3 2 2 2 2\n5 5 5 3 6 6 4 4\n",
                 "2x8"); /* the first adds up as a code does */
}

static void words_and_code_are_no_grid(void **state)
{
    assert_gives("searching...\nsearching...\nsearching...\n\n" SMALL, "3x3");
    assert_gives("depth 4 nodes 17\ndepth 4 nodes 17\n1 1 2 2\n1 1 2 2\n", "2x4");
    assert_gives("A,2x2,0,0\nB,3x1,0,2\nC,1x2,2,0\n", "unread-text");
    assert_gives("x=1\ny=2\n\n" SMALL, "3x3");
    assert_gives("<tr><td>1</td><td>1</td></tr>\n<tr><td>2</td><td>3</td></tr>\n", "no-board");
    assert_gives(ROWS("# ", "\n"), "no-board");
    assert_gives(">>> f([[1, 1], [2, 3]])\n'A'\n>>> cells()\n{(0, 0), (0, 1)}\n>>> n\n4\n",
                 "no-board");
}

static void a_paragraph_of_mixed_labels_is_a_grid(void **state)
{
    assert_gives("~~~~\n//;;\n//,,\n", "3x4");
    assert_gives("+D!\n>?/\n%Fd\n", "3x3");
    assert_gives("?<<<||\n", "1x6");
    assert_gives("- - 1\n- - 1\n= : 1\n", "3x3");
    assert_gives("AAA==KKKKK\n7777------\n", "2x10");
    assert_gives("* 8 8 = #\n* i i = #\nX i i V V\n", "3x5");
    assert_gives("%%pYYY2==v\n", "1x10");
    assert_gives("[A] [A]  ->\n a+  a+  ->\n $5  $5  ->\n", "3x3");
    assert_gives("==BEST==\n\n" SMALL, "3x3");
    assert_gives("*********\n* START *\n*********\n\n" SMALL, "3x3");
}

static void a_spreadsheets_header_and_score_are_captions(void **state)
{
    static const char *const texts[] = {
        "A,A,B\nA,A,B\nC,C,B\nScore,4,\n",
        "A,A,B\nA,A,B\nC,C,B\n,,\nScore,4,\n",
        "Column1,Column2,Column3\nA,A,B\nA,A,B\nC,C,B\n",
        "\"V1\",\"V2\",\"V3\"\n1,1,2\n1,1,2\n3,3,2\n",
        ",,,\n,Board,,\n,A,A,B\n,A,A,B\n,C,C,B\n",
    };
    assert_all_read_as(texts, COUNT_OF(texts), SMALL);
    assert_gives("T1,T2,T3\nT4,T4,T5\nT4,T4,T5\n", "3x3");
}

static void what_stands_round_every_row_is_no_cell(void **state)
{
    static const char *const texts[] = {
        "    0 1 2\n  +------\n0 | A A B\n1 | A A B\n2 | C C B\n",
        "Row 0: A,A,B\nRow 1: A,A,B\nRow 2: C,C,B\n",
        "| A | A | B |\n|-|-|-|\n| A | A | B |\n| C | C | B |\n",
        "[AAB]\n[AAB]\n[CCB]\n",
        "`AAB`\n`AAB`\n`CCB`\n",
        "AAB,\nAAB,\nCCB,\n",
    };
    assert_all_read_as(texts, COUNT_OF(texts), SMALL);
    assert_gives("0 0 2 2 # A\n0 2 3 1 # B\n2 0 1 2 # C\n", "3x3");
    assert_gives("[ 1 1 1 2 ]\n[ 1 1 1 2 ]\n[ 3 3 3 2 ]\n[ 3 3 3 2 ]\n", "4x4");
    assert_reads_as("10:15:00.123 INFO Solver - A A B\n10:15:00.123 INFO Solver - C C B\n",
                    "AAB\nCCB\n");
}

static void lines_between_boards_are_no_boards(void **state)
{
    static const char *const lines[] = {"***", "+++", "* * *", "#####", "**Second**", "8 10 3 9 6"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        char text[64];
        snprintf(text, sizeof text, SMALL "\n%s\n\n" SMALL, lines[i]);
        assert_gives(text, "3x3 3x3");
    }
    assert_gives("##########\n# My solver\n##########\n\n" SMALL, "3x3");
    assert_gives("**BEST**\n" SMALL "**Second**\n" SMALL, "3x3 3x3");
    assert_gives("***\n", "1x3");
}

static void a_word_at_the_top_is_a_heading(void **state)
{
    static const char *const headings[] = {"**Solution**", "RESULT", "run_07", "board.txt", "解答"};
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        char text[64];
        snprintf(text, sizeof text, "%s\n\n" SMALL, headings[i]);
        assert_gives(text, "3x3");
    }
    assert_gives("SOLUTION\n\nXXY\nXXY\nZZY\n", "3x3");
    assert_gives("RBRG\n\nGBRBG\n", "1x4 1x5");
    assert_gives("ABCD\n\n" SMALL, "1x4 3x3");
    assert_gives("QXZK\n\nXXY\nXXY\nZZY\n", "1x4 3x3");
    assert_gives("# One row\nQXZK\n\n" SMALL, "1x4 3x3");
}

static void a_line_that_the_next_carries_on_is_no_caption(void **state)
{
    assert_gives("ccc\nyyy\nnnn\n059\n0H9\n0H9\n", "6x3");
    assert_gives(SMALL "059\n" SMALL, "3x3 3x3");
}

static void among_mixed_rows_another_kind_is_no_caption(void **state)
{
    assert_gives("$#d\nxxB\nCCA\n", "3x3");
    assert_gives("uu7\nzzt\nTRA\n", "3x3");
    assert_gives("n=3\nxxB\nxxB\nCCB\n", "3x3");
}

static void a_row_may_have_a_note(void **state)
{
    assert_reads_as("want = \"AAB\nAAB\nCCB\nCCB   <- score 2\n", SMALL "CCB\n");
    assert_reads_as("AAB\nAAB\nCCB <- best\n", SMALL);
    assert_reads_as("1 1 2\n1 1 2 <- here\n3 3 2\n", SMALL);
}

static void a_header_starts_a_list_whatever_is_above_it(void **state)
{
    assert_reads_as("Place,Size,,\nx,y,w,h\n0,0,2,2\n2,0,1,3\n0,2,2,1\n", SMALL);
}

static void damage_is_refused(void **state)
{
    assert_gives("AAB\nAA\nCCB\n\n" SMALL, "ragged-row 3x3");
    assert_gives("AAABB\nAAABB\nCDDBB\nCD BB\n", "ragged-row");
    assert_gives("0 A A B\n1 A A B\n2 C C B\n  0 1 2\n", "ragged-row");
    assert_gives("5 6\nAAAABB\nAAAABB\nCDDDBB\n", "size-mismatch");
    assert_gives("3 3 2\n1 1 2\n1 1 2\n3 3 2\n", "4x3");
    assert_gives("3 4\n1 1 2 2\n1 1 2 2\n3 3 2 2\n", "3x4");
    assert_gives(NUMBERS("", " ", "   2 2 1 1 1\n"), "ambiguous");
}

static void numbers_that_cover_a_board_are_a_list(void **state)
{
    assert_reads_as("6 6\n1 1 4\n5 1 2\n5 3 2\n1 5 2\n3 5 2\n5 5 2\n",
                    "AAAABB\nAAAABB\nAAAACC\nAAAACC\nDDEEFF\nDDEEFF\n");
    assert_reads_as("sofa 0 0 2 2\nbed 0 2 3 1\ntable 2 0 1 2\n", SMALL);
    assert_gives("0 0 4 6\n0 6 9 3\n3 0 5 6\n", "ambiguous");
    assert_gives("0 0 1 2\n7 9 3 1\n", "ambiguous");
    assert_gives("board 10\n0 0 1 2\n7 9 3 1\n", "10x10");
    assert_gives("board 10\nlabel,row,column,height,width\nA,2,3,3,5\n", "10x10");
    assert_gives("Board 10\nlabel,row,column,height,width\nA,2,3,3,5\n", "5x8");
}

static void a_list_with_a_hole_is_never_a_grid(void **state)
{
    static const char *const holes[] = {"null", "NaN", "None"};
    static const char *const lists[] = {
        "[[0,0,2,4],[0,4,5,2],[2,%s,3,1],[2,1,3,3],[5,0,1,6]]",
        "0,0,2,4\n0,4,5,2\n2,%s,3,1\n2,1,3,3\n5,0,1,6\n",
        "0 0 2 4\n0 4 5 2\n2 0 3 1\n2 1 3 3\n5 0 %s 6\n",
        "%s 0 2 4\n0 4 5 2\n2 0 3 1\n2 1 3 3\n5 0 1 6\n",
        "A\t0\t0\t1\t1\nB\t0\t1\t1\t1\nC\t1\t0\t%s\t1\nD\t1\t1\t1\t1\n",
    };
    for (size_t i = 0; i < COUNT_OF(holes) * COUNT_OF(lists); i++) {
        buffer text = {0};
        const char *list = lists[i / COUNT_OF(holes)];
        int before = (int)strcspn(list, "%");
        buffer_printf(&text, "%.*s%s%s", before, list, holes[i % COUNT_OF(holes)],
                      list + before + 2);
        assert_gives(text.data, "bad-rectangle");
        buffer_release(&text);
    }
    assert_gives("0,0,2,4\n0,4,5,2\n2,n/a,3,1\n2,1,3,3\n5,0,1,6\n", "bad-rectangle");
    assert_gives("[[1,1,2,2],[1,1,2,null],[3,3,4,4]]", "3x4");
}

static void slight_blocks_need_more_to_be_boards(void **state)
{
    assert_gives("XQZ\n\n7 3 9 4\n\n" SMALL, "1x3 1x4 3x3");
    assert_gives("18\n\n" SMALL "\n6 6\n", "3x3");
    assert_gives("a run\n\nXQZ\n\n" SMALL, "3x3");
    assert_gives("a run\n\n# kept\nXQZ\n\n1 3\nABA\n", "1x3 1x3");
    assert_gives("1000 12 0.5\n2000 10 0.9\n3000 8 1.4\n", "no-board");
}

static void progress_does_not_end_the_file(void **state)
{
    static const char *const lines[][2] = {{"searching...", ""},
                                           {"depth 4 nodes ", "\n"},
                                           {"", " 12 7\n"},
                                           {"", "\n"},
                                           {"", ",5,0.25,3,3\n"}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        buffer text = {0};
        for (int count = 1; count <= 6000; count++)
            buffer_printf(&text, i == 0 ? "%s\n" : "%s%d%s", lines[i][0], count, lines[i][1]);
        buffer_append_text(&text, "\n" SMALL);
        assert_gives(text.data, "3x3");
        buffer_release(&text);
    }
}

static void a_cut_board_is_refused(void **state)
{
    assert_gives("AAABB\nAAABB\n\nCDDBB\nCDDEE\nCDDEE\n", "2x5 cut-board");
    assert_gives("AAABB\nAAABB\n# remark\nCDDBB\nCDDEE\nCDDEE\n", "2x5 cut-board");
    assert_gives("1 2 3\nsaved to disk\n1 2 3\n4 4 3\n4 4 3\n", "cut-board");
    assert_gives("AAABB\nAAABB\n\n# another\nCDDBB\nCDDEE\nCDDEE\n", "2x5 3x5");
    assert_gives(SMALL "\n" SMALL, "3x3 3x3");
}

static void skipped_data_is_refused_and_costs_no_board(void **state)
{
    assert_gives(SMALL "\n(0,0)-(2,2) A\n(0,2)-(3,3) B\n\n" SMALL, "3x3 unread-text 3x3");
    assert_gives("fill(0, 0, 2, 2);\nfill(2, 0, 1, 3);\n" SMALL, "unread-text 3x3");
    assert_gives(ROWS("puts(\"", "\");\n"), "unread-text");
    assert_gives(ROWS("BBAAA    ", "\n"), "unread-text");
    assert_gives("Widths: 2 3 4 5\nHeights: 3 4 5 "
                 "6\nhttps://www.example.org/1\nhttps://www.example.org/2\n" SMALL,
                 "3x3");

    const char *text = SMALL "\n(0,0)-(2,2) A\n(0,2)-(3,3) B\n";
    mondrian_reader *reader = mondrian_reader_from_memory(text, strlen(text), NULL, NULL);
    mondrian_tiling_free(mondrian_reader_next(reader, NULL));
    assert_null(mondrian_reader_warning(reader, 0));
    mondrian_tiling_free(mondrian_reader_next(reader, NULL));
    assert_contains(mondrian_reader_warning(reader, 0)->message, "lines 5 to 6");
    assert_null(mondrian_reader_warning(reader, 1));
    assert_null(mondrian_reader_next(reader, NULL));
    mondrian_reader_free(reader);
}

static void from_grid_is_literal(void **state)
{
    read_settings grid = {.form = "grid"};
    assert_gives_with(&grid, "# title\nBoard\nAAABB\n\n18\n\n" LIST, "2x5 1x2 5x4");
    assert_gives_with(&grid, "AAB\nAAB\n\nCCB\n", "2x3 1x3");
    assert_gives_with(&grid, "Solution 1:\n" SMALL, "ragged-row");
}

static void cells_may_hold_the_sides_of_squares(void **state)
{
    read_settings sides = {.form = "sides"};
    assert_reads_with(&sides, "Five:\n2 2 2 2 1\n2 2 2 2 1\n3 3 3 2 2\n3 3 3 2 2\n3 3 3 1 1\n",
                      "AABBC\nAABBD\nEEEFF\nEEEFF\nEEEGH\n");
    assert_reads_with(&sides, "[[2, 2, 1], [2, 2, null]]", "AAB\nAA_\n");
    assert_gives_with(&sides, "221\n211\n", "bad-rectangle");
    assert_gives_with(&sides, "222\n222\n", "out-of-bounds");
    assert_gives_with(&sides, "AAB\nAAB\n", "bad-rectangle");
}

/* Notes in each cell the tile that the text mentions there, counted from 1. */
static void map_mentions(const mondrian_tiling *tiling, uint32_t cells[20][20])
{
    for (size_t i = 0; i < tiling->origin.mentions.count; i++) {
        mention each = tiling->origin.mentions.items[i];
        for (long line = each.at.line; line <= each.at.line + each.more_lines; line++)
            for (int column = 0; column < each.at.width; column++)
                cells[line][each.at.column + column] = each.tile + 1;
    }
}

/* Squares of letters take a shortcut, which a space after the first row avoids. */
static void the_shortcut_changes_nothing(void **state)
{
    random_source random = {6};
    for (int round = 0; round < 300; round++) {
        int side = 6 + (int)random_below(&random, 12);
        char *grid = random_grid(&random, (size){side, side}, 9, round % 2);
        for (int i = 0; round % 3 > 0 && grid[i];
             i++) /* a few rectangles, now and then with a dent */
            if (grid[i] != '\n' && (round % 3 == 1 || i != round))
                grid[i] = "AB_CDA"[i % (side + 1) / 4 % 3 + 3 * (i / (side + 1) > round % 7)];
        buffer text = {0};
        buffer_printf(&text, "%.*s %s", side, grid, grid + side);
        mondrian_tiling *fast = read_one(grid, NULL);
        mondrian_tiling *slow = read_one(text.data, NULL);
        assert_true(same_shapes(fast, slow) && same_labels(fast, slow));
        uint32_t mentioned[2][20][20] = {0};
        map_mentions(fast, mentioned[0]);
        map_mentions(slow, mentioned[1]);
        assert_memory_equal(mentioned[0], mentioned[1], sizeof mentioned[0]);
        for (size_t i = 0; i < fast->tiles.count; i++)
            assert_memory_equal(&fast->tiles.items[i].at, &slow->tiles.items[i].at, sizeof(span));
        mondrian_tiling_free(fast);
        mondrian_tiling_free(slow);
        buffer_release(&text);
        free(grid);
    }
}

static void bytes_that_are_no_text_cost_only_their_board(void **state)
{
    assert_gives("# Solu\xFEie\n" SMALL "\n" SMALL, "not-text 3x3");
    assert_gives(SMALL "\nAAB\nA\1B\nCCB\n\n" SMALL, "3x3 not-text 3x3");
    assert_gives("\1\2\3\4\5\6", "not-text");
    mondrian_tiling *refused = read_one("\n# Solu\xFEie\n" SMALL, NULL);
    assert_int_equal(first_fault(refused)->line, 2);
    assert_contains(first_fault(refused)->hint, "--encoding");
    mondrian_tiling *named =
        read_one("# Solu\xFEie\n" SMALL, &(read_settings){.encoding = "windows-1250"});
    assert_string_equal(named->title, "Soluţie");
    mondrian_tiling_free(refused);
    mondrian_tiling_free(named);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(margins_are_dropped),
        cmocka_unit_test(brackets_round_a_cell_are_dropped),
        cmocka_unit_test(letters_of_one_case_are_a_grid_whatever_they_spell),
        cmocka_unit_test(words_and_code_are_no_grid),
        cmocka_unit_test(a_paragraph_of_mixed_labels_is_a_grid),
        cmocka_unit_test(a_spreadsheets_header_and_score_are_captions),
        cmocka_unit_test(what_stands_round_every_row_is_no_cell),
        cmocka_unit_test(lines_between_boards_are_no_boards),
        cmocka_unit_test(a_word_at_the_top_is_a_heading),
        cmocka_unit_test(a_line_that_the_next_carries_on_is_no_caption),
        cmocka_unit_test(among_mixed_rows_another_kind_is_no_caption),
        cmocka_unit_test(a_row_may_have_a_note),
        cmocka_unit_test(a_header_starts_a_list_whatever_is_above_it),
        cmocka_unit_test(damage_is_refused),
        cmocka_unit_test(numbers_that_cover_a_board_are_a_list),
        cmocka_unit_test(a_list_with_a_hole_is_never_a_grid),
        cmocka_unit_test(slight_blocks_need_more_to_be_boards),
        cmocka_unit_test(progress_does_not_end_the_file),
        cmocka_unit_test(a_cut_board_is_refused),
        cmocka_unit_test(skipped_data_is_refused_and_costs_no_board),
        cmocka_unit_test(from_grid_is_literal),
        cmocka_unit_test(cells_may_hold_the_sides_of_squares),
        cmocka_unit_test(the_shortcut_changes_nothing),
        cmocka_unit_test(bytes_that_are_no_text_cost_only_their_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
