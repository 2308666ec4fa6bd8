/* What a command is, and which options it takes: those with a use that the command has. */
#ifndef CLI_USAGE_COMMAND_H
#define CLI_USAGE_COMMAND_H

#include "cli/console/outcome.h"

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

struct invocation;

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
    example examples[7];       /* up to the first without a line */
    outcome (*run)(const struct invocation *call);
} command;

/* The options of all commands, by an index from 0; NULL past the last. */
const mondrian_option *any_option_at(size_t index);

bool takes_option(const command *command, const mondrian_option *option);

/* A command's option of a name, or NULL. */
const mondrian_option *command_option(const command *command, const char *name);

/* A command's option at an index from 0, or NULL past the last. Those of a group come together. */
const mondrian_option *command_option_at(const command *command, size_t index);

/* Its place among the options that the library knows nothing of, or -1. */
int own_option_index(const mondrian_option *option);

/* An option's one-letter flag, or 0. */
char option_letter(const mondrian_option *option);

#endif
