/* The list of commands. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "cli/usage/command.h"

extern const command render_command, sheet_command, check_command, color_command, convert_command,
    solve_command, palettes_command;

/* It ends with NULL. */
static const command *const commands[] = {
    &render_command,  &sheet_command, &check_command,    &color_command,
    &convert_command, &solve_command, &palettes_command, NULL,
};

#endif
