/* Playing, coloring and solving while memory runs out. */
#include "starving.h"

#include <stdio.h>

/* A move that ran out of memory must leave the board as it was, so a second try is as good. */
static bool add(mondrian_board *board, mondrian_rect rectangle, mondrian_error *error)
{
    if (mondrian_board_add(board, rectangle, error))
        return true;
    return error->status == MONDRIAN_NO_MEMORY && mondrian_board_add(board, rectangle, error);
}

static bool note_board(const mondrian_board *board, outcome *seen)
{
    mondrian_error *error = &seen->error;
    note_text(seen, mondrian_board_next_letter(board));
    note_number(seen, mondrian_board_coverage(board));
    char *text = mondrian_board_text(board, error);
    mondrian_tiling *tiling = text ? mondrian_board_tiling(board, error) : NULL;
    mondrian_cell *cells =
        tiling ? mondrian_board_cells(board, (mondrian_rect){1, 2, 2, 3}, error) : NULL;
    bool ok = cells != NULL;
    if (ok) {
        note_text(seen, text);
        note_tiling(seen, tiling);
        note_bytes(seen, cells, 6 * sizeof *cells);
    }
    free(cells);
    mondrian_tiling_free(tiling);
    free(text);
    return ok;
}

static bool play(const void *last_move, outcome *seen)
{
    enum {
        SIDE = 40
    };
    mondrian_error *error = &seen->error;
    mondrian_board *board = mondrian_board_new(SIDE, error);
    bool ok = board != NULL;
    for (int row = 0; ok && row < SIDE; row++)
        ok = add(board, (mondrian_rect){row, 0, 1, row + 1}, error);
    ok = ok && mondrian_board_remove(board, "C", error) && mondrian_board_remove(board, "AB", error)
         && add(board, *(const mondrian_rect *)last_move, error) && note_board(board, seen);
    mondrian_board_free(board);
    return ok;
}

static void playing_a_board(void **state)
{
    assert_survives("a good move", play, &(mondrian_rect){0, 30, 5, 5}, MONDRIAN_OK);
    assert_survives("an overlap", play, &(mondrian_rect){0, 0, 5, 5}, MONDRIAN_REFUSED);
    assert_survives("a congruent one", play, &(mondrian_rect){0, 30, 5, 1}, MONDRIAN_REFUSED);
}

typedef struct coloring_job {
    const mondrian_tiling *tiling;
    const mondrian_options *options;
} coloring_job;

static bool color(const void *input, outcome *seen)
{
    const coloring_job *job = input;
    mondrian_coloring *coloring = mondrian_color(job->tiling, job->options, &seen->error);
    if (!coloring)
        return false;
    for (size_t i = 0; i < mondrian_tiling_tile_count(job->tiling); i++)
        note_number(seen, mondrian_coloring_color(coloring, i));
    note_number(seen, mondrian_coloring_is_minimal(coloring));
    note_text(seen, mondrian_coloring_witness_kind(coloring));
    size_t count;
    const uint32_t *witness = mondrian_coloring_witness(coloring, &count);
    note_bytes(seen, witness, count * sizeof *witness);
    mondrian_coloring_free(coloring);
    return true;
}

/* The clock decides which colors come of this, so none are noted. */
static bool color_hastily(const void *input, outcome *seen)
{
    const coloring_job *job = input;
    mondrian_coloring *coloring = mondrian_color(job->tiling, job->options, &seen->error);
    bool ok = coloring != NULL;
    mondrian_coloring_free(coloring);
    return ok;
}

/* Takes the first few boards with each kind of witness, since each kind has its own code. */
static void coloring_with_each_kind_of_witness(void **state)
{
    enum {
        EACH = 4
    };
    static const char *const kinds[] = {"clique", "odd-wheel", "search"};
    int found[COUNT_OF(kinds)] = {0};
    mondrian_options *other = options_of("touch=edge seed=7");
    mondrian_options *haste = options_of("time-limit=0");
    FILE *stream = fopen(SOURCE_DIR "/tests/data/proven-colorings.txt", "r");
    assert_non_null(stream);
    mondrian_reader *reader = mondrian_reader_new(stream, NULL, NULL);
    for (mondrian_tiling *tiling; (tiling = mondrian_reader_next(reader, NULL));) {
        mondrian_coloring *coloring = mondrian_color(tiling, NULL, NULL);
        assert_non_null(coloring);
        for (size_t k = 0; k < COUNT_OF(kinds); k++) {
            if (found[k] == EACH || strcmp(mondrian_coloring_witness_kind(coloring), kinds[k]) != 0)
                continue;
            found[k]++;
            assert_survives(kinds[k], color, &(coloring_job){tiling, NULL}, MONDRIAN_OK);
            assert_survives(kinds[k], color, &(coloring_job){tiling, other}, MONDRIAN_OK);
            assert_survives(kinds[k], color_hastily, &(coloring_job){tiling, haste}, MONDRIAN_OK);
        }
        mondrian_coloring_free(coloring);
        mondrian_tiling_free(tiling);
    }
    for (size_t k = 0; k < COUNT_OF(kinds); k++)
        assert_true(found[k] > 0);
    mondrian_reader_free(reader);
    fclose(stream);
    mondrian_options_free(other);
    mondrian_options_free(haste);
}

typedef struct puzzle {
    int rows;
    int columns;
    const mondrian_options *options;
} puzzle;

static bool solve(const void *input, outcome *seen)
{
    const puzzle *posed = input;
    mondrian_solution *solution =
        mondrian_solve(posed->rows, posed->columns, posed->options, &seen->error);
    if (!solution)
        return false;
    note_number(seen, mondrian_solution_is_proven(solution));
    for (size_t i = 0; mondrian_solution_tiling(solution, i); i++)
        note_tiling(seen, mondrian_solution_tiling(solution, i));
    mondrian_solution_free(solution);
    return true;
}

static void assert_solving(int rows, int columns, const char *words, mondrian_status expected)
{
    mondrian_options *options = options_of(words);
    assert_survives(words, solve, &(puzzle){rows, columns, options}, expected);
    mondrian_options_free(options);
}

static void solving_each_puzzle(void **state)
{
    assert_solving(20, 20, "rules=mondrian jobs=1", MONDRIAN_OK);
    assert_solving(12, 12, "rules=mondrian jobs=2", MONDRIAN_OK);
    assert_solving(7, 7, "rules=mondrian all", MONDRIAN_OK);
    assert_solving(5, 7, "rules=mondrian-rect", MONDRIAN_OK);
    assert_solving(6, 6, "rules=mondrian-oriented", MONDRIAN_OK);
    assert_solving(11, 13, "rules=squares", MONDRIAN_OK);
    assert_solving(10, 10, "rules=l-cover", MONDRIAN_OK);
    assert_solving(4, 4, "rules=any", MONDRIAN_MISUSE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playing_a_board),
        cmocka_unit_test(coloring_with_each_kind_of_witness),
        cmocka_unit_test(solving_each_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, print_tally);
}
