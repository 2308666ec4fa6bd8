/* Writing to standard output, and to files that an interrupt cannot leave half done. */
#ifndef CLI_FILES_OUTPUT_H
#define CLI_FILES_OUTPUT_H

#include "cli/console/outcome.h"

/* A mondrian_write_fn whose closure is a FILE. */
bool write_stream(void *stream, const void *data, size_t length);

/* Whether standard output has failed. The first failure is remembered for finish_stdout. */
bool stdout_has_failed(void);

/* Flushes standard output, and returns the errno of its first failure, or 0. */
int finish_stdout(void);

/* Makes the bytes of one file. */
typedef bool (*producer)(void *subject, mondrian_write_fn write, void *closure,
                         mondrian_error *error);

/* Writes a whole file or nothing. The path "-" is standard output, whose failures are left for
 * finish_stdout. */
bool write_output(const char *path, producer produce, void *subject, mondrian_error *error);

/* Whether a path leads to a regular file that is not empty. */
bool has_contents(const char *path);

/* The part of a path after its last slash. */
const char *base_name(const char *path);

/* A file of many boards does not take the place of an older one when an input failed, because it
 * would lack those boards. Says so when it is false. */
bool may_replace(const char *path, outcome so_far);

/* Whether two paths name one place, whether or not a file is there yet. */
bool is_same_place(const char *a, const char *b);

/* Makes the folders that lead to a path's last slash. */
bool make_folders(const char *path, mondrian_error *error);

#endif
