/* The boards of all inputs, one after another. */
#ifndef CLI_STREAM_BOARD_SOURCE_H
#define CLI_STREAM_BOARD_SOURCE_H

#include "cli/stream/board_task.h"

/* Set the first two, and zero the rest. */
typedef struct board_source {
    const mondrian_options *options;
    const input_list *inputs;

    size_t next_input;
    const input *current;
    FILE *stream;
    mondrian_reader *reader;
    long index;
    long place;
    int64_t bytes_before; /* in the inputs that are done */

    bool has_read_ahead; /* and the reader's warnings come before what it has found */
    size_t next_warning;
    mondrian_tiling *ahead;
    mondrian_error failure;
} board_source;

/* False after the last task. */
bool board_source_next(board_source *source, board_task *out);

/* How much of the input has been read, from 0 to 1, or below 0 if that is unknown. */
double board_source_share(const board_source *source);

void board_source_release(board_source *source);

#endif
