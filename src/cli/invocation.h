/* A parsed command line. */
#ifndef CLI_INVOCATION_H
#define CLI_INVOCATION_H

#include "commands.h"

enum {
    MOST_OPTIONS = 64
};

typedef struct invocation {
    const command *command;
    mondrian_options *options;
    const char *values[MOST_OPTIONS]; /* of the command's options: NULL if not given, "" if on */
    char **operands;
    size_t operand_count;
    long shard; /* from 0 */
    long shards;
} invocation;

/* Reads the words after the command's name, and reports what is wrong with them. Release the
 * invocation either way. */
outcome parse_invocation(const command *command, int count, char **words, invocation *out);

/* What was given for an option, or NULL. */
const char *given(const invocation *call, const char *name);

/* Reads all of a text as a whole number from 1 up. */
bool parse_positive(const char *text, size_t length, long *number);

void invocation_release(invocation *call);

#endif
