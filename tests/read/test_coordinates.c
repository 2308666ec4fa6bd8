/* Lists of rectangles, and Bouwkamp codes. */
#include "reading.h"
#include "tiling/from_rects.h"

#define SMALL "AAB\nAAB\nCCB\n"

static void a_header_names_the_columns(void **state)
{
    assert_reads_as("row,column,height,width\n0,0,2,2\n0,2,3,1\n2,0,1,2\n", SMALL);
    assert_reads_as("W;H;X;Y;Color\n2;2;0;0;red\n1;3;2;0;blue\n\n2;1;0;2;red\n;;;;\n", SMALL);
    assert_reads_as("x0 y0 x1 y1\n0 0 2 2\n2 0 3 3\n0 2 2 3\n", SMALL);
    assert_reads_as("x1,y1,x2,y2\n1,1,2,2\n3,1,3,3\n1,3,2,3\n", SMALL);
    assert_reads_as("| x | y | size |\n|---|---|---|\n| 0 | 0 | 1 |\n| 1 | 0 | 1 |\n", "AB\n");
    assert_reads_as("# x y w h\n0 0 2 2\n2 0 1 3\n0 2 2 1\n", SMALL);
    assert_reads_as("name,x,y,w,h\nA,0,0,2,2\nB,2,0,1,3\nC,0,2,2,1\nTotal,2,2,5,6\n", SMALL);
    assert_reads_as("x,y,w,h,lx\n0,0,2,2,2.5\n2,0,1,3,1.5\n0,2,2,1,3.5\n", SMALL);
    assert_reads_as("TYPE,X,Y,LX,LY\nBIN,0,0,3,2\nITEM,0,0,1,2\n", "A__\nA__\n");
    assert_board_count("board,x,y,w,h\n1,0,0,1,1\n1,1,0,1,1\n2,0,0,2,1\n", 2);
    assert_board_count("x,y,w,h\n0,0,1,1\n1,0,1,1\n\n0,0,2,1\n\nx,y,w,h\n0,0,1,1\n", 3);
}

static void a_line_may_explain_itself(void **state)
{
    assert_reads_as("ORDER 3\n\nOptimal 2\n\n0x0;2x2\n0x2;3x1\n2x0;1x2\n", SMALL);
    assert_reads_as("A: 2x2 at (0, 0)\nB: 3 × 1 at row 0, column 2\nC: 1x2 @ 2,0\n", SMALL);
    assert_reads_as(
        "Rect(x=0, y=0, w=2, h=2)\nRect(x=2, y=0, w=1, h=3)\nRect(x=0, y=2, w=2, h=1)\n", SMALL);
}

static void nearby_text_may_name_the_columns(void **state)
{
    assert_reads_as("# tiles x y w h\n0 0 2 2\n2 0 1 3\n0 2 2 1\n", SMALL);
    assert_reads_as("# format: x y w h\n0 0 2 2\n2 0 1 3\n0 2 2 1\n", SMALL);
    assert_reads_as("Tiles (h, w, x, y):\n(2, 2, 0, 0)\n(3, 1, 2, 0)\n(1, 2, 0, 2)\n", SMALL);
    assert_reads_as("tiles = [ # x, y, w, h\n[0, 0, 2, 2], [2, 0, 1, 3], [0, 2, 2, 1]]\n", SMALL);
    assert_reads_as("[[\"x\",\"y\",\"w\",\"h\"],[0,0,2,2],[2,0,1,3],[0,2,2,1]]\n", SMALL);
    assert_reads_as("     x y w h\n[1,] 0 0 2 2\n[2,] 2 0 1 3\n[3,] 0 2 2 1\n", SMALL);
}

static void a_mention_of_fields_names_no_columns(void **state)
{
#define ROWS_FIRST "0 0 2 2\n0 2 3 1\n2 0 1 2\n"
    assert_reads_as("Window (x, y, w, h) = (0, 0, 800, 600)\n" ROWS_FIRST, SMALL);
    assert_reads_as("# sorted by x, y, w, h\n" ROWS_FIRST, SMALL);
    assert_reads_as("From x, y, w, h to row, col, height, width\n" ROWS_FIRST, SMALL);
    assert_reads_as("1: 0 0 2 2\n2: 0 2 3 1\n3: 2 0 1 2\n", SMALL);
    assert_reads_as("A: 0 0 2 2\nB: 0 2 3 1\nC: 2 0 1 2\n", SMALL);
    assert_reads_as("{frame: {x: 0, y: 0, w: 800, h: 600}, rects: [[0,0,2,2],[0,2,3,1],[2,0,1,2]]}",
                    SMALL);
    assert_reads_as("[{x: 0, y: 0, w: 3, h: 1, center: {x: 1.5, y: 0.5}}]", "AAA\n");
    mondrian_tiling *overlong = read_one("7 0 0 2 2\n", &(read_settings){.form = "w,h,x,y"});
    assert_contains(first_fault(overlong)->message, "more fields");
    mondrian_tiling_free(overlong);
}

static void records_hold_one_rectangle_each(void **state)
{
    assert_reads_as(
        "[{id: 1, rect: {x: 0, y: 0, w: 1, h: 1}}, {id: 2, rect: {x: 1, y: 0, w: 1, h: 1}}]",
        "AB\n");
    assert_refused("[R[x=0, y=0, w=2, h=2], R[x=2, y=0, w=1, h=3]]", "bad-rectangle", 1);
    assert_refused("x=0 y=0 w=2 h=2 and x=2 y=0 w=1 h=3\n", "bad-rectangle", 1);
    assert_refused("left,bottom,width,height\n0,0,2,2\n", "bad-rectangle", 2);
}

static void figures_round_a_list_are_no_board(void **state)
{
    assert_reads_as("12.5\n3 3\n3\n2 2 0 0\n1 3 2 0\n2 1 0 2\n0.0312\n", SMALL);
    assert_reads_as("0 0 2 2 #E66F51\n0 2 3 1 #E66F51\n2 0 1 2 #085A64\n", SMALL);
    board_list boards = read_text("(0, 0, 0, 1, 1)\n(0, 1, 0, 1, 1)\n(1, 0, 0, 2, 1)\n",
                                  &(read_settings){.form = "board,x,y,w,h"});
    assert_int_equal(boards.count, 2);
    assert_int_equal(boards.items[0]->tiles.count, 2);
    free_boards(&boards);
}

static void a_size_line_keeps_the_empty_rim(void **state)
{
    assert_reads_as("size 4\n0 0 1 2\n3 2 1 1\n", "AA__\n____\n____\n__B_\n");
    assert_reads_as("board 2 x 3\nrow,column,height,width\n0,1,1,1\n", "_A_\n___\n");
    assert_reads_as("n = 2\n0x0;1x1\n", "A_\n__\n");
}

static void bare_numbers_take_the_only_valid_reading(void **state)
{
    assert_reads_as("0 0 2 2\n0 2 3 1\n2 0 1 2\n", SMALL);
    assert_reads_as("0,0,2,2\n2,0,3,3\n0,2,2,3\n", SMALL);
    assert_reads_as("(1, 1, 2, 2)\n(1, 3, 3, 1)\n(3, 1, 1, 2)\n", SMALL);
    assert_reads_as("3\n3\n0 0 2 2\n0 2 3 1\n2 0 1 2\n", SMALL);
    assert_reads_as("3 3\n0 0 2 2\n0 2 3 1\n2 0 1 2\n", SMALL);
    assert_reads_as("Report,,,\n,,,\n0,0,2,2\n0,2,3,1\n2,0,1,2\n,,,\n", SMALL);
    assert_reads_as("A 0 0 2 2\nB 0 2 3 1\nC 2 0 1 2\n", SMALL);
}

static void two_valid_readings_need_a_choice(void **state)
{
    const char *text = "{\"rects\": [[0, 0, 1, 2], [2, 2, 3, 3]]}";
    mondrian_tiling *tiling = read_one(text, NULL);
    assert_true(tiling->origin.damaged);
    assert_string_equal(first_fault(tiling)->code, "ambiguous");
    assert_contains(first_fault(tiling)->hint, "--from corners");
    mondrian_tiling_free(tiling);
    assert_reads_with(&(read_settings){.form = "corners"}, text, "A__\nA__\n__B\n");
    assert_reads_with(&(read_settings){.form = "rects"}, text,
                      "AA___\n_____\n__BBB\n__BBB\n__BBB\n");
    assert_reads_with(&(read_settings){.form = "xywh"}, text,
                      "A____\nA____\n__BBB\n__BBB\n__BBB\n");
    assert_reads_with(&(read_settings){.form = "grid"}, text, "AABC\nCCDD\n");
}

static void faults_have_their_lines(void **state)
{
    assert_refused("x,y,w,h\n0,0,2,2\n2,0,1,3\n1,1,1,2\n", "overlap", 4);
    assert_refused("{\"rects\": [[0,0,4,6],\n[0,6,9,3],\n[3,0,5,6]]}", "overlap", 3);
    assert_refused("size 2 x 2\n0x0;2x1\n0x1;2x2\n", "out-of-bounds", 3);
    assert_refused("x,y,w,h\n0,0,1,1\n-1,0,1,1\n", "out-of-bounds", 3);
    assert_refused("x,y,w,h\n0,0,1,1\n1,0,0,1\n", "bad-rectangle", 3);
    assert_refused("x,y,w,h\n0,0,1,1\n1,0,1\n2,0,1,1\n", "bad-rectangle", 3);
    assert_refused("x,y,w,h\n0,0,1.5,1\n", "bad-rectangle", 2);
    assert_refused("0,0,2,4\n0,4,5,2\n2,n/a,3,1\n2,1,3,3\n5,0,1,6\n", "bad-rectangle", 3);
    assert_refused("row,column,height\n0,0,2\n0,4,5\n", "bad-rectangle", 2);
    assert_refused("width,height\n2,2\n3,1\n", "bad-rectangle", 2);
    assert_refused("0x0;2x\n0x2;3x1\n", "bad-rectangle", 1);
    assert_refused("0x0;2x2\n0x2:3x1\n2x0;1x2\n", "bad-rectangle", 2);
}

static void an_overlap_points_at_its_cells(void **state)
{
    mondrian_tiling *tiling = read_one("0x0;2x2\n1x1;2x2\n", NULL);
    rect shared = {1, 1, 1, 1};
    assert_memory_equal(&tiling->origin.faults.listed.items[0].culprits.cells, &shared,
                        sizeof shared);
    assert_int_equal(tiling->tiles.count, 1);
    mondrian_tiling_free(tiling);
}

static void the_sweep_finds_what_all_pairs_do(void **state)
{
    random_source random = {1};
    for (int round = 0; round < 300; round++) {
        int scale = round % 2 ? 1 : 20000;
        labeled_rect rects[40];
        for (size_t i = 0; i < COUNT_OF(rects); i++)
            rects[i].box = (rect){
                (int)random_below(&random, 30), (int)random_below(&random, 30 * scale),
                1 + (int)random_below(&random, 6), 1 + (int)random_below(&random, 6 * scale)};
        uint32_t *overlapped = find_overlaps((size){36, 36 * scale}, rects, COUNT_OF(rects));
        assert_non_null(overlapped);
        for (size_t i = 0; i < COUNT_OF(rects); i++) {
            if (overlapped[i] != NO_TILE)
                assert_true(overlapped[overlapped[i]] == NO_TILE
                            && rects_overlap(rects[i].box, rects[overlapped[i]].box));
            for (size_t j = 0; overlapped[i] == NO_TILE && j < i; j++)
                assert_false(overlapped[j] == NO_TILE && rects_overlap(rects[i].box, rects[j].box));
        }
        free(overlapped);
    }
}

static void squares_go_to_the_highest_free_place(void **state)
{
    const char *grid = "AAABB\nAAABB\nAAACD\nEEFGG\nEEHGG\n";
    assert_reads_as("8 5 5 (3,2)(1,1)(2,1,2)(1) * name\n", grid);
    assert_reads_as("8 5 5 (3),(2),(1),(1),(2),(1),(2),(1)\n", grid);
    assert_reads_as("(3,2)(1,1)(2,1,2)(1)\n", grid);
    assert_reads_as("8 5 5 3 2 1 1 2 1 2 1\n", grid);
    assert_board_count("4 2 2 (1,1)(1,1)\n3 3 2 (2,1)(1)\n", 2);
    assert_refused("3 3 2 (2,2)(1)\n", "bad-code", 1);
    assert_refused("4 3 2 (2,1)(1)\n", "bad-code", 1);
    assert_refused("2 3 2 (2,1)\n", "bad-code", 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_header_names_the_columns),
        cmocka_unit_test(a_line_may_explain_itself),
        cmocka_unit_test(nearby_text_may_name_the_columns),
        cmocka_unit_test(a_mention_of_fields_names_no_columns),
        cmocka_unit_test(records_hold_one_rectangle_each),
        cmocka_unit_test(figures_round_a_list_are_no_board),
        cmocka_unit_test(a_size_line_keeps_the_empty_rim),
        cmocka_unit_test(bare_numbers_take_the_only_valid_reading),
        cmocka_unit_test(two_valid_readings_need_a_choice),
        cmocka_unit_test(faults_have_their_lines),
        cmocka_unit_test(an_overlap_points_at_its_cells),
        cmocka_unit_test(the_sweep_finds_what_all_pairs_do),
        cmocka_unit_test(squares_go_to_the_highest_free_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
