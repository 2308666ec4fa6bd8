/* Square Tiling, against trying the letters in order, cell by cell. */
#include "solving.h"
#include "support/boards.h"
#include "support/testing.h"

enum {
    SIDE = 8
};

typedef struct lettering {
    size board;
    char cells[SIDE + 2][SIDE + 2]; /* inside a margin */
} lettering;

/* Whether a square can take a letter: it is free, and no neighbor has that letter. */
static bool can_stand(const lettering *grid, rect square, char letter)
{
    if (!rect_is_inside(square, grid->board))
        return false;
    for (int row = square.row + 1; row <= rect_bottom(square); row++)
        for (int column = square.column + 1; column <= rect_right(square); column++)
            if (grid->cells[row][column] || grid->cells[row - 1][column] == letter
                || grid->cells[row][column - 1] == letter || grid->cells[row][column + 1] == letter)
                return false;
    return true;
}

/* Tries every square in every letter, and gives up a branch only once it is behind the best. */
static void find_first(const lettering *grid, int index, lettering *best)
{
    cell at = {index / grid->board.width, index % grid->board.width};
    size_t settled = (size_t)(at.row + 1) * (SIDE + 2) + (size_t)at.column + 1;
    if (best->board.width > 0 && memcmp(grid->cells, best->cells, settled) > 0)
        return;
    if (at.row == grid->board.height) {
        *best = *grid;
    } else if (grid->cells[at.row + 1][at.column + 1]) {
        find_first(grid, index + 1, best);
    } else {
        for (int letter = 'A'; letter <= 'E'; letter++)
            for (rect square = {at.row, at.column, 1, 1}; can_stand(grid, square, (char)letter);
                 square.width = ++square.height) {
                lettering next = *grid;
                for (int row = at.row + 1; row <= rect_bottom(square); row++)
                    memset(&next.cells[row][at.column + 1], letter, (size_t)square.width);
                find_first(&next, index + 1, best);
            }
    }
}

/* The solver's letters, row after row; to free(). */
static char *solved_letters(size board)
{
    solve_settings settings = settings_for("squares");
    mondrian_solution *solution = solve_and_check(board, &settings);
    assert_true(mondrian_solution_is_proven(solution));
    assert_int_equal(count_tilings(solution), 1);
    const mondrian_tiling *tiling = mondrian_solution_tiling(solution, 0);
    uint32_t *map = tile_map(tiling);
    char *text = allocate((size_t)size_area(board) + 1, 1);
    assert_non_null(text);
    for (int i = 0; i < size_area(board); i++)
        text[i] = tile_label(tiling, map[i])[0];
    free(map);
    mondrian_solution_free(solution);
    return text;
}

static void a_square_stops_where_a_smaller_letter_can_stand(void **state)
{
    char *text = solved_letters((size){3, 4});
    assert_string_equal(text, "AAAB"
                              "AAAC"
                              "AAAB");
    free(text);
}

static void small_boards_are_first_in_dictionary_order(void **state)
{
    for (size board = {1, 1}; board.height <= SIDE; board.height++)
        for (board.width = 1; board.width <= SIDE; board.width++) {
            lettering best = {0};
            find_first(&(lettering){.board = board}, 0, &best);
            char *text = solved_letters(board);
            for (int row = 0; row < board.height; row++)
                assert_memory_equal(&text[(size_t)row * board.width], &best.cells[row + 1][1],
                                    board.width);
            free(text);
        }
}

static void large_and_thin_boards_pass_the_rules(void **state)
{
    static const size boards[] = {{1000, 1000}, {1000, 617}, {377, 1000},
                                  {1, 5000},    {5000, 1},   {5000, 4999}};
    solve_settings settings = settings_for("squares");
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        mondrian_solution *solution = solve_and_check(boards[i], &settings);
        assert_int_equal(count_tilings(solution), 1);
        mondrian_solution_free(solution);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_square_stops_where_a_smaller_letter_can_stand),
        cmocka_unit_test(small_boards_are_first_in_dictionary_order),
        cmocka_unit_test(large_and_thin_boards_pass_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
