/* The boards of all inputs, one after another, each checked against the rules. */
#ifndef CLI_FEED_H
#define CLI_FEED_H

#include "item.h"

typedef struct feed {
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
} feed;

feed feed_new(const invocation *call, const input_list *inputs);

/* False after the last item. Boards of other shards come too, so that all shards agree on what
 * repeats and which names are taken. */
bool feed_next(feed *feed, item *out);

void feed_release(feed *feed);

#endif
