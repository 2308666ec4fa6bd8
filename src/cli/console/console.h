/* The command's streams and signals: messages, results, progress and interrupts. */
#ifndef CLI_CONSOLE_CONSOLE_H
#define CLI_CONSOLE_CONSOLE_H

#include <mondrian/mondrian.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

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

/* Prints "mondrian: error: ...", and returns `result`. */
__attribute__((format(printf, 2, 3))) outcome complain(outcome result, const char *format, ...);

/* These return the outcome that suits the error. */
outcome complain_of(const mondrian_error *error);
outcome outcome_of(mondrian_status status);

/* Prints a diagnostic as compilers do. */
void print_diagnostic(const char *file, const mondrian_diagnostic *diagnostic);

/* What messages call a file, or for NULL the run. */
const char *shown_path(const char *path);

/* Prints text from outside, such as a file's name, without what would steer a terminal. */
void print_safely(const char *text, FILE *stream);

/* The colors that a stream announces, if it is a terminal whose user wants any. */
mondrian_terminal colors_of(FILE *stream);

static inline const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

/* A mondrian_write_fn for standard output, whose failure is told once, at the end. */
bool write_results(void *closure, const void *data, size_t length);

/* Flushes it, and returns the errno of its first failure, or 0. */
int flush_results(void);

/* Prints "FILE:LINE: " and a board's title. */
void print_place(const mondrian_entry *entry);

/* A line of progress shows only if it is `wanted`, and standard error is a terminal. */
void progress_start(bool wanted);

/* Shows a coloring's bounds, a bar of the boards, or how a slow file grows. */
void show_progress(const mondrian_progress *progress);
__attribute__((format(printf, 1, 2))) void progress_show(const char *format, ...);

/* Wipes the line, so that something else can be printed. */
void progress_clear(void);

/* Ctrl-C and kill end the process at once, but for the cases below. This also turns a closed pipe
 * and a file size limit into errors of the write. */
void catch_interrupts(void);

/* From here on, a first signal only makes is_interrupted true. */
void defer_interrupts(void);
bool is_interrupted(void);

/* Ends the process if a signal was deferred, unless that is a Ctrl-C which has been answered. */
void allow_interrupts(bool is_answered);

/* During a search, a first Ctrl-C calls off this search and all later ones, which then settle for
 * their best. */
void set_searching(bool searching);
bool are_searches_called_off(void);

#endif
