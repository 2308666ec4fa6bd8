/* Commands, their options and their help. A command takes the options with a use that it has. */
#ifndef CLI_USAGE_COMMAND_H
#define CLI_USAGE_COMMAND_H

#include "cli/console/console.h"

/* The uses of the options that the library knows nothing of, beyond its own mondrian_use. */
enum {
    FOR_JSON = 1 << 18,
    FOR_CSV = 1 << 19,

    /* Any command that reads boards may color them, to select by their colors. */
    FOR_BOARDS = MONDRIAN_FOR_READING | MONDRIAN_FOR_SELECTING | MONDRIAN_FOR_CHECKING
                 | MONDRIAN_FOR_COLORING
};

#define OWN_OPTION_COUNT 6
#define FILES_NOTE "No FILE, or -, is standard input. A folder stands for the board files in it."
#define TAGLINE "turn tilings into Mondrian-style art"
#define SWITCH_NOTE "A switch is turned off again as in --no-axes or --axes=false."

typedef struct invocation {
    const struct command *command;
    mondrian_options *options;                /* the library's */
    const char *own_values[OWN_OPTION_COUNT]; /* of the others; a switch has "true" or "false" */
    char **operands;
    size_t operand_count;
    char **unread; /* the words that are still to be parsed, up to a NULL */
    const struct command *const *commands;
} invocation;

typedef struct example {
    const char *line;
    const char *purpose;
} example;

typedef struct command {
    const char *name;
    const char *operands;
    const char *summary;
    const char *details;
    unsigned uses;
    const char *most_used[16]; /* the options of its short help; up to the first NULL */
    example examples[8];       /* there is always one without a line, which ends them */
    outcome (*run)(const invocation *call);
} command;

/* The options of all commands, by an index from 0, with those of a group together; NULL past the
 * last. */
const mondrian_option *option_at(size_t index);

bool takes_option(const command *command, const mondrian_option *option);

/* A command's option of a name, or NULL. */
const mondrian_option *command_option(const command *command, const char *name);

/* An option's one-letter flag, or 0. */
char option_letter(const mondrian_option *option);

/* Whether a mistyped word is near enough to a name to suggest it. */
bool resembles(const char *word, const char *name);

/* Reads the words after the command's name, and reports what is wrong with them. `commands` are all
 * that there are, up to a NULL. The operands move to the front of `words`. Free the options either
 * way. */
outcome parse_invocation(const command *chosen, const command *const *commands, char **words,
                         invocation *out);

/* What was last given for an option; NULL if nothing was, or it is a switch that is off. */
const char *given(const invocation *call, const char *name);

/* The commands end with NULL. */
void print_overview(const command *const *commands, FILE *stream);

/* The short help fits 50 lines. */
void print_help(const command *command, bool in_full);

/* Notes on values that several commands share. They end with a NULL name. */
extern const mondrian_choice value_notes[];
extern const mondrian_choice exit_codes[];

#endif
