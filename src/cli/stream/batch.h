/* Running a command's steps over all boards, on several threads, with results in input order. */
#ifndef CLI_STREAM_BATCH_H
#define CLI_STREAM_BATCH_H

#include "cli/stream/board_task.h"

/* A command's steps. Each may be NULL, and each gets `context`. */
typedef struct batch_plan {
    void *context;
    const mondrian_options *rules; /* the options to check with, if not the invocation's */
    bool shows_progress;

    /* For each wanted board of any shard, in order. */
    void (*claim)(void *context, board_task *task);
    /* For each wanted board of this shard, on any thread. A failure goes into the task. */
    void (*work)(void *context, board_task *task);
    /* For each task of this shard, in order, just before its messages. It may take over what the
     * task holds. Returning false ends the run. */
    bool (*deliver)(void *context, board_task *task);
} batch_plan;

typedef struct tally {
    size_t done;
    size_t skipped;
    size_t repeats;
    size_t refused;
    size_t failed;
    outcome outcome;
} tally;

tally run_batch(const invocation *call, const input_list *inputs, const batch_plan *plan);

/* The same for a command that has no use for the list of inputs or the tally. */
outcome run_over_inputs(const invocation *call, const batch_plan *plan);

#endif
