/* Telling a board's faults, errors and warnings. The same one for thousands of boards would bury
 * the others, so each kind is told a few times and then counted. One thread at a time may do so. */
#ifndef CLI_STREAM_TASK_MESSAGES_H
#define CLI_STREAM_TASK_MESSAGES_H

#include "cli/stream/board_task.h"

/* Returns the task's outcome. */
outcome report_task(const board_task *task);

/* The same for a sheet, which may be NULL after an error. `told` counts its warnings so far. */
outcome report_sheet(const char *path, const mondrian_sheet *sheet, const mondrian_error *error,
                     size_t *told);

/* At the end: says which options applied to no board, and how often each kind went untold. */
void report_untold(void);

#endif
