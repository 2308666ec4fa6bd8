/* Running a command's steps over the selected boards, on several threads, with results in order. */
#ifndef CLI_STREAM_BATCH_H
#define CLI_STREAM_BATCH_H

#include "cli/stream/tally.h"

/* A command's steps. Each may be NULL, and each gets `context`. */
typedef struct batch_plan {
    void *context;
    const mondrian_options *rules; /* the options to check with, if not the invocation's */
    const char *order;             /* a value of --sort, if the boards are to come sorted */
    bool is_quick;                 /* a small board takes less time than handing it to a thread */
    bool is_live;                  /* a game's moves need not wait for its end */
    bool names_colors;             /* `claim` needs the boards' colorings */

    /* For each wanted board of any shard, in order. */
    void (*claim)(void *context, board_task *task);
    /* For each wanted board of this shard, on any thread. A failure goes into the task. */
    void (*work)(void *context, board_task *task);
    /* For each task of this shard unless it is LEFT_OUT or ABSENT, in order, just before its
     * messages. It may take over what the task holds. Returning false ends the run. */
    bool (*deliver)(void *context, board_task *task);
    /* After deliveries, on any thread: for the long work that they have given rise to. */
    void (*follow_up)(void *context);
    /* After all of them, with the outcome so far. */
    outcome (*conclude)(void *context, outcome so_far);
} batch_plan;

tally run_batch(const invocation *call, const input_list *inputs, const batch_plan *plan);

/* The same for a command that has no use for the list of inputs. */
tally run_over_inputs(const invocation *call, const batch_plan *plan);

#endif
