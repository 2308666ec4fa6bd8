/* The options that select boards. */
#ifndef API_CRITERIA_H
#define API_CRITERIA_H

#include "base/error.h"
#include "base/memory.h"

typedef struct shard {
    long number; /* from 1 */
    long count;  /* 0 for the whole input */
} shard;

/* Zeroed, they select all boards in their order. */
typedef struct selection_settings {
    const char *pick;
    const char *where; /* one test a line */
    const char *sort;
    long limit;
    shard shard;
    bool unique;
    bool best;
    bool recursive;
} selection_settings;

typedef struct place_range {
    long first;
    long last;
} place_range;

typedef ARRAY(place_range) place_ranges;

/* Reads all of a text as a whole number from 1 up. */
bool parse_positive(const char *text, size_t length, long *number);

/* Fills an empty array, by the ranges' first places. Free its items either way. */
bool parse_picks(const char *text, place_ranges *out, mondrian_error *error);

/* The lines of a text, which may be NULL, as strings one after another, up to an empty one. The
 * caller frees them with free(). NULL when memory runs out. */
char *split_lines(const char *text);

#endif
