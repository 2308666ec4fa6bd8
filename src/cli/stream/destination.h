/* Where pictures go, and in which format: what -o and --format mean together. */
#ifndef CLI_STREAM_DESTINATION_H
#define CLI_STREAM_DESTINATION_H

#include "cli/stream/board_task.h"

typedef enum destination_kind {
    TO_TERMINAL,
    TO_ONE_FILE, /* or to standard output */
    TO_MANY_FILES
} destination_kind;

typedef struct destination {
    destination_kind kind;
    char *path; /* "-" for standard output; a pattern for many files */
    const mondrian_format *format;
    bool folders_vary;   /* from board to board */
    bool names_may_meet; /* so each is remembered */
    key_set taken;
} destination;

typedef outcome drawing_run(const invocation *call, const input_list *inputs, destination *where);

/* Lists the inputs and finds the destination, so that what cannot work is refused before anything
 * is read or written, and then draws. */
outcome run_to_destination(const invocation *call, drawing_run *draw);

/* Gives a board its file among many, unless it has one. A failure goes into the task. */
bool name_output(const destination *where, board_task *task);

/* The same where names may meet: one that is taken is an error. */
void claim_output(destination *where, board_task *task);

#endif
