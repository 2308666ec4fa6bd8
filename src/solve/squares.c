/* Square Tiling: the first board in dictionary order.
 *
 * Each free cell, in reading order, takes the smallest letter that its neighbors allow. Its square
 * then grows for as long as the next cell of the top row could not do better than that letter. */
#include "solve/solve.h"
#include "tiling/from_rects.h"

/* No cell has more than three filled neighbors when its turn comes. */
static const char *const square_labels[] = {"A", "B", "C", "D"};

/* The lowest square so far in one column. */
typedef struct column_end {
    int bottom; /* the first free row */
    int letter;
} column_end;

typedef struct skyline {
    size board;
    column_end *columns;
    ARRAY(labeled_rect) squares;
} skyline;

static bool is_filled(const skyline *filled, int row, int column)
{
    return column >= 0 && column < filled->board.width && filled->columns[column].bottom > row;
}

static int first_letter_allowed(const skyline *filled, cell at)
{
    unsigned near = at.row > 0 ? 1U << filled->columns[at.column].letter : 0;
    for (int beside = at.column - 1; beside <= at.column + 1; beside += 2)
        if (is_filled(filled, at.row, beside))
            near |= 1U << filled->columns[beside].letter;
    return __builtin_ctz(~near);
}

static bool add_square(skyline *filled, cell at)
{
    int letter = first_letter_allowed(filled, at);
    int room = min_int(filled->board.height - at.row, filled->board.width - at.column);
    int side = 1;
    while (side < room && !is_filled(filled, at.row, at.column + side)
           && first_letter_allowed(filled, (cell){at.row, at.column + side}) == letter)
        side++;
    for (int i = 0; i < side; i++)
        filled->columns[at.column + i] = (column_end){at.row + side, letter};
    return ARRAY_PUSH(&filled->squares, (labeled_rect){.box = {at.row, at.column, side, side},
                                                       .label = square_labels[letter]});
}

static bool fill_with_squares(skyline *filled)
{
    for (int row = 0; row < filled->board.height; row++)
        for (int column = 0; column < filled->board.width; column++)
            if (!is_filled(filled, row, column) && !add_square(filled, (cell){row, column}))
                return false;
    return true;
}

bool solve_squares(size board, const solve_settings *settings, mondrian_solution *solution,
                   mondrian_error *error)
{
    (void)settings;
    skyline filled = {.board = board, .columns = allocate((size_t)board.width, sizeof(column_end))};
    mondrian_tiling *tiling = NULL;
    if (filled.columns && fill_with_squares(&filled))
        tiling = tiling_from_rects(board, filled.squares.items, filled.squares.count, error);
    else
        fail_memory(error);
    free(filled.columns);
    free(filled.squares.items);
    solution->proven = true;
    return solution_take(solution, tiling, error);
}
