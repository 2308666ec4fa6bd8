/* The list of commands. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "cli/usage/command.h"

/* It ends with NULL. */
extern const command *const commands[];

#endif
