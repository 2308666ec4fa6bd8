/* What --help prints. */
#ifndef CLI_USAGE_HELP_H
#define CLI_USAGE_HELP_H

#include "cli/usage/command.h"

#define TAGLINE "turn tilings into Mondrian-style art"
#define SWITCH_NOTE "A switch is turned off again as in --no-axes or --axes=false."

/* The commands end with NULL. */
void print_overview(const command *const *commands, FILE *stream);

/* The short help fits 50 lines. */
void print_help(const command *command, bool in_full);

/* Notes on values that several commands share. They end with a NULL name. */
extern const mondrian_choice value_notes[];
extern const mondrian_choice exit_codes[];

#endif
