/* Grids, as editors, spreadsheets and programs write them. */
#include "reading.h"

static void editors_change_nothing(void **state)
{
    assert_reads_as("AAB\r\nCCB\r\n", "AAB\nCCB\n");
    assert_reads_as("AAB\rCCB", "AAB\nCCB\n");
    assert_reads_as("AAB\r\r\nCCB\r\r\n", "AAB\nCCB\n");
    assert_reads_as("\xEF\xBB\xBF\n\n\tAAB  \n    CCB\t\n \n\x1A", "AAB\nCCB\n");
    assert_reads_as("```text\nAAB\nCCB\n```\n", "AAB\nCCB\n");
    assert_reads_as("> > AAB\n> > CCB\n>\n", "AAB\nCCB\n");
    assert_reads_as("A\u00A0A B\nC C\u00A0B\n", "AAB\nCCB\n");
    assert_reads_as("\033[1;31mAA\033[0mB\nCCB\n", "AAB\nCCB\n");
}

static void utf_16_needs_a_mark_or_its_name(void **state)
{
    static const char little[] = "\xFF\xFE\x3D\xD8\xE5\xDF"
                                 "B\0\r\0\n\0C\0B\0";
    static const char big[] = "\0A\0B\0\n\0C\0B";
    board_list marked = read_bytes(little, sizeof little - 1, NULL);
    board_list bare = read_bytes(big, sizeof big - 1, &(read_settings){.encoding = "utf-16be"});
    board_list unnamed = read_bytes(big, sizeof big - 1, NULL);
    assert_contains(first_fault(unnamed.items[0])->hint, "--encoding");
    free_boards(&unnamed);
    assert_string_equal(tile_label(marked.items[0], 0), "🟥");
    assert_int_equal(bare.items[0]->tiles.count, 3);
    assert_true(same_shapes(marked.items[0], bare.items[0]));
    free_boards(&marked);
    free_boards(&bare);
}

static void any_character_is_a_label(void **state)
{
    assert_reads_as("ééß\nññß\n", "AAB\nCCB\n");
    assert_reads_as("e\u0301e\u0301e\nnne\n", "AAB\nCCB\n");
    assert_reads_as("░░▓\n██▓\n", "AAB\nCCB\n");
    assert_reads_as("🟥🟥⬜\uFE0F\n🟦🟦⬜\uFE0F\n", "AAB\nCCB\n");
    assert_reads_as("###\n**@\n**@\n", "AAA\nBBC\nBBC\n");
    assert_reads_as("zz||\n{{||\n", "AABB\nCCBB\n");
    assert_reads_as("aaA\nbbA\n", "AAB\nCCB\n");
}

static void cells_may_be_separated(void **state)
{
    assert_reads_as("A A B\nC C B\n", "AAB\nCCB\n");
    assert_reads_as("  9   9  10\n100 100  10\n", "AAB\nCCB\n");
    assert_reads_as("A\tA\tB\nC\tC\tB\n", "AAB\nCCB\n");
    assert_reads_as("1, 1, 2,\n3, 3, 2,\n", "AAB\nCCB\n");
    assert_reads_as("\"a,b\";\"a,b\";B\nC;\"C\";B\n", "AAB\nCCB\n");
    assert_reads_as("1.0e+01 10 2.0\n3. 3.00 2\n", "AAB\nCCB\n");
    assert_reads_as("A|A|B\nC|C|B\n", "AAB\nCCB\n");
    assert_reads_as("red green blue\nred green blue\ngold gold blue\n", "ABC\nABC\nDDC\n");
    assert_reads_as("[1, 1, 2]\n[3, 3, 2]\n", "AAB\nCCB\n");
    assert_reads_as("['A', 'A', 'B']\n['C', 'C', 'B']\n", "AAB\nCCB\n");
    assert_reads_as("\"AAB\",\n\"CCB\"\n", "AAB\nCCB\n");
}

static void blank_fields_are_cells_or_margins(void **state)
{
    assert_reads_as(",,\n,A,\n,,\n", "___\n_A_\n___\n");
    assert_reads_as("A,,B\n,,\nC,C,\n", "A_B\n___\nCC_\n");
    assert_reads_as("\t\t\n\tA\tB\n\t\t\n", "___\n_AB\n___\n");
    assert_reads_as("My board;;\n;;\nA;A;B\nA;A;B\nC;C;B\n;;\n", "AAB\nAAB\nCCB\n");
    assert_reads_as("A,A,B,,\nA,A,B,,\nC,C,B,,\n", "AAB\nAAB\nCCB\n");
    assert_board_count("A,A\nB,C\n,\nA,B\nA,C\n", 2);
}

static void frames_and_tables_are_no_cells(void **state)
{
    assert_reads_as("*****\n*AA+*\n*****\n", "*****\n*AA+*\n*****\n");
    assert_reads_as("|*****|\n|*AAB*|\n|*****|\n", "*****\n*AAB*\n*****\n");
    assert_reads_as("((1, 1, 2), (3, 3, 2))\n", "AAB\nCCB\n");
    assert_reads_as("+---+\n|AAB|\n|CCB|\n+---+\n", "AAB\nCCB\n");
    assert_reads_as("┌───────┐\n│ A A B │\n│ C C B │\n└───────┘\n", "AAB\nCCB\n");
    assert_reads_as("| A | A | B |\n|---|:-:|---|\n| C | C | B |\n", "AAB\nCCB\n");
    assert_reads_as("|   |   |   |\n|---|---|---|\n| A | A | B |\n| C |   | B |\n", "AAB\nC_B\n");
    assert_reads_as("+---+---+\n| 1 | 1 |\n+---+---+\n| 2 | 3 |\n+---+---+\n", "AA\nBC\n");
}

static void row_and_column_numbers_are_no_cells(void **state)
{
    assert_reads_as("  0 1 2\n0 A A B\n1 C C B\n", "AAB\nCCB\n");
    assert_reads_as("1: 7 7 8\n2: 9 9 8\n", "AAB\nCCB\n");
    assert_reads_as("   1 2 3\n1  1 1 2\n2  3 3 2\n", "AAB\nCCB\n");
    assert_reads_as(",0,1,2\n0,1,1,2\n1,3,3,2\n", "AAB\nCCB\n");
    assert_reads_as("0,1,2\nA,A,B\nC,C,B\n", "AAB\nCCB\n");
    assert_reads_as("|   | 1 | 2 |\n|---|---|---|\n| 1 | A | A |\n| 2 | B | C |\n", "AA\nBC\n");
}

static void counting_labels_are_still_cells(void **state)
{
    assert_reads_as("1 1 1\n2 2 2\n3 3 3\n", "AAA\nBBB\nCCC\n");
    assert_reads_as("1 2 3\n1 2 3\n1 2 3\n", "ABC\nABC\nABC\n");
    assert_reads_as("1 2 3\n4 5 6\n7 8 9\n", "ABC\nDEF\nGHI\n");
    assert_reads_as("1 1 2 2\n1 1 2 2\n3 3 2 2\n4 4 4 4\n", "AABB\nAABB\nCCBB\nDDDD\n");
}

static void one_row_or_column_is_a_board(void **state)
{
    assert_reads_as("A\n", "A\n");
    assert_reads_as("ABA\n", "ABA\n");
    assert_reads_as("A\nB\nA\n", "A\nB\nA\n");
    assert_reads_as("A_.B", "A__B\n");
    assert_reads_as("1122\n", "AABB\n");
}

static void zero_is_empty_only_on_request(void **state)
{
    const char *text = "0 1 1\n0 0 1\n";
    assert_reads_as(text, "ABB\nAAB\n");
    assert_reads_with(&(read_settings){.empty_label = "0"}, text, "_BB\n__B\n");
    assert_reads_with(&(read_settings){.empty_label = "-"}, "---\n-A-\n---\n", "___\n_A_\n___\n");
}

static void the_spaces_in_a_string_are_part_of_its_label(void **state)
{
    assert_reads_as("[[\"a\", \"a \", \" a\"], [\"1.0\", \"1\", 1.0]]", "ABC\nDEE\n");
    assert_reads_as("[{\"label\":\"a\",\"x\":0,\"y\":0,\"w\":1,\"h\":1},{\"label\":\"a "
                    "\",\"x\":1,\"y\":0,\"w\":1,\"h\":1}]",
                    "AB\n");
}

static void a_label_has_no_control_characters(void **state)
{
    mondrian_tiling *tiling = read_one("[[\"a\tb\", \"c\\nd\"]]", NULL);
    assert_string_equal(tile_label(tiling, 0), "a b");
    assert_string_equal(tile_label(tiling, 1), "c d");
    mondrian_tiling_free(tiling);
}

static void tiles_know_their_place_in_the_text(void **state)
{
    mondrian_tiling *tiling = read_one("# title\n  é é 10\n  é é 10\n", NULL);
    assert_int_equal(tiling->origin.at.line, 2);
    assert_int_equal(tiling->tiles.items[1].at.column, 7);
    assert_int_equal(tiling->tiles.items[1].at.width, 2);
    assert_int_equal(tiling->origin.source.lines.count, 2);
    mondrian_tiling_free(tiling);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(editors_change_nothing),
        cmocka_unit_test(utf_16_needs_a_mark_or_its_name),
        cmocka_unit_test(any_character_is_a_label),
        cmocka_unit_test(cells_may_be_separated),
        cmocka_unit_test(blank_fields_are_cells_or_margins),
        cmocka_unit_test(frames_and_tables_are_no_cells),
        cmocka_unit_test(row_and_column_numbers_are_no_cells),
        cmocka_unit_test(counting_labels_are_still_cells),
        cmocka_unit_test(one_row_or_column_is_a_board),
        cmocka_unit_test(zero_is_empty_only_on_request),
        cmocka_unit_test(the_spaces_in_a_string_are_part_of_its_label),
        cmocka_unit_test(a_label_has_no_control_characters),
        cmocka_unit_test(tiles_know_their_place_in_the_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
