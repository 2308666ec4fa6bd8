/* One board on its way through a selection, or one thing that happened to a file or to the run;
 * and the same as a line of JSON or CSV. */
#ifndef DOCUMENT_ENTRY_H
#define DOCUMENT_ENTRY_H

#include "api/book.h"
#include "document/file.h"
#include "document/inputs.h"
#include "document/pool.h"
#include "document/watch.h"

typedef struct entry {
    mondrian_entry shown;
    struct entry *next;
    const input *input;
    long place; /* in the whole input, from 1 */
    mondrian_tiling *tiling;
    mondrian_report *report;
    mondrian_coloring *coloring;
    hash fingerprint; /* only under "unique" */
    int64_t rank;     /* only while it is sorted */
    bool in_other_shard;
    bool loses_input; /* it stands for a file, or the rest of one, that could not be read */

    mondrian_error error;        /* what went wrong besides the report's faults */
    mondrian_diagnostic failure; /* the same, once the entry is settled */
    diagnostics notes;

    job work;
    mondrian_picture *picture;
    scene *scene;
    char *output;
    output_file file;
    book *book; /* writes to the file */
    size_t warnings_taken;
    watch *watch;
} entry;

/* Zeroed, it is empty. */
typedef struct entry_queue {
    entry *first;
    entry *last;
    size_t count;
} entry_queue;

/* NULL when memory runs out. */
entry *entry_new(mondrian_fate fate);

/* Whether there is something to do with its board. */
static inline bool is_wanted(const entry *entry)
{
    return entry->shown.fate == MONDRIAN_FATE_DONE && entry->error.status == MONDRIAN_OK;
}

/* Gives it a coloring unless it has one, or else an error. */
bool color_entry(entry *entry, const mondrian_options *options);

/* Brings what callers see up to date with its error and its diagnostics. */
void settle_entry(entry *entry);

/* Only boards and files that failed have one. */
void append_manifest_line(const mondrian_entry *entry, buffer *out);

/* NULL is ignored. */
void entry_free(entry *entry);

void queue_push(entry_queue *queue, entry *last);

/* NULL when it is empty. */
entry *queue_pop(entry_queue *queue);

void queue_release(entry_queue *queue);

#endif
