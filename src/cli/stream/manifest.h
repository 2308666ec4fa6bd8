/* The record of a run: one JSON line for each board. */
#ifndef CLI_STREAM_MANIFEST_H
#define CLI_STREAM_MANIFEST_H

#include "cli/files/deferred_file.h"
#include "cli/stream/board_task.h"

typedef struct manifest {
    const char *path; /* NULL when none is wanted */
    deferred_file lines;
} manifest;

/* `pictures` is where they go, which the manifest must not be. */
outcome manifest_open(const invocation *call, const input_list *inputs, const char *pictures,
                      manifest *out);

void manifest_add(manifest *record, const board_task *task);

/* Writes the file if it is to be kept, and releases the manifest. */
outcome manifest_close(manifest *record, bool keep);

#endif
