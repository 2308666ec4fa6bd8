/* One board on its way through a run, or a notice about its text, or the failure to read a file. */
#ifndef CLI_STREAM_BOARD_TASK_H
#define CLI_STREAM_BOARD_TASK_H

#include "cli/files/inputs.h"

/* What the selection makes of a board. */
typedef enum verdict {
    SELECTED,
    REPEATED, /* an earlier board, under --unique */
    LEFT_OUT,
    UNFIT, /* left out for its faults, which are told */
    ABSENT /* the task has only a notice, or its board is held to come again later */
} verdict;

typedef struct board_task {
    const input *input;
    long index;              /* in its file, from 1 */
    long place;              /* in the whole input, from 1 */
    mondrian_tiling *tiling; /* NULL when the file failed */
    mondrian_report *report;
    mondrian_diagnostic *notice; /* one block with its strings */
    key fingerprint;             /* only under --unique */
    int64_t rank;                /* only while it is sorted */
    verdict verdict;
    bool accepted;        /* by the rules, as far as this command applies them */
    bool elsewhere;       /* in another shard */
    mondrian_error error; /* what went wrong besides the report's faults */

    mondrian_coloring *coloring;
    mondrian_picture *picture;
    char *output;
    bool skipped; /* its output is there already */
} board_task;

/* Whether the command has something to do with the board. */
static inline bool is_wanted(const board_task *task)
{
    return task->accepted && task->verdict == SELECTED && task->error.status == MONDRIAN_OK;
}

/* Whether the board has a line in JSON or CSV, as a refused one does too. */
static inline bool is_listed(const board_task *task)
{
    return task->report && task->verdict == SELECTED;
}

mondrian_facts facts_of(const board_task *task);

/* These give a task what it lacks, or else an error. */
bool make_coloring(const mondrian_options *options, board_task *task);
bool make_picture(const mondrian_options *options, board_task *task);

/* The first of the report's diagnostics that is an error, or NULL. */
const mondrian_diagnostic *first_fault(const board_task *task);

/* Prints "FILE:LINE: " and the title to standard output. */
void print_place(const board_task *task);

void task_release(board_task *task);

#endif
