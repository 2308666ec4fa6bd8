/* What --help prints. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "commands.h"

#define TAGLINE "turn tilings into Mondrian-style art"

void print_overview(FILE *stream);
void print_help(const command *command);

/* Notes on values that several commands share. They end with a NULL name. */
extern const mondrian_choice value_notes[];
extern const mondrian_choice exit_codes[];

#endif
