/* JSON, and the lists that Python prints. */
#include "reading.h"

#define SMALL "AAB\nAAB\nCCB\n"

static void nested_lists_are_grids(void **state)
{
    assert_reads_as("[[1, 1, 2], [1, 1, 2], [3, 3, 2]]", SMALL);
    assert_reads_as("[[1. 1. 2.]\n [1. 1. 2.]\n [3. 3. 2.]]\n", SMALL);
    assert_reads_as("array([[1, 1, 2],\n       [1, 1, 2],\n       [3, 3, 2]], dtype=int8)\n",
                    SMALL);
    assert_reads_as(
        "grid = [\n  ('a', 'a', 'b'),  # top\n  ('a', 'a', 'b'),\n  ('c', 'c', 'b'),\n]\n", SMALL);
    assert_reads_as("[[np.int64(1), np.int64(2)], [None, np.int64(2)]]", "AB\n_B\n");
    assert_reads_as("[[\"=1\", \"=1\", \"(x)\"]]", "AAB\n");
    assert_reads_as("{{1, 1, 2}, {1, 1, 2}, {3, 3, 2}}", SMALL);
    assert_reads_as("[\"AAB\", \"AAB\", \"CCB\"]", SMALL);
    assert_reads_as("[[\"\\ud83d\\udfe5\", \"🟥\"], [null, \"\"]]", "AA\n__\n");
}

static void rectangles_come_as_lists_or_objects(void **state)
{
    assert_reads_as("[[0,0,2,2],[2,0,3,3],[0,2,2,3]]", SMALL);
    assert_reads_as("[(0,0,2,2), (0,2,3,1), (2,0,1,2)]", SMALL);
    assert_reads_as("[{\"x\":0,\"y\":0,\"w\":1,\"h\":2},{\"x\":1,\"y\":0,\"w\":1,\"h\":2}]",
                    "AB\nAB\n");
    assert_reads_as("{\"x\":0,\"y\":0,\"w\":1,\"h\":2}\n{\"x\":1,\"y\":0,\"w\":1,\"h\":2}\n",
                    "AB\nAB\n");
    assert_reads_as("[{'pos': [0, 0], 'size': [1, 2]}, {'pos': [1, 0], 'size': [1, 2]}]",
                    "AA\nBB\n");
    assert_reads_as("[Rect(x=0, y=0, w=1, h=2), Rect(x=1, y=0, w=1, h=2)]", "AB\nAB\n");
}

static void an_object_gives_size_and_title_in_any_order(void **state)
{
    assert_reads_as("{\"tiles\":[{\"row\":0,\"column\":1,\"height\":1,\"width\":1}],\"n\":2}",
                    "_A\n__\n");
    assert_reads_as("{\"rows\":1,\"columns\":2,\"rects\":[]}", "__\n");
    assert_titled(
        "{\"colors\":[\"red\",\"tan\"],\"sizes\":[[2,3],[3,2]],\"diagnostics\":[{\"line\":1,"
        "\"column\":2}],"
        "\"grid\":[\"AAABB\",\"AAABB\",\"CDDBB\",\"CDDEE\",\"CDDEE\"],\"title\":\"a \\\"b\\\"\"}",
        "a \"b\"");
}

static void a_value_may_hold_many_boards(void **state)
{
    assert_board_count("[[\"AAAB\", \"CCCB\"], [\"ABBB\", \"ACCC\"]]", 2);
    assert_board_count("[[[1,1],[2,3]],[[1,2],[1,3]]]", 2);
    assert_board_count("{\"solutions\":[{\"grid\":[\"AB\"]},{\"grid\":[\"AA\"]}],\"count\":2}", 2);
    assert_board_count("{\"grid\":[\"AB\"]}{\"grid\":[\"AB\"]}\n{\"grid\":[\"AB\"]}\n", 3);
}

static void one_line_holds_thousands_of_boards(void **state)
{
    buffer text = {0};
    for (int n = 3; n < 6003; n++)
        buffer_printf(&text, "%c\"%d\":[[0,0,1,%d],[1,0,%d,2],[1,2,%d,%d]]", n == 3 ? '{' : ',', n,
                      n, n, n, n);
    buffer_append_text(&text, "}");
    board_list boards = read_text(text.data, NULL);
    assert_int_equal(boards.count, 6000);
    for (size_t i = 0; i < boards.count; i++) {
        assert_int_equal(strtol(boards.items[i]->title, NULL, 10), i + 3);
        assert_int_equal(boards.items[i]->coverage, (i + 3) * (i + 3));
    }
    free_boards(&boards);
    buffer_release(&text);
}

static void broken_values_are_refused(void **state)
{
    assert_refused("[[1,1,2],\n [1,1],\n [3,3,2]]", "ragged-row", 2);
    assert_refused("[[1,1,2],\n [1,1", "bad-json", 2);
    assert_refused("[[1 1 ... 2 2]\n [1 1 ... 2 2]]", "bad-json", 1);
    assert_refused("{\"rects\":[[0,0,1,1],\n[0,1,1]]}", "bad-rectangle", 2);
    assert_refused("[{\"x\":0,\"y\":0,\"w\":1},\n{\"x\":1,\"y\":0,\"w\":1,\"h\":1}]",
                   "bad-rectangle", 1);
    assert_refused("[{\"x\":0,\"y\":0,\"w\":2,\"h\":2,\"area\":3}]", "bad-rectangle", 1);
    assert_refused("{\"n\":1,\"rects\":[\n{\"x\":0,\"y\":0,\"w\":2,\"h\":1}]}", "out-of-bounds", 2);
    assert_refused("[(2, 2), (3, 1), (1, 2)]", "no-board", 1);
    assert_refused("{\"name\":\"package\",\"keywords\":[\"one\",\"two\"]}", "no-board", 1);
}

static void a_broken_line_does_not_lose_the_next(void **state)
{
    board_list boards = read_text("{\"grid\":[\"AB\",\n{\"grid\":[\"AB\"]}\n", NULL);
    assert_int_equal(boards.count, 2);
    assert_true(boards.items[0]->origin.damaged && !boards.items[1]->origin.damaged);
    free_boards(&boards);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nested_lists_are_grids),
        cmocka_unit_test(rectangles_come_as_lists_or_objects),
        cmocka_unit_test(an_object_gives_size_and_title_in_any_order),
        cmocka_unit_test(a_value_may_hold_many_boards),
        cmocka_unit_test(one_line_holds_thousands_of_boards),
        cmocka_unit_test(broken_values_are_refused),
        cmocka_unit_test(a_broken_line_does_not_lose_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
