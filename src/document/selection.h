/* The selection, as a document sees it. */
#ifndef DOCUMENT_SELECTION_H
#define DOCUMENT_SELECTION_H

#include "document/entry.h"

/* Boards are chosen in three steps, which may run beside each other: by place as they are read, by
 * what each shows on its own, and by the boards before it. */
typedef struct filter {
    const mondrian_options *options;
    const selection_settings *asked;
    const char *order;     /* to sort by, or NULL */
    bool needs_all_shards; /* the third step, or what follows it, depends on the boards before */
    bool tests_colors;
    bool needs_colors; /* for each wanted board, before the third step */

    place_ranges picks;
    size_t next_pick;

    hash_map seen;
    long passed;
    ARRAY(entry *) held; /* until the end of the input: the best, or all that are to be sorted */
    hash_map sizes;      /* of the best, in the order of `held` */
    bool failed;         /* memory ran out */
} filter;

/* False when memory runs out. Release the filter either way. */
bool filter_init(filter *filter, const mondrian_options *options);

/* The first step, in order. False for a board that nobody need look at. */
bool filter_by_place(filter *filter, entry *board);

/* Whether the first step has seen the last board that "pick" names. */
static inline bool has_all_picks(const filter *filter)
{
    return filter->picks.count > 0 && filter->next_pick == filter->picks.count;
}

/* The second, on any thread: checks the board, and applies the tests. */
void filter_alone(const filter *filter, entry *board);

/* The third, in order. It may hold the entry back, and returns the one that goes on, or NULL. */
entry *filter_in_order(filter *filter, entry *next);

/* Whether the third step has passed the last board that "limit" allows. */
static inline bool is_at_limit(const filter *filter)
{
    return filter->asked->limit > 0 && filter->passed == filter->asked->limit;
}

/* After the whole input, hands over the entries that were held back. */
void filter_finish(filter *filter, entry_queue *out);

void filter_release(filter *filter);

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
    bool caller_checks; /* the boards, which the other threads only read */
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
