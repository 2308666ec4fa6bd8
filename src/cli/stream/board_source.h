/* The boards of all inputs, one after another, each checked against the rules. */
#ifndef CLI_STREAM_BOARD_SOURCE_H
#define CLI_STREAM_BOARD_SOURCE_H

#include "cli/stream/board_task.h"

typedef struct board_source {
    const mondrian_options *options;
    const mondrian_options *rules; /* the options to check with */
    const input_list *inputs;
    bool unique;
    bool explains; /* a refused board is drawn too */
    long shard;
    long shards;

    size_t next_input;
    const input *current;
    FILE *stream;
    mondrian_reader *reader;
    long index;
    long place; /* in the whole input */
    key_set seen;
    int64_t bytes_before; /* in the inputs that are done */
    int64_t total_bytes;  /* or -1 */
} board_source;

board_source board_source_new(const invocation *call, const input_list *inputs);

/* False after the last task. Boards of other shards come too, so that all shards agree on what
 * repeats and which names are taken. */
bool board_source_next(board_source *source, board_task *out);

void board_source_release(board_source *source);

#endif
