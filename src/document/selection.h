/* The selection, as a document sees it. */
#ifndef DOCUMENT_SELECTION_H
#define DOCUMENT_SELECTION_H

#include "document/filter.h"

/* What is done with each wanted board. Both functions may be NULL, and put a failure into the
 * entry. */
typedef struct selection_steps {
    void (*claim)(void *context, entry *board); /* in order, for the boards of every shard */
    void (*work)(void *context, entry *board);  /* on any thread */
    void *context;
    bool binds; /* the caller's thread is busy too, with one file for all boards */
} selection_steps;

/* Some entries that one thread reads and checks. */
typedef struct chunk {
    job job;
    entry_queue entries;
    entry_queue trash; /* freeing it is work for that thread too */
    bool is_last;
} chunk;

/* How far the inputs are read. One thread at a time goes on from there. */
typedef struct cursor {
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
} cursor;

struct mondrian_selection {
    mondrian_options *options;
    input_list inputs;
    selection_steps steps;
    watch watch;
    pool pool;
    cursor cursor;
    filter filter;
    bool has_started;
    bool has_read_all;
    bool has_ended;
    bool lacks_input; /* some file, or the rest of one, could not be read */

    chunk *ring;
    size_t ring_size;
    size_t chunks_taken;
    entry_queue ready; /* has passed the filter */
    entry_queue working;
    entry_queue trash;
    entry *current; /* which the caller of mondrian_selection_next sees */
    size_t done_count;
    size_t left_out_count;
};

/* Starts reading, once the inputs have their names, and the options and the steps are final. */
bool selection_start(mondrian_selection *selection, mondrian_error *error);

/* The next entry, for entry_free; it is not settled yet. NULL as in mondrian_selection_next. */
entry *selection_take(mondrian_selection *selection, mondrian_error *error);

/* Waits for a job of the selection's pool. Fails if the work is canceled. */
bool selection_wait(mondrian_selection *selection, job *awaited, mondrian_error *error);

/* Ends all work on other threads, after which the selection gives no more entries. */
void selection_stop(mondrian_selection *selection);

#endif
