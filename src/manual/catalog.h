/* The options of all commands in one list, and what the documents ask about them. */
#ifndef MANUAL_CATALOG_H
#define MANUAL_CATALOG_H

#include "cli/commands/commands.h"

/* Each option once, by an index from 0, with those of a group together; NULL past the last. */
const mondrian_option *option_at(size_t index);
bool starts_group(size_t index);

/* The command at an index from 0 among those that take an option, or NULL past the last. */
const command *taker_at(const mondrian_option *option, size_t index);

/* A command's example at an index from 0, or NULL past the last. */
const example *example_at(const command *command, size_t index);

bool has_choices(const mondrian_option *option);
bool value_is_file(const mondrian_option *option);
bool operands_are_files(const command *command);

#endif
