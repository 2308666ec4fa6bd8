/* The board sizes that `mondrian solve` is asked for. */
#ifndef CLI_COMMANDS_SIZES_H
#define CLI_COMMANDS_SIZES_H

#include "cli/usage/invocation.h"

typedef struct range {
    int first;
    int last;
} range;

typedef struct sizes {
    range rows;
    range columns;
    bool square; /* the columns are as many as the rows */
} sizes;

/* Reads "N", "N M" or ranges such as "3..25", from the operands or else standard input. */
outcome read_sizes(const invocation *call, sizes *out);

#endif
