/* The list of commands, and how they go through the boards that a command line selects. */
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

typedef struct tally {
    size_t of[MONDRIAN_FATE_NOTE + 1];
    outcome outcome;
} tally;

/* What a command does with each board, before its messages. A failure refuses only that board. */
typedef bool entry_printer(void *context, const mondrian_entry *entry, mondrian_error *error);

/* Under --json or --csv, it prints those lines instead. */
tally print_boards(const invocation *call, mondrian_detail detail, entry_printer *print,
                   void *context);

/* Writes the document that -o names, and sums up if that is many files. */
outcome draw_boards(const invocation *call, bool sheet);

/* Goes on with a summary that has told what is done: ", 2 refused". */
void continue_summary(const tally *sum);

#endif
