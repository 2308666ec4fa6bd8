/* The table that --csv prints: a row of facts for each board, perhaps with its colors. */
#ifndef CLI_STREAM_CSV_H
#define CLI_STREAM_CSV_H

#include "cli/stream/board_task.h"

/* Prints the header if the command line asks for the table, and refuses it beside --json. */
outcome begin_csv(const invocation *call, bool with_colors);

/* The task must have a report. */
void print_csv_row(const board_task *task, bool with_colors);

#endif
