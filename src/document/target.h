/* Where pictures go, in which format, and which files they may replace. */
#ifndef DOCUMENT_TARGET_H
#define DOCUMENT_TARGET_H

#include "api/book.h"
#include "document/inputs.h"

#include <mondrian/document.h>

typedef struct target {
    char *path; /* NULL for the caller's stream */
    const format *format;
    binding binding;
    bool is_pattern;     /* for a file for each board, or for each page of a sheet */
    bool folders_vary;   /* from file to file */
    bool names_may_meet; /* so each is remembered */
} target;

/* Fails for what cannot work. Free the path either way. */
bool find_target(const mondrian_document *document, const settings *chosen, target *out,
                 mondrian_error *error);

/* Tries a pattern on the inputs, once they have their names. */
bool try_pattern(target *where, const input_list *inputs, mondrian_error *error);

/* Refuses to replace a file that may be someone's own work. */
bool check_replaceable(const char *path, const format *format, mondrian_error *error);
bool refuse_to_replace(const char *path, const char *kind, mondrian_error *error);

/* Whether a file has the stamp of these contents. If so, `colors` gets the fewest colors that the
 * stamp tells of, or 0. */
bool has_stamp(const char *path, const format *format, hash contents, int *colors);

/* Whether two paths name one place, whether or not a file is there yet. */
bool is_same_place(const char *a, const char *b);

/* Warns of the files that fit a pattern of pages, but were not `written`. */
void warn_of_stale_pages(const char *pattern, const hash_map *written, diagnostics *warnings);

#endif
