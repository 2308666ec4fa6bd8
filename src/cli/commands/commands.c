#include "cli/commands/commands.h"

extern const command render_command, sheet_command, check_command, color_command, convert_command,
    solve_command, palettes_command;

const command *const commands[] = {
    &render_command,  &sheet_command, &check_command,    &color_command,
    &convert_command, &solve_command, &palettes_command, NULL,
};
