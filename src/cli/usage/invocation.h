/* A parsed command line. */
#ifndef CLI_USAGE_INVOCATION_H
#define CLI_USAGE_INVOCATION_H

#include "cli/usage/command.h"

/* One of the command's own options as it was given. A switch has "true" or "false". */
typedef struct flag {
    const char *name;
    const char *value;
} flag;

typedef struct invocation {
    const command *command;
    mondrian_options *options; /* the library's */
    flag *flags;               /* the others, in their order */
    size_t flag_count;
    char **operands;
    size_t operand_count;
} invocation;

/* Reads the words after the command's name, and reports what is wrong with them. `commands` are all
 * that there are, up to a NULL. Release the invocation either way. */
outcome parse_invocation(const command *chosen, const command *const *commands, int count,
                         char **words, invocation *out);

/* What was last given for an option; NULL if nothing was, or it is a switch that is off. */
const char *given(const invocation *call, const char *name);

void invocation_release(invocation *call);

#endif
