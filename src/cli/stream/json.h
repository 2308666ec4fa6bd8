/* Printing JSON as a stream, so that a board of a million tiles needs no tree in memory. */
#ifndef CLI_STREAM_JSON_H
#define CLI_STREAM_JSON_H

#include "cli/stream/board_task.h"

/* Prints a string, or null. Text that is not UTF-8 gets a ? for each byte outside ASCII. */
void print_json_string(const char *text, FILE *stream);

/* Prints `,"name":` and a string or null. */
void print_json_member(const char *name, const char *text, FILE *stream);

/* Opens a task's object, with its file, index, line and title. */
void begin_json_task(const board_task *task, FILE *stream);

/* Prints the member `diagnostics`: the task's faults, and its error. */
void print_json_diagnostics(const board_task *task, FILE *stream);

static inline const char *json_bool(bool value)
{
    return value ? "true" : "false";
}

#endif
