/* What the command says on standard error. */
#ifndef CLI_CONSOLE_MESSAGES_H
#define CLI_CONSOLE_MESSAGES_H

#include "cli/console/outcome.h"

/* Prints "mondrian: error: ...", and returns `result`. */
__attribute__((format(printf, 2, 3))) outcome complain(outcome result, const char *format, ...);

__attribute__((format(printf, 1, 2))) void give_warning(const char *format, ...);

/* These return the outcome that suits the error. */
outcome complain_of(const mondrian_error *error);
outcome complain_of_memory(void);
outcome outcome_of(const mondrian_error *error);

/* Fills in an error of the command's own, and returns false. */
__attribute__((format(printf, 4, 5))) bool raise_error(mondrian_error *error,
                                                       mondrian_status status, const char *code,
                                                       const char *format, ...);

void raise_no_memory(mondrian_error *error);

/* Prints a diagnostic as compilers do. */
void print_diagnostic(const char *file, const mondrian_diagnostic *diagnostic);

/* The bytes of the control character that starts a text, which may be its NUL; or else 0. */
size_t control_length(const char *text);

/* Prints text from outside, such as a file's name, without what would steer a terminal. */
void print_safely(const char *text, FILE *stream);

/* Whether a stream is a terminal whose user wants color. */
bool wants_color(FILE *stream);

/* Whether a mistyped word is near enough to a name to suggest it. */
bool resembles(const char *word, size_t length, const char *name);

static inline const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

#endif
