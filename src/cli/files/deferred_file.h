/* Bytes that grow through a whole run, and go to their file only at its end. A run that is cut
 * short then leaves nothing: they wait in memory, and past a megabyte in a file without a name. */
#ifndef CLI_FILES_DEFERRED_FILE_H
#define CLI_FILES_DEFERRED_FILE_H

#include "cli/console/outcome.h"
#include "cli/console/progress.h"

/* Zeroed, it is empty. */
typedef struct deferred_file {
    char *head;
    size_t head_length;
    FILE *rest;
    int failure; /* an errno */
    file_progress progress;
} deferred_file;

/* A mondrian_write_fn whose closure is a deferred_file. It never fails; deferred_file_save reports
 * what did. */
bool deferred_file_write(void *closure, const void *data, size_t length);

/* Writes the whole file or nothing, as write_output does. */
bool deferred_file_save(deferred_file *held, const char *path, mondrian_error *error);

void deferred_file_release(deferred_file *held);

#endif
