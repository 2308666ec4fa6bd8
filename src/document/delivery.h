/* Telling the caller and the manifest what became of each board. */
#ifndef DOCUMENT_DELIVERY_H
#define DOCUMENT_DELIVERY_H

#include "document/entry.h"
#include "document/target.h"

/* Set the first two. */
typedef struct delivery {
    const mondrian_document *document;
    const watch *watch;

    const char *manifest; /* its path, once it is open */
    output_file file;     /* where its lines wait for the end; without a path they go out at once */
    int descriptor;
    buffer line;
    int failure; /* an errno */

    bool has_seen_picture;
    diagnostics told; /* the warnings about options, which are told once */
    diagnostics idle; /* that an option did not apply, which every picture so far has had */
} delivery;

/* `path` may be NULL. Beside files for each board, the lines go out at once, so that a killed run
 * leaves its record, unless that would cost an earlier run's. */
bool open_manifest(delivery *out, const char *path, const target *where, const input_list *inputs,
                   mondrian_error *error);

/* Frees the entry too. Fails if the caller says stop. */
bool deliver(delivery *out, entry *done, mondrian_error *error);

/* The same for warnings about a file, or with NULL about the run. It empties the list. */
bool deliver_warnings(delivery *out, const char *path, diagnostics *warnings,
                      mondrian_error *error);

/* Releases it. If the run `worked`, this first commits the manifest, or tells why it cannot. */
bool end_delivery(delivery *out, bool worked, mondrian_error *error);

#endif
