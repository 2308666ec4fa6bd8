/* A parsed command line. */
#ifndef CLI_USAGE_INVOCATION_H
#define CLI_USAGE_INVOCATION_H

#include "cli/usage/command.h"

typedef struct invocation {
    const command *command;
    mondrian_options *options;                /* the library's */
    const char *own_values[OWN_OPTION_COUNT]; /* of the others; a switch has "true" or "false" */
    char **operands;
    size_t operand_count;
} invocation;

/* Reads the words after the command's name, and reports what is wrong with them. `commands` are all
 * that there are, up to a NULL. The operands move to the front of `words`. Free the options either
 * way. */
outcome parse_invocation(const command *chosen, const command *const *commands, int count,
                         char **words, invocation *out);

/* What was last given for an option; NULL if nothing was, or it is a switch that is off. */
const char *given(const invocation *call, const char *name);

#endif
