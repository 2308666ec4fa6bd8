/* Choosing boards, in three steps: by place as they are read, by what each shows on its own, and
 * by the boards before it. Each step may run beside the others. */
#ifndef CLI_STREAM_SELECTION_H
#define CLI_STREAM_SELECTION_H

#include "cli/stream/held_boards.h"

typedef struct selection {
    const criteria *asked;
    const mondrian_options *options;
    const mondrian_options *rules; /* the options to check with */
    const char *order;             /* to sort by, or NULL */
    bool unique;
    bool best;
    bool explains;    /* a refused board is drawn too */
    bool needs_order; /* the third step does, and must see the boards of other shards too */

    size_t next_pick;
    key_set seen;
    long passed;
    held_boards held;
} selection;

/* `order` is NULL, or a value of --sort. */
selection selection_new(const invocation *call, const char *order);

/* The first step, in order. False for a board that nobody need look at. */
bool select_by_place(selection *chooser, board_task *task);

/* The second, on any thread: checks the board, and applies the tests. */
void examine(const selection *chooser, board_task *task);

/* The third, in order. */
void select_in_order(selection *chooser, board_task *task);

/* Whether --limit may end the reading, which then must not run ahead of the third step. */
bool stops_at_limit(const selection *chooser);

/* Whether no further board can be selected. */
bool is_satisfied(const selection *chooser);

/* After the whole input: settles which of the held boards come again, and in which order. */
void finish_selection(selection *chooser);

void selection_release(selection *chooser);

#endif
