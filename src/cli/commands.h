/* The commands, and the options that each takes. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include <mondrian/mondrian.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Where a run has several outcomes, the greatest counts. */
typedef enum outcome {
    EXIT_DONE,
    EXIT_REFUSED,
    EXIT_MISUSE,
    EXIT_FAILED
} outcome;

static inline outcome worse(outcome a, outcome b)
{
    return a > b ? a : b;
}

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
    const char *groups[10]; /* of its options, in the order of its help; up to the first NULL */
    const char *without[6]; /* the options of those groups that it does not take */
    example examples[7];    /* up to the first without a line */
    outcome (*run)(const struct invocation *call);
} command;

extern const command render_command, sheet_command, check_command, color_command, convert_command,
    solve_command, palettes_command;

/* These go by an index from 0, and end with NULL, or a NULL name. */
const command *command_at(size_t index);
const mondrian_option *command_option_at(const command *command, size_t index);
mondrian_choice option_choice_at(const mondrian_option *option, size_t index);

/* An option's one-letter flag, or 0. */
char option_letter(const mondrian_option *option);

#endif
