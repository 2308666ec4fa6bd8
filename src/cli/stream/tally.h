/* What became of the boards of a run. */
#ifndef CLI_STREAM_TALLY_H
#define CLI_STREAM_TALLY_H

#include "cli/stream/board_task.h"

typedef struct tally {
    size_t done;
    size_t skipped;
    size_t repeats;
    size_t left_out;
    size_t refused;
    size_t failed;
    outcome outcome;
} tally;

void count_task(tally *sum, const board_task *task, outcome result);

/* Goes on with a summary that has told what is done: ", 2 refused". */
void print_rest_of_tally(tally sum);

#endif
