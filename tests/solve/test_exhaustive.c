/* The Mondrian search against a plain one, which tries every rectangle at the first free cell. */
#include "solving.h"
#include "support/testing.h"
#include "tiling/from_rects.h"

enum {
    WIDEST = 16,
    MOST_TILES = 64
};

typedef ARRAY(mondrian_fingerprint) print_list;

typedef struct plain_search {
    size board;
    bool oriented;
    int score;
    int bottoms[WIDEST];
    labeled_rect placed[MOST_TILES];
    size_t count;
    print_list prints;
} plain_search;

static void add_print(print_list *prints, const mondrian_tiling *tiling)
{
    mondrian_fingerprint print;
    assert_true(mondrian_tiling_fingerprint(tiling, &print, NULL));
    assert_true(ARRAY_PUSH(prints, print));
}

static bool may_join(const plain_search *search, rect box)
{
    for (size_t i = 0; i < search->count; i++) {
        rect other = search->placed[i].box;
        if (llabs(rect_area(other) - rect_area(box)) > search->score
            || (other.height == box.height && other.width == box.width)
            || (!search->oriented && other.height == box.width && other.width == box.height))
            return false;
    }
    return rect_area(box) < size_area(search->board);
}

static void set_bottoms(plain_search *search, rect box, int bottom)
{
    for (int column = box.column; column < rect_right(box); column++)
        search->bottoms[column] = bottom;
}

static void try_everything(plain_search *search)
{
    rect box = {search->board.height, 0, 1, 1};
    for (int column = 0; column < search->board.width; column++)
        if (search->bottoms[column] < box.row)
            box = (rect){search->bottoms[column], column, 1, 1};
    if (box.row == search->board.height) {
        mondrian_tiling *tiling =
            tiling_from_rects(search->board, search->placed, search->count, NULL);
        add_print(&search->prints, tiling);
        mondrian_tiling_free(tiling);
        return;
    }
    for (;
         rect_right(box) <= search->board.width && search->bottoms[rect_right(box) - 1] == box.row;
         box.width++)
        for (box.height = 1; rect_bottom(box) <= search->board.height; box.height++)
            if (may_join(search, box)) {
                search->placed[search->count++].box = box;
                set_bottoms(search, box, rect_bottom(box));
                try_everything(search);
                set_bottoms(search, box, box.row);
                search->count--;
            }
}

static int compare_prints(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(mondrian_fingerprint));
}

static void sort_without_repeats(print_list *prints)
{
    size_t kept = 0;
    if (prints->count > 0)
        qsort(prints->items, prints->count, sizeof *prints->items, compare_prints);
    for (size_t i = 0; i < prints->count; i++)
        if (kept == 0 || compare_prints(&prints->items[kept - 1], &prints->items[i]) != 0)
            prints->items[kept++] = prints->items[i];
    prints->count = kept;
}

static void assert_solved_as(const plain_search *expected, size board, solve_settings settings)
{
    mondrian_solution *solution = solve_and_check(board, &settings);
    assert_true(mondrian_solution_is_proven(solution));
    size_t count = count_tilings(solution);
    assert_int_equal(count, settings.all ? expected->prints.count : expected->prints.count > 0);
    print_list prints = {0};
    for (size_t i = 0; i < count; i++) {
        const mondrian_tiling *tiling = mondrian_solution_tiling(solution, i);
        assert_int_equal(mondrian_tiling_score(tiling), expected->score);
        add_print(&prints, tiling);
    }
    sort_without_repeats(&prints);
    assert_int_equal(prints.count, count);
    if (settings.all)
        assert_memory_equal(prints.items, expected->prints.items, count * sizeof *prints.items);
    free(prints.items);
    mondrian_solution_free(solution);
}

static void compare_searches(const char *rules, size board)
{
    plain_search plain = {board, strcmp(rules, "mondrian-oriented") == 0, .score = -1};
    while (plain.prints.count == 0 && plain.score < size_area(board)) {
        plain.score++;
        try_everything(&plain);
    }
    sort_without_repeats(&plain.prints);

    solve_settings settings = settings_for(rules);
    for (int all = 0; all <= 1; all++) {
        settings.all = all;
        assert_solved_as(&plain, board, settings);
        assert_solved_as(&plain, (size){board.width, board.height}, settings);
    }
    free(plain.prints.items);
}

static void squares_have_the_same_optimal_boards(void **state)
{
    for (int side = 1; side <= 7; side++)
        compare_searches("mondrian", (size){side, side});
}

static void oriented_squares_have_the_same_optimal_boards(void **state)
{
    for (int side = 1; side <= 8; side++)
        compare_searches("mondrian-oriented", (size){side, side});
}

static void rectangles_have_the_same_optimal_boards(void **state)
{
    for (int width = 1; width <= 6; width++)
        for (int height = width; height <= 11; height++)
            compare_searches("mondrian-rect", (size){height, width});
}

static void boards_longer_than_a_word_have_the_same_optimal_boards(void **state)
{
    for (int height = 63; height <= 68; height++)
        for (int width = 1; width <= 3; width++)
            compare_searches("mondrian-rect", (size){height, width});
    compare_searches("mondrian-rect", (size){130, 2});
    compare_searches("mondrian-rect", (size){131, 3});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(squares_have_the_same_optimal_boards),
        cmocka_unit_test(oriented_squares_have_the_same_optimal_boards),
        cmocka_unit_test(rectangles_have_the_same_optimal_boards),
        cmocka_unit_test(boards_longer_than_a_word_have_the_same_optimal_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
