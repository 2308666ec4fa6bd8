/* One board, as programs print it and as people copy it from source code, logs and web pages. */
#include "reading.h"

static void matrices_read_as_consoles_print_them(void **state)
{
    static const char *const texts[] = {
        "     [,1] [,2] [,3] [,4] [,5]\n[1,] 1 1 1 2 2\n[2,] 1 1 1 2 2\n[3,] 3 4 4 2 2\n"
        "[4,] 3 4 4 5 5\n[5,] 3 4 4 5 5\n",
        "T =\n\n Columns 1 through 4:\n\n 1 1 1 2\n 1 1 1 2\n 3 4 4 2\n 3 4 4 5\n 3 4 4 5\n\n"
        " Column 5:\n\n 2\n 2\n 2\n 5\n 5\n",
        ">> T\n\nT =\n\n" NUMBERS("   ", "   ", "\n") "\n>> \n",
        "T = [1 1 1 2 2; 1 1 1 2 2; 3 4 4 2 2; 3 4 4 5 5; 3 4 4 5 5];\n",
        "T = [\n" NUMBERS("  ", ", ", "; % a row\n") "];\n",
        ROWS("[1] \"", "\"\n"),
        "5 5 7\n" NUMBERS("", " ", "\n"),
        NUMBERS("[", "][", "]\n"),
        "   c1 c2 c3 c4 c5\nr1 1 1 1 2 2\nr2 1 1 1 2 2\nr3 3 4 4 2 2\nr4 3 4 4 5 5\nr5 3 4 4 5 5\n",
        "  A B C D E\nA 1 1 1 2 2\nB 1 1 1 2 2\nC 3 4 4 2 2\nD 3 4 4 5 5\nE 3 4 4 5 5\n",
        "  V1 V2 V3 V4\n1 A A A B\n2 A A A B\n3 C D D B\n4 C D D E\n5 C D D E\n  V5\n1 B\n2 B\n3 "
        "B\n4 E\n5 E\n",
        "     [,1] [,2] [,3] [,4]\n[1,] 1 1 1 2\n[2,] 1 1 1 2\n[3,] 3 4 4 2\n[4,] 3 4 4 5\n[5,] 3 "
        "4 4 5\n"
        "     [,5]\n[1,] 2\n[2,] 2\n[3,] 2\n[4,] 5\n[5,] 5\n",
    };
    assert_all_read(texts, COUNT_OF(texts));
}

static void literals_and_comments_read_as_source_code_has_them(void **state)
{
    static const char *const texts[] = {
        "static const int t[5][5] = {\n" NUMBERS("    {", ", ", "}, // a row\n") "};\n",
        "let t = vec![\n" NUMBERS("    vec![", ", ", "],\n") "];\n",
        "let want = \"AAABB\nAAABB\nCDDBB\nCDDEE\nCDDEE\";\n",
        "want = \"\"\"\n" SAMPLE "\"\"\"\n",
        "//! The best:\n//! \n" ROWS("//! ", "\n"),
        "/*\n" ROWS(" * ", "\n") " */\n",
        "int t[5][5] = {\n" NUMBERS("  /* row */ {", ", ", "},\n") "};\n",
        "const char *t[] = {\n" ROWS("  \"", "\",\n") "  NULL\n};\n",
        "/*\n * AAABB\n * AAABB\n * CDDBB\n * CDDEE\n * CDDEE */\n",
    };
    assert_all_read(texts, COUNT_OF(texts));
}

static void prefixes_notes_and_tags_are_no_cells(void **state)
{
    static const char *const texts[] = {
        "2026-03-04 10:15:00 INFO found\n" ROWS("2026-03-04 10:15:01 INFO ", "\n"),
        "10:15:00 INFO best: " SAMPLE,
        "AAABB\nAAABB\nCDDBB\nCDDEE\nCDDEE   <- score 3\n",
        "AAABB score: 3\nAAABB\nCDDBB\nCDDEE\nCDDEE\n",
        ROWS("", "<br>\n"),
    };
    assert_all_read(texts, COUNT_OF(texts));
}

static void a_prefix_is_left_out_past_the_first_rows(void **state)
{
    static const char *const rows[] = {"AAAAAB\n", "CCDDDB\n", "EEEFFF\n"};
    buffer text = {0};
    buffer grid = {0};
    for (int row = 0; row < 900; row++) {
        buffer_printf(&text, "[solver 12] %s", rows[row / 300]);
        buffer_append_text(&grid, rows[row / 300]);
    }
    assert_reads_as(text.data, grid.data);
    buffer_release(&text);
    buffer_release(&grid);
}

static void lists_read_in_any_order_of_their_fields(void **state)
{
    static const char *const texts[] = {
        "5 5\n5\n3 2 0 0\n2 3 3 0\n1 3 0 2\n2 3 1 2\n2 2 3 3\n",
        "(0, 0, 0, 3, 2, 'A')\n(0, 3, 0, 2, 3, 'B')\n(0, 0, 2, 1, 3, 'C')\n(0, 1, 2, 2, 3, 'D')\n"
        "(0, 3, 3, 2, 2, 'E')\n",
        "ID,X,Y,LX,LY\n0,0,0,3,2\n1,3,0,2,3\n2,0,2,1,3\n3,1,2,2,3\n4,3,3,2,2\n",
        "   x  y  w  h\n0  0  0  3  2\n1  3  0  2  3\n2  0  2  1  3\n3  1  2  2  3\n4  3  3  2  "
        "2\n",
        "x = [0, 3, 0, 1, 3];\ny = [0, 0, 2, 2, 3];\nw = [3, 2, 1, 2, 2];\nh = [2, 3, 3, 3, 2];\n",
        "{\"x\":[0,3,0,1,3],\"y\":[0,0,2,2,3],\"w\":[3,2,1,2,2],\"h\":[2,3,3,3,2]}",
        "3x2+0+0\n2x3+3+0\n1x3+0+2\n2x3+1+2\n2x2+3+3\n",
    };
    assert_all_read(texts, COUNT_OF(texts));
    assert_reads_with(&(read_settings){.form = "_,h,w,y,x"}, "7 1 2 0 0\n7 1 1 1 1\n", "AA\n_B\n");
    assert_refused("# w h x y\n0.5 1 0 0\n0.5 1 0.5 0\n", "bad-rectangle", 2);
}

static void quotes_protect_anything_in_a_field(void **state)
{
    assert_reads_as("A,A,A,\"a;b\"\nA,A,A,\"a;b\"\nC,C,C,C\n", "AAAB\nAAAB\nCCCC\n");
    assert_reads_as("A,A,x:y\nA,A,x:y\nC,C,x:y\n", "AAB\nAAB\nCCB\n");
    assert_reads_as("x,y,w,h,note\n0,0,1,1,\"one,\n\"\"two\"\"\"\n1,0,1,1,\"\n\n3,3,1,1\"\n",
                    "AB\n");
}

static void a_spreadsheet_may_have_a_title_and_spacers(void **state)
{
    assert_reads_as("Report,,,,\n,,,,\nID,X,Y,LX,LY\n0,0,0,1,1\n1,1,0,1,1\n", "AB\n");
    assert_titled("Best;;;;\n;;;;\n" NUMBERS("", ";", "\n"), "Best");
    assert_titled("\"Best\";\"\";\"\"\n" NUMBERS("", ";", "\n"), "Best");
    assert_reads_as("label,row,column,height,width\nx,0,0,1,1\ny,0,1,1,1\nw,0,2,1,1\nh,0,3,1,1\n",
                    "ABCD\n");
    assert_refused("ID,X,Y,LX,LY\n", "no-board", 1);
}

static void strips_extend_an_inner_board(void **state)
{
    const char *log = "Square 5x5\nCurrent 4 Tiles 3\n0 3 2 1\n0x0;3x2\nLocks\n2x5\n3x3\nDefect 4\n"
                      "Rectangle 2x3\nLocks\n2x1\n2x2\nDefect 2\n";
    board_list boards = read_text(log, NULL);
    assert_int_equal(boards.count, 2);
    assert_int_equal(mondrian_tiling_score(boards.items[0]), 4);
    assert_string_equal(boards.items[0]->title, "Square 5x5");
    assert_int_equal(mondrian_tiling_score(boards.items[1]), 2);
    free_boards(&boards);
    assert_refused("Square 5x5\n0 3 2 1\n0x0;3x2\nLocks\n2x5\n3x3\nDefect 3\n", "bad-code", 2);
    assert_refused("Square 5x5\n0 3 2 1\n0x0;3x2\nLocks\n2x4\n3x3\nDefect 4\n", "bad-code", 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matrices_read_as_consoles_print_them),
        cmocka_unit_test(literals_and_comments_read_as_source_code_has_them),
        cmocka_unit_test(prefixes_notes_and_tags_are_no_cells),
        cmocka_unit_test(a_prefix_is_left_out_past_the_first_rows),
        cmocka_unit_test(lists_read_in_any_order_of_their_fields),
        cmocka_unit_test(quotes_protect_anything_in_a_field),
        cmocka_unit_test(a_spreadsheet_may_have_a_title_and_spacers),
        cmocka_unit_test(strips_extend_an_inner_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
