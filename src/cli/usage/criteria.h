/* Which boards the command line asks for. */
#ifndef CLI_USAGE_CRITERIA_H
#define CLI_USAGE_CRITERIA_H

#include "cli/console/outcome.h"

typedef struct place_range {
    long first;
    long last;
} place_range;

/* Zeroed, it asks for all. */
typedef struct criteria {
    place_range *picks; /* by their first places */
    size_t pick_count;
    const char **tests;
    size_t test_count;
    bool tests_colors;
    long limit;
    long shard; /* from 1 */
    long shards;
} criteria;

/* Reads all of a text as a whole number from 1 up. */
bool parse_positive(const char *text, size_t length, long *number);

/* Takes in an option's value if it is one of the criteria, and reports what is wrong with it. The
 * value must outlive them. */
outcome add_criterion(criteria *asked, const char *name, const char *value);

void criteria_release(criteria *asked);

#endif
