/* Boards that wait for the end of the input: the best of each size, or all that are to be sorted.
 */
#ifndef CLI_STREAM_HELD_BOARDS_H
#define CLI_STREAM_HELD_BOARDS_H

#include "cli/stream/board_task.h"

/* Zeroed, it is empty. */
typedef struct held_boards {
    board_task **tasks;
    size_t count;
    size_t capacity;
    size_t taken;
    void *by_size; /* a tree of tsearch, of the best */
} held_boards;

/* Takes the board out of the task, which is then ABSENT, or gets an error. */
void hold_board(held_boards *held, board_task *task);

/* The same, if it is the best of its size so far. Whichever board loses is left in the task. */
void hold_if_best(held_boards *held, board_task *task);

/* Sorts by a value of --sort, and otherwise by place. No board can be added after it. */
void sort_held(held_boards *held, const char *order);

/* Moves the next board out; false after the last. */
bool take_held(held_boards *held, board_task *out);

void held_boards_release(held_boards *held);

#endif
