/* A board of the Mondrian art puzzle that is played move by move.
 *
 * A refused move leaves the board unchanged and fails with MONDRIAN_REFUSED. Its message starts
 * with "invalid rectangle" and names the cause. */
#ifndef MONDRIAN_BOARD_H
#define MONDRIAN_BOARD_H

#include <mondrian/tiling.h>

typedef struct mondrian_board mondrian_board;

typedef struct mondrian_cell {
    int row;
    int column;
} mondrian_cell;

/* An empty board of `side` x `side` cells, for mondrian_board_free. Fails unless the side is from
 * 1 to 1,000,000. */
MONDRIAN_API mondrian_board *mondrian_board_new(int side, mondrian_error *error);

/* Frees a board. NULL is ignored. */
MONDRIAN_API void mondrian_board_free(mondrian_board *board);

/* The first of A, B, ... Z, AA, AB, ... that no rectangle has. The string belongs to the board,
 * and lasts until the next move. */
MONDRIAN_API const char *mondrian_board_next_letter(const mondrian_board *board);

/* The height x width cells that a rectangle would cover, in reading order, in an array that the
 * caller frees with free(). Refused unless the rectangle lies wholly inside. */
MONDRIAN_API mondrian_cell *mondrian_board_cells(const mondrian_board *board,
                                                 mondrian_rect rectangle, mondrian_error *error);

/* Adds a rectangle under the next letter. Refused if it is not inside, is congruent to one on the
 * board, or overlaps one. */
MONDRIAN_API bool mondrian_board_add(mondrian_board *board, mondrian_rect rectangle,
                                     mondrian_error *error);

/* Removes a rectangle and frees its letter. Refused if no rectangle has that letter. */
MONDRIAN_API bool mondrian_board_remove(mondrian_board *board, const char *letter,
                                        mondrian_error *error);

/* The number of covered cells. */
MONDRIAN_API int64_t mondrian_board_coverage(const mondrian_board *board);

/* The largest area minus the smallest, or -1 while a cell is empty. */
MONDRIAN_API int64_t mondrian_board_score(const mondrian_board *board);

/* The board in the grid form, with `_` for an empty cell, in a string that the caller frees with
 * free(). Refused as "too-large" past 5,000 cells a side. */
MONDRIAN_API char *mondrian_board_text(const mondrian_board *board, mondrian_error *error);

/* The board as it stands, for mondrian_tiling_free. Fails only when memory runs out. */
MONDRIAN_API mondrian_tiling *mondrian_board_tiling(const mondrian_board *board,
                                                    mondrian_error *error);

#endif
