/* The record of a document: one JSON line for each board. */
#ifndef DOCUMENT_MANIFEST_H
#define DOCUMENT_MANIFEST_H

#include "document/file.h"
#include "document/target.h"

/* Zeroed, none is wanted. */
typedef struct manifest {
    const char *path;
    output_file
        *file; /* where the lines wait for the end of the run; NULL if they go out at once */
    int descriptor;
    buffer line;
    int failure; /* an errno */
} manifest;

/* `path` may be NULL. Beside files for each board, the lines go out at once, so that a killed run
 * leaves its record, unless that would cost an earlier run's. */
bool manifest_open(manifest *out, const char *path, const target *where, const input_list *inputs,
                   mondrian_error *error);

void manifest_add(manifest *record, const mondrian_entry *entry);

/* Fails if any line could not be written. */
bool manifest_commit(manifest *record, mondrian_error *error);

void manifest_release(manifest *record);

#endif
