/* Labels and remarks that look like something else. */
#include "reading.h"

static void labels_may_look_like_other_things(void **state)
{
    assert_reads_as("RED,GREEN,GREEN\nRED,BLACK,BLACK\n", "ABB\nACC\n");
    assert_reads_as("#FF0000,#FF0000,#2DB853\n#000000,#000000,#2DB853\n", "AAB\nCCB\n");
    assert_reads_as("A A A'\nB B A'\nB B A'\n", "AAB\nCCB\nCCB\n");
    assert_reads_as("A',A',B,B,A\nA',A',B,B,A\n", "AABBC\nAABBC\n");
    assert_reads_as("-4,-2,-1\n-3,-3,-3\n-3,-3,-3\n", "ABC\nDDD\nDDD\n");
    assert_reads_as("tile_0 tile_1 tile_2\ntile_0 tile_1 tile_2\ntile_3 tile_3 tile_2\n"
                    "tile_3 tile_3 tile_2\n",
                    "ABC\nABC\nDDC\nDDC\n");
    assert_reads_as("RED RED GREEN\nRED RED GREEN\nRED RED GREEN\nscore = 3\n", "AAB\nAAB\nAAB\n");
    assert_reads_as("[0, 0, 0]\n[1, 1, 1]\n[2, 2, 2]\n", "AAA\nBBB\nCCC\n");
    assert_reads_as("| 1 1 1 1 |\n| 2 2 2 2 |\n| 3 3 5 5 |\n| 4 4 5 5 |\n",
                    "AAAA\nBBBB\nCCEE\nDDEE\n");
    assert_reads_as("01 10 10 11 11 11\n01 10 10 11 11 11\n01 02 02 11 11 11\n",
                    "ABBCCC\nABBCCC\nADDCCC\n");
    assert_reads_as("#1E7AE2 #1E7AE2\n#1E7AE2 #1E7AE2\n#1E7AE2 #1E7AE2\n#1E7AE2 #1E7AE2\n"
                    "#000000 #000000\n#000000 #000000\n",
                    "AA\nAA\nAA\nAA\nBB\nBB\n");
    assert_reads_as("red,green\nred,green\nred,blue\nred,blue\n", "AB\nAB\nAC\nAC\n");
    assert_reads_as("#0F3D71;#000000\n#0F3D71;#000000\n#0F3D71;#000000\n#0F3D71;#000000\n"
                    "#0F3D71;#000000\n#1E7AE2;#000000\n",
                    "AB\nAB\nAB\nAB\nAB\nCB\n");
    assert_reads_as("x: 1x2 at (0, 0)\ny: 1x1 at (1, 0)\ns: 1x1 at (1, 1)\n", "AA\nBC\n");
    assert_reads_as("Poa\nPoa\nPsa\n", "ABC\nABC\nADC\n");
    assert_reads_as("\"A (2x1)\",B (1x2),B (1x2)\n\"A (2x1)\",C (1x2),C (1x2)\n", "ABB\nACC\n");
    assert_reads_as("! ! ! O O o\n! ! ! O O o\n! ! ! X X X\n", "AAABBC\nAAABBC\nAAADDD\n");
    assert_reads_as("+---+---+\n| A   A |\n+---+---+\n| B   B |\n+---+---+\n", "AA\nBB\n");
    assert_reads_as("%ooo\n%ooo\n%ooo\n", "ABBB\nABBB\nABBB\n");
    assert_reads_as("size 2 x 4\n+---+---+\n|   |   |\n+---+---+\n", "AABB\nAABB\n");
    assert_reads_as("WHITE GREEN\nBLACK BLACK\n", "AB\nCC\n");
    assert_reads_as("**AAA\n**AAA\n**++B\n**++B\n", "AABBB\nAABBB\nAACCD\nAACCD\n");
    assert_reads_as("*a,*a,*b\n*c,*d,*b\n*c,*d,*b\n", "AAB\nCDB\nCDB\n");
}

static void a_field_may_have_spaces_and_quotes(void **state)
{
    assert_reads_as("A,A,A,B\nA,A,A,B\ndark red,D,D,B\ndark red,D,D,B\n",
                    "AAAB\nAAAB\nCDDB\nCDDB\n");
    assert_reads_as("Hall,Hall,WC\nBed 1,Bed 2,WC\nBed 1,Bed 2,WC\nKitchen,Store,Bath\n",
                    "AAB\nCDB\nCDB\nEFG\n");
    assert_reads_as("\"5\"\" x\",B,B,B\n\"5\"\" x\",C,C,D\n\"5\"\" x\",C,C,D\n",
                    "ABBB\nACCD\nACCD\n");
    assert_reads_as("A,A,A,\"big\ntile\"\nA,A,A,\"big\ntile\"\nC,C,C,C\n", "AAAB\nAAAB\nCCCC\n");
    assert_reads_as(
        "\"A\",\"A\",\"A\",\"a;b\"\n\"A\",\"A\",\"A\",\"a;b\"\n\"C\",\"C\",\"C\",\"C\"\n",
        "AAAB\nAAAB\nCCCC\n");
    assert_reads_as("a/b,a/b,B,B\na/b,a/b,C,C\na/b,a/b,D,D\na/b,a/b,D,D\n",
                    "AABB\nAACC\nAADD\nAADD\n");
    assert_reads_as("1,1,1,1\nA: big,3,4,5\nA: big,3,4,5\n", "AAAA\nBCDE\nBCDE\n");
    assert_reads_as("4,2,2,2\n4,2,2,2\n3,3,50%,1\n", "ABBB\nABBB\nCCDE\n");
    assert_reads_as("A,A,A:\nA,A,A:\nC,C,A:\n", "AAB\nAAB\nCCB\n");
    assert_reads_as("A,A,,,\nA,A,,,\n,,,B,B\n", "AA___\nAA___\n___BB\n");
    mondrian_tiling *plan = read_one("Bed 1,C,C\nBed 1,C,C\nB,B,B\n", NULL);
    assert_string_equal(tile_label(plan, 0), "Bed 1");
    mondrian_tiling_free(plan);
}

static void long_labels_hide_no_row(void **state)
{
    static const char *const texts[] = {
        NUMBERS("\"100", "\",\"100", "\"\n"),
        NUMBERS("['t_", "', 't_", "']\n"),
        NUMBERS("[#4ADE5", ", #4ADE5", "]\n"),
        NUMBERS("#4ADE5", " #4ADE5", "\n"),
        "Found a tiling for you\n" NUMBERS("tile", " tile", "\n"),
    };
    assert_all_read(texts, COUNT_OF(texts));
    assert_reads_as("T1 _ _ _\nT1 _ _ _\nT2 T2 T2 T2\n", "A___\nA___\nBBBB\n");
    assert_reads_as("_ _ 001\n_ _ 001\n002 003 001\n", "__A\n__A\nBCA\n");
    assert_reads_as("\"A\",\"A\",\"A'\"\n\"B\",\"B\",\"B\"\n\"B\",\"B\",\"B\"\n",
                    "AAB\nCCC\nCCC\n");
    assert_reads_as("\"9.0\",\"4.0\",\"_\",\"3.0\",\"3.0\",\"3.0\"\n"
                    "\"9.0\",\"4.0\",\"_\",\"3.0\",\"3.0\",\"3.0\"\n"
                    "\"7.0\",\"7.0\",\"7.0\",\"7.0\",\"7.0\",\"7.0\"\n",
                    "AB_CCC\nAB_CCC\nDDDDDD\n");
    assert_reads_as("[[1001,1001],[1002,1003],[1002,1004]]", "AA\nBC\nBD\n");
    assert_reads_as("1001 1002\n1003 1004\n1003 1005\n1006 1006\n", "AB\nCD\nCE\nFF\n");
    assert_reads_as("[[\"#EDDD28\", \"#EDDD28\"], [\"#000000\", \"#7BB0B7\"]]", "AA\nBC\n");
    assert_reads_as("1|1|1|1\n2|2|2|2\n3|3|3|4\n3|3|3|4\n", "AAAA\nBBBB\nCCCD\nCCCD\n");
    assert_board_count("[\"AAB\",\"CCB\"]\n[\"ABB\",\"ACC\"]\n", 2);
}

static void signs_may_be_labels(void **state)
{
    assert_reads_as("& x O O\n& x O O\n% + + +\n% o o o\n", "ABCC\nABCC\nDEEE\nDFFF\n");
    assert_reads_as("? ? * = o o\n? ? * = o o\n~ ~ * = x x\n~ ~ * % x x\n",
                    "AABCDD\nAABCDD\nEEBCFF\nEEBGFF\n");
    assert_reads_as("XXXXX&&\nXXXXX##\nXXXXX##\n", "AAAAABB\nAAAAACC\nAAAAACC\n");
    assert_reads_as("o;o;+;*;*;*\no;o;+;*;*;*\no;o;+;*;*;*\n", "AABCCC\nAABCCC\nAABCCC\n");
    assert_reads_as("ooo~~\nooo~~\nooo~~\nooo~~\nXXXXX\n", "AAABB\nAAABB\nAAABB\nAAABB\nCCCCC\n");
}

#define LIST "0 0 2 3\n0 3 3 2\n2 0 3 1\n2 1 3 2\n3 3 2 2\n"

static void remarks_round_a_board_are_no_rows(void **state)
{
    static const char *const texts[] = {
        "2026-01-02\n\n" SAMPLE "0.53s\nDone.\n",
        "real\t0m0.012s\nsearching...\n" SAMPLE,
        SAMPLE "\nreal\t0m0.012s\nuser\t0m0.012s\nsys\t0m0.000s\n",
        SAMPLE "\nRun #3\nRun #3\n",
        SAMPLE ";\n----------\n----------\n",
        "+-----+\n" ROWS("|", "|\n") "+-----+\n-------\n",
        "-------\n+-----+\n" ROWS("|", "|\n") "+-----+\n",
        LIST "Total time: 3 ms\nLargest: 2x5 = 10\n",
        "row col h w\n" LIST "Time 0.01\n12\nAreas: 4 6 8 9\n",
        "Board 1\nT1 0 0 2 3\nT2 0 3 3 2\nT3 2 0 3 1\nT4 2 1 3 2\nT5 3 3 2 2\n",
    };
    assert_all_read(texts, COUNT_OF(texts));
    assert_reads_as("10:15:01 INFO 1 2 2 2\n1 3 3 3\n1 4 4 4\n1 5 5 5\n",
                    "ABBB\nACCC\nADDD\nAEEE\n");
    assert_reads_as("aabbb\naabbb\nccccc\nWoooo! It works\n", "AABBB\nAABBB\nCCCCC\n");
    assert_board_count("[\"1 1 2\", \"10 10 2\"]\n[\"1 2 2\", \"1 11 11\"]\n", 2);
    assert_board_count("10\n12\n0 0 4 10\n4 0 6 3\n4 3 6 7\n", 1);
    assert_reads_as("=== 3 x 3 ===\n[[3,3,3],[4,4,4],[2,1,1]]\n-----\n", "AAA\nBBB\nCDD\n");
    assert_reads_as("=== 3 x 3 ===\n['1', '1', '2']\n['3', '3', '3']\n['4', '4', '5']\n",
                    "AAB\nCCC\nDDE\n");
    assert_reads_as("Areas 4 6 8 9\n1 1 2 2 3\n1 1 2 2 3\nAreas 4 6 8 9\n", "AABBC\nAABBC\n");
    assert_reads_as("sofa 0 0 2 2\nbed 0 2 2 1\nC 2 0 1 3\n", "AAB\nAAB\nCCC\n");
    assert_reads_as("ABB\nACC\nACC\nsat\n", "ABB\nACC\nACC\n");
    assert_reads_as("1: D B B\n2: D C E\n3: D A A\n1) first\n", "ABB\nACD\nAEE\n");
    assert_board_count("10 10\n0 0 4 10\n4 0 6 3\n4 3 6 7\n12\n", 1);
    assert_reads_as("0 0 0 1 3\n1 1 0 1 3\n2 2 0 1 3\n", "AAA\nBBB\nCCC\n");
}

static void boards_need_no_blank_line_between_them(void **state)
{
    static const char *const texts[] = {
        "# 1\nAAABB\nCCCBB\n# 2\nAABBB\nCCBBB\n",
        "2 x 5\nAAABB\nCCCBB\n3 x 5\nAABBB\nCCBBB\nCCBBB\n",
        "3 x 3\nA,A,A,\nB,C,C,\nB,C,C,\n3 x 3\nD,D,D,\nB,B,B,\nA,C,C,\n",
        "--- 1 ---\nA A B\nA A B\nC C B\n--- 2 ---\nA B B\nA B B\nA C C\n",
        "A | A | B\nA | A | B\nC | C | B\n---------\nA | B | B\nA | B | B\nA | C | C\n",
        "A | A | B\nC | C | B\n---\nA | B | B\nA | C | C\n",
        "=== 2 x 5 ===\n12212\n11222\n=== 2 x 5 ===\n44222\n44222\n",
        "Nina\n1 1 1 2 2\n1 1 1 2 2\nSteve\n1 2 2 3 3\n1 2 2 4 4\n",
        "A = [1 1 2 2;\n 1 1 3 3];\nB = [1 2 2 2;\n 1 3 3 3];\n",
        "Annabel\nAABB\nCCBB\nCCDD\nBertrand\nBAAA\nBCCC\n",
        "AABBBC\nAABBBC\nDDDDDC\n\nDDDDAA\nBBCCAA\nBBEEEE\n",
        "Score: 1\nx y w h\n0 0 1 2\n1 0 2 2\nScore: 2\nx y w h\n0 0 3 1\n0 1 3 1\n",
        "Score: 2\n[\"AB\", \"CC\", \"CC\", \"CC\", \"CC\"]\nScore: 1\n[\"AAB\", \"AAC\"]\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_board_count(texts[i], 2);
    assert_board_count(
        "first\n{\"x\":0,\"y\":0,\"w\":1,\"h\":2}\n{\"x\":1,\"y\":0,\"w\":2,\"h\":2}\n"
        "then\n{\"x\":0,\"y\":0,\"w\":3,\"h\":1}\n{\"x\":0,\"y\":1,\"w\":3,\"h\":1}\n",
        2);
    assert_reads_as("3 x 3\n[2, 3, 3]\n[2, 3, 3]\n[1, 1, 1]\n", "ABB\nABB\nCCC\n");
    assert_reads_as("--- 1 ---\nA A B\nA A B\nC C B\n", "AAB\nAAB\nCCB\n");
}

static void a_wrong_bracket_costs_only_its_board(void **state)
{
    board_list boards = read_text("[[1,1,2],[3,3,2}\n\n" SAMPLE, NULL);
    assert_int_equal(boards.count, 2);
    assert_int_equal(first_fault(boards.items[0])->line, 1);
    assert_false(boards.items[1]->origin.damaged);
    free_boards(&boards);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_may_look_like_other_things),
        cmocka_unit_test(a_field_may_have_spaces_and_quotes),
        cmocka_unit_test(long_labels_hide_no_row),
        cmocka_unit_test(signs_may_be_labels),
        cmocka_unit_test(remarks_round_a_board_are_no_rows),
        cmocka_unit_test(boards_need_no_blank_line_between_them),
        cmocka_unit_test(a_wrong_bracket_costs_only_its_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
