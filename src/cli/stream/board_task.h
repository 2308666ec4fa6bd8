/* One board on its way through a run, or the failure to read a file. */
#ifndef CLI_STREAM_BOARD_TASK_H
#define CLI_STREAM_BOARD_TASK_H

#include "cli/files/inputs.h"

typedef struct board_task {
    const input *input;
    long index;              /* in its file, from 1 */
    mondrian_tiling *tiling; /* NULL when the file failed */
    mondrian_report *report;
    bool accepted;        /* by the rules, as far as this command applies them */
    bool repeats;         /* an earlier board, under --unique */
    bool elsewhere;       /* in another shard */
    double share;         /* of the input that has been read, or below 0 */
    mondrian_error error; /* what went wrong besides the report's faults */

    mondrian_coloring *coloring;
    mondrian_picture *picture;
    char *output;
    bool skipped; /* its output is there already */
    bool kept;    /* the command has taken over the tiling and the picture */
} board_task;

/* Whether the command has something to do with the board. */
static inline bool is_wanted(const board_task *task)
{
    return task->accepted && !task->repeats && task->error.status == MONDRIAN_OK;
}

/* Prints the task's faults, errors and warnings, and returns its outcome. */
outcome report_task(const board_task *task);

/* Prints "FILE:LINE: " to standard output. */
void print_place(const board_task *task);

void task_release(board_task *task);

#endif
