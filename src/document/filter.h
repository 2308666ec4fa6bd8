/* Choosing boards, in three steps: by place as they are read, by what each shows on its own, and
 * by the boards before it. The steps may run beside each other. */
#ifndef DOCUMENT_FILTER_H
#define DOCUMENT_FILTER_H

#include "document/entry.h"

/* filter_init fills it in. */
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

#endif
