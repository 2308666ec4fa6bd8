/* What the command says on standard error. */
#ifndef CLI_CONSOLE_MESSAGES_H
#define CLI_CONSOLE_MESSAGES_H

#include "cli/console/outcome.h"

/* Prints "mondrian: error: ...", and returns `result`. */
__attribute__((format(printf, 2, 3))) outcome complain(outcome result, const char *format, ...);

/* These return the outcome that suits the error. */
outcome complain_of(const mondrian_error *error);
outcome complain_of_memory(void);
outcome outcome_of(mondrian_status status);

/* Prints a diagnostic as compilers do. */
void print_diagnostic(const char *file, const mondrian_diagnostic *diagnostic);

/* What messages call a file, or for NULL the run. */
const char *shown_path(const char *path);

/* Prints text from outside, such as a file's name, without what would steer a terminal. */
void print_safely(const char *text, FILE *stream);

/* The colors that a stream announces, if it is a terminal whose user wants any. */
mondrian_terminal colors_of(FILE *stream);

/* Whether a mistyped word is near enough to a name to suggest it. */
bool resembles(const char *word, size_t length, const char *name);

static inline const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

#endif
