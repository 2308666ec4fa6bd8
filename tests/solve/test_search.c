/* The search for good boards. Its effort is counted in work, so no test depends on the clock. */
#include "base/random.h"
#include "solve/mondrian/search/beam.h"
#include "solve/mondrian/search/search.h"
#include "solve/mondrian/search/targets.h"
#include "solving.h"
#include "support/testing.h"
#include "tiling/from_rects.h"

static bool always(void *closure)
{
    return true;
}

static search *searched(problem posed, uint64_t seed, int64_t work)
{
    search *searcher = search_new(posed, seed);
    assert_non_null(searcher);
    while (search_work(searcher) < work)
        assert_true(search_attempt(searcher, (cancel_check){always, NULL}));
    return searcher;
}

/* Returns the last, after checking that each is valid and beats the one before. */
static const mondrian_tiling *check_boards(search *searcher, problem posed)
{
    const mondrian_tiling *last = NULL;
    const mondrian_tiling *board;
    for (size_t i = 0; (board = search_board(searcher, i)); i++) {
        assert_solves(board, posed.board, posed.oriented ? "mondrian-oriented" : "mondrian-rect");
        assert_true(mondrian_tiling_tile_count(board) >= 2);
        assert_true(!last || mondrian_tiling_score(board) < mondrian_tiling_score(last));
        last = board;
    }
    assert_int_equal(mondrian_tiling_score(last), search_best_score(searcher));
    return last;
}

static int64_t score_after(problem posed, int64_t work)
{
    search *searcher = searched(posed, 0, work);
    int64_t score = mondrian_tiling_score(check_boards(searcher, posed));
    search_free(searcher);
    return score;
}

static void boards_of_any_size_keep_the_rules(void **state)
{
    random_source random = {17};
    for (int i = 0; i < 42; i++) {
        size board = {1 + (int)random_below(&random, 4U << i % 7),
                      3 + (int)random_below(&random, 200)};
        board = i % 2 ? board : size_turned(board);
        bool oriented = i % 5 == 0;
        score_after((problem){oriented ? (size){longer(board), longer(board)} : board, oriented},
                    10000);
    }
}

/* The table of Muessig and Garrison has 42 and 144. */
static void a_little_work_beats_the_published_scores(void **state)
{
    assert_in_range(score_after((problem){{200, 200}, .oriented = false}, 300000), 1, 41);
    assert_in_range(score_after((problem){{1000, 1000}, .oriented = false}, 100000), 1, 143);
}

/* Two rectangles would score 10,000, 600 and 600. */
static void every_kind_of_board_is_served(void **state)
{
    assert_in_range(score_after((problem){{5000, 5000}, .oriented = false}, 200000), 1, 450);
    assert_in_range(score_after((problem){{300, 2000}, .oriented = false}, 100000), 1, 130);
    assert_in_range(score_after((problem){{300, 300}, .oriented = true}, 100000), 1, 50);
}

/* Says whether a beam finds a board, after checking it. */
static bool beam_finds(problem posed, target aim, int max_corners, int width)
{
    shape_list list = {.posed = posed};
    beam_result result;
    assert_true(shape_list_fill(&list, aim.areas));
    assert_true(beam_search(&list, (beam_plan){aim.tile_count, max_corners, width, .salt = 1},
                            (cancel_check){always, NULL}, &result));
    free(list.shapes.items);
    if (!result.found)
        return false;
    labeled_rect rects[MAX_BEAM_TILES];
    for (int i = 0; i < aim.tile_count; i++) {
        rects[i] = (labeled_rect){.box = result.tiles[i]};
        assert_in_range(rect_area(result.tiles[i]), aim.areas.smallest, aim.areas.largest);
    }
    mondrian_tiling *board = tiling_from_rects(posed.board, rects, (size_t)aim.tile_count, NULL);
    assert_non_null(board);
    assert_solves(board, posed.board, posed.oriented ? "mondrian-oriented" : "mondrian-rect");
    mondrian_tiling_free(board);
    return true;
}

static void eight_corners_give_valid_boards_that_an_l_misses(void **state)
{
    random_source random = {5};
    int gained = 0;
    for (int i = 0; i < 16; i++) {
        int height = 10 + (int)random_below(&random, 25);
        bool oriented = i % 4 == 0;
        problem posed = {{height, oriented ? height : 10 + (int)random_below(&random, 25)},
                         oriented};
        target_list ranked = {0};
        assert_true(rank_targets(posed, oriented ? 8 : 12, &ranked));
        for (size_t rank = 0; rank < 4 && rank < ranked.count; rank++)
            gained += beam_finds(posed, ranked.items[rank], MAX_CORNERS, 256)
                      && !beam_finds(posed, ranked.items[rank], L_CORNERS, 256);
        free(ranked.items);
    }
    assert_true(gained > 0);
}

/* The optimum is published. */
static void the_most_promising_target_of_side_78_has_its_optimum(void **state)
{
    problem posed = {{78, 78}, .oriented = false};
    target_list ranked = {0};
    assert_true(rank_targets(posed, 15, &ranked));
    target first = ranked.items[0];
    free(ranked.items);
    assert_int_equal(first.areas.largest - first.areas.smallest, 14);
    assert_false(beam_finds(posed, first, L_CORNERS, 16384));
    assert_true(beam_finds(posed, first, MAX_CORNERS, 16384));
}

/* OEIS A276523 has 14. */
static void thorough_attempts_reach_the_optimum_of_side_55(void **state)
{
    assert_int_equal(score_after((problem){{55, 55}, .oriented = false}, 800000), 14);
}

static mondrian_fingerprint print_of_seed(uint64_t seed)
{
    problem posed = {{400, 400}, .oriented = false};
    search *searcher = searched(posed, seed, 30000);
    mondrian_fingerprint print;
    assert_true(mondrian_tiling_fingerprint(check_boards(searcher, posed), &print, NULL));
    search_free(searcher);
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
        cmocka_unit_test(eight_corners_give_valid_boards_that_an_l_misses),
        cmocka_unit_test(the_most_promising_target_of_side_78_has_its_optimum),
        cmocka_unit_test(thorough_attempts_reach_the_optimum_of_side_55),
        cmocka_unit_test(the_seed_decides_the_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
