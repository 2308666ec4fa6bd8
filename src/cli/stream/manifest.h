/* The record of a run: one JSON line for each board. */
#ifndef CLI_STREAM_MANIFEST_H
#define CLI_STREAM_MANIFEST_H

#include "cli/stream/board_task.h"

typedef struct manifest {
    const char *path; /* NULL when none is wanted */
    FILE *lines;      /* writes to the next two */
    char *text;
    size_t length;
    bool is_live;
    int descriptor;
    int failure; /* an errno */
} manifest;

/* `pictures` is where they go, which the manifest must not be. */
outcome manifest_open(const invocation *call, const input_list *inputs, const char *pictures,
                      manifest *out);

/* From now on each line is written at once, so that a killed run leaves its record. Otherwise the
 * lines wait for the one picture or book that they tell of. */
outcome manifest_go_live(manifest *record);

void manifest_add(manifest *record, const board_task *task);

/* Writes the file if it is to be kept, and releases the manifest. */
outcome manifest_close(manifest *record, bool keep);

#endif
