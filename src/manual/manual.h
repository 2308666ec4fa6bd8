/* The documents that are made from the tables of commands and options, and what they ask about
 * those. Each is printed to the standard output. */
#ifndef MANUAL_MANUAL_H
#define MANUAL_MANUAL_H

#include "cli/commands/commands.h"

void print_man_page(void);
void print_markdown(void);
void print_bash_completion(void);
void print_zsh_completion(void);
void print_fish_completion(void);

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

typedef struct escape {
    const char *plain;
    const char *written;
} escape;

/* The escapes end with a NULL `plain`, and the first that matches counts. */
void print_escaped(const char *text, const escape *escapes);

#endif
