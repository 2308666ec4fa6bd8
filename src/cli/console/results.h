/* Standard output, whose failure is told once, at the end. */
#ifndef CLI_CONSOLE_RESULTS_H
#define CLI_CONSOLE_RESULTS_H

#include <mondrian/selection.h>

/* A mondrian_write_fn that needs no closure. */
bool write_results(void *closure, const void *data, size_t length);

/* Flushes it, and returns the errno of its first failure, or 0. */
int flush_results(void);

/* Prints "FILE:LINE: " and a board's title. */
void print_place(const mondrian_entry *entry);

#endif
