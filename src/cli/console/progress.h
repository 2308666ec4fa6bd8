/* One line of progress at the bottom of a terminal. Any thread may use it, and one that holds the
 * lock of stderr is not disturbed by it. */
#ifndef CLI_CONSOLE_PROGRESS_H
#define CLI_CONSOLE_PROGRESS_H

#include <stdbool.h>
#include <stddef.h>

/* Starts the clock. Nothing shows unless this is `wanted`, and standard error is a terminal. */
void progress_start(bool wanted);

bool progress_is_on(void);
double progress_seconds(void);

/* Shows a bar and the time left; a share below 0 is unknown. */
void progress_of_batch(size_t boards, double share);

/* Zeroed, it has no bytes yet. */
typedef struct file_progress {
    double started;
    size_t bytes;
} file_progress;

/* Adds to a file's bytes. They show once it is slow, unless the count of boards is moving. */
void progress_of_file(file_progress *file, size_t bytes);

__attribute__((format(printf, 1, 2))) void progress_show(const char *format, ...);

/* Wipes the line, so that something else can be printed. */
void progress_clear(void);

#endif
