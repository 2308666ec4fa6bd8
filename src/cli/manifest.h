/* The record of a run: one JSON line for each board. */
#ifndef CLI_MANIFEST_H
#define CLI_MANIFEST_H

#include "item.h"
#include "spool.h"

typedef struct manifest {
    const char *path; /* NULL when none is wanted */
    spool lines;
} manifest;

/* `pictures` is where they go, which the manifest must not be. */
outcome manifest_open(const invocation *call, const input_list *inputs, const char *pictures,
                      manifest *out);

void manifest_add(manifest *record, const item *item);

/* Writes the file if it is to be kept, and releases the manifest. */
outcome manifest_close(manifest *record, bool keep);

#endif
