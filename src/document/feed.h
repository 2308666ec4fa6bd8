/* Reading the inputs one after another, as entries. One thread at a time may do so. */
#ifndef DOCUMENT_FEED_H
#define DOCUMENT_FEED_H

#include "document/entry.h"
#include "document/watch.h"

/* Set the first three. */
typedef struct feed {
    const input_list *inputs;
    const mondrian_options *options;
    watch *watch;

    size_t next_input;
    const input *current;
    mondrian_reader *reader;
    int descriptor;
    int cause;      /* the errno of a failed read */
    int64_t unread; /* of a regular file, or -1 */
    int64_t bytes;  /* of all files so far */
    long index;
    long place;
    bool failed; /* memory ran out for an entry */
} feed;

/* The next board or failure; NULL at the end. */
entry *feed_next(feed *feed);

/* Closes the input that is being read. */
void feed_release(feed *feed);

#endif
