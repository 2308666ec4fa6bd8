/* The L cover, by construction. docs/solvers.md shows why the side must be 2 mod 4.
 *
 * A ring two cells thick, with the four corners of the board inside it and without its own, is four
 * turned copies of one arm. An arm is a corner of two pieces and a row of blocks of two pieces:
 *
 *     . a c c c d e e e f
 *     b a c d d d e f f f
 *     b a a
 *     b b
 *
 * What a ring leaves is the same puzzle with a side shorter by 4, and a side of 2 leaves no cell.
 */
#include "solve/solve.h"
#include "tiling/grid_builder.h"

#include <stdio.h>

enum {
    PIECE_CELLS = 4,
    RING_THICKNESS = 2,
    BLOCK_WIDTH = 4
};

typedef cell piece_pair[2][PIECE_CELLS];

static const piece_pair corner = {{{0, 1}, {1, 1}, {2, 1}, {2, 2}},
                                  {{1, 0}, {2, 0}, {3, 0}, {3, 1}}};
static const piece_pair block = {{{0, 0}, {0, 1}, {0, 2}, {1, 0}},
                                 {{0, 3}, {1, 1}, {1, 2}, {1, 3}}};

typedef struct cover {
    int side;
    int *numbers; /* row by row; 0 for no piece */
    int piece_count;
} cover;

static int *number_at(const cover *laid, cell at)
{
    return &laid->numbers[(size_t)at.row * (size_t)laid->side + (size_t)at.column];
}

/* Lays two pieces, and their copies in the other three arms. */
static void lay_in_each_arm(cover *laid, const piece_pair pair, cell origin)
{
    for (int i = 0; i < 2; i++, laid->piece_count += 4)
        for (int j = 0; j < PIECE_CELLS; j++) {
            cell at = {origin.row + pair[i][j].row, origin.column + pair[i][j].column};
            for (int arm = 1; arm <= 4; arm++) {
                *number_at(laid, at) = laid->piece_count + arm;
                at = (cell){at.column, laid->side - 1 - at.row};
            }
        }
}

static void lay_rings(cover *laid)
{
    for (int inset = 0; laid->side - 2 * inset > 2; inset += RING_THICKNESS) {
        lay_in_each_arm(laid, corner, (cell){inset, inset});
        int next_corner = laid->side - inset - BLOCK_WIDTH;
        for (int column = inset + RING_THICKNESS; column < next_corner; column += BLOCK_WIDTH)
            lay_in_each_arm(laid, block, (cell){inset, column});
    }
}

static bool add_row(grid_builder *grid, const cover *laid, int row, mondrian_error *error)
{
    const int *numbers = number_at(laid, (cell){row, 0});
    for (int start = 0, end = 0; start < laid->side; start = end) {
        while (end < laid->side && numbers[end] == numbers[start])
            end++;
        char label[16] = "";
        int length = numbers[start] ? snprintf(label, sizeof label, "%d", numbers[start]) : 0;
        if (!grid_add_cells(grid, label, (size_t)length, end - start, (span){0}, error))
            return false;
    }
    return grid_end_row(grid, error);
}

static mondrian_tiling *tiling_of_cover(const cover *laid, mondrian_error *error)
{
    grid_builder grid = {0};
    for (int row = 0; row < laid->side; row++)
        if (!add_row(&grid, laid, row, error)) {
            grid_release(&grid);
            return NULL;
        }
    return grid_finish(&grid, error);
}

bool solve_l_cover(size board, const solve_settings *settings, mondrian_solution *solution,
                   mondrian_error *error)
{
    (void)settings;
    solution->proven = true;
    if (board.height % 4 != 2)
        return true;
    cover laid = {board.height, allocate((size_t)size_area(board), sizeof(int)), 0};
    if (!laid.numbers)
        return fail_memory(error);
    lay_rings(&laid);
    mondrian_tiling *tiling = tiling_of_cover(&laid, error);
    free(laid.numbers);
    return solution_take(solution, tiling, error);
}
