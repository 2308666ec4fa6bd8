/* One line of progress at the bottom of a terminal. */
#ifndef CLI_CONSOLE_PROGRESS_H
#define CLI_CONSOLE_PROGRESS_H

#include <mondrian/progress.h>

/* Starts the clock. Nothing shows unless this is `wanted`, and standard error is a terminal. */
void progress_start(bool wanted);

/* Shows a coloring's bounds, a bar of the boards, or how a slow file grows. */
void show_progress(const mondrian_progress *progress);

__attribute__((format(printf, 1, 2))) void progress_show(const char *format, ...);

/* Wipes the line, so that something else can be printed. */
void progress_clear(void);

#endif
