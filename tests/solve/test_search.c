/* The search for good boards. Its effort is counted in work, so no test depends on the clock. */
#include "base/random.h"
#include "solve/mondrian/search/search.h"
#include "solving.h"
#include "support/testing.h"

static bool always(void *closure)
{
    return true;
}

static search *searched(problem posed, uint64_t seed, int64_t work)
{
    search *hunt = search_new(posed, seed);
    assert_non_null(hunt);
    while (search_work(hunt) < work)
        assert_true(search_attempt(hunt, (leave){always, NULL}));
    return hunt;
}

/* Returns the last, after checking that each is valid and beats the one before. */
static const mondrian_tiling *check_boards(search *hunt, problem posed)
{
    const mondrian_tiling *last = NULL;
    const mondrian_tiling *board;
    for (size_t i = 0; (board = search_board(hunt, i)); i++) {
        assert_solves(board, posed.board, posed.oriented ? "mondrian-oriented" : "mondrian-rect");
        assert_true(mondrian_tiling_tile_count(board) >= 2);
        assert_true(!last || mondrian_tiling_score(board) < mondrian_tiling_score(last));
        last = board;
    }
    assert_int_equal(mondrian_tiling_score(last), search_best_score(hunt));
    return last;
}

static int64_t score_after(problem posed, int64_t work)
{
    search *hunt = searched(posed, 0, work);
    int64_t score = mondrian_tiling_score(check_boards(hunt, posed));
    search_free(hunt);
    return score;
}

static void boards_of_any_size_keep_the_rules(void **state)
{
    random_source dice = {17};
    for (int i = 0; i < 60; i++) {
        size board = {1 + (int)random_below(&dice, 4U << i % 7), 3 + (int)random_below(&dice, 200)};
        board = i % 2 ? board : size_turned(board);
        bool oriented = i % 5 == 0;
        score_after((problem){oriented ? (size){longer(board), longer(board)} : board, oriented},
                    20000);
    }
}

/* The table of Muessig and Garrison has 42 and 144. */
static void a_little_work_beats_the_published_scores(void **state)
{
    assert_in_range(score_after((problem){{200, 200}, .oriented = false}, 500000), 1, 41);
    assert_in_range(score_after((problem){{1000, 1000}, .oriented = false}, 500000), 1, 143);
}

/* Two rectangles would score 10,000, 600 and 600. */
static void every_kind_of_board_is_served(void **state)
{
    assert_in_range(score_after((problem){{5000, 5000}, .oriented = false}, 500000), 1, 450);
    assert_in_range(score_after((problem){{300, 2000}, .oriented = false}, 300000), 1, 130);
    assert_in_range(score_after((problem){{300, 300}, .oriented = true}, 300000), 1, 50);
}

static mondrian_fingerprint print_of_seed(uint64_t seed)
{
    problem posed = {{400, 400}, .oriented = false};
    search *hunt = searched(posed, seed, 200000);
    mondrian_fingerprint print;
    assert_true(mondrian_tiling_fingerprint(check_boards(hunt, posed), &print, NULL));
    search_free(hunt);
    return print;
}

static void the_seed_decides_the_boards(void **state)
{
    mondrian_fingerprint prints[] = {print_of_seed(1), print_of_seed(1), print_of_seed(2)};
    assert_memory_equal(&prints[0], &prints[1], sizeof prints[0]);
    assert_memory_not_equal(&prints[0], &prints[2], sizeof prints[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_of_any_size_keep_the_rules),
        cmocka_unit_test(a_little_work_beats_the_published_scores),
        cmocka_unit_test(every_kind_of_board_is_served),
        cmocka_unit_test(the_seed_decides_the_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
