/* What the ways of writing a document share. Unless a function has an error of its own, a failure
 * goes into the entry. */
#ifndef DOCUMENT_RUN_H
#define DOCUMENT_RUN_H

#include "document/manifest.h"
#include "document/selection.h"

typedef struct run {
    const mondrian_document *document;
    mondrian_selection *selection;
    const settings *chosen;
    target where;
    manifest manifest;
    hash_map names;   /* that are taken */
    bool lacks_input; /* some file, or the rest of one, could not be read */

    bool has_seen_picture;
    diagnostics told; /* the warnings about options, which are told once */
    diagnostics idle; /* that an option did not apply, which every picture so far has had */
} run;

/* The next entry of the selection, as from selection_take. */
entry *take_entry(run *run, mondrian_error *error);

/* Gives a board its picture, unless it has one. Any thread may call this and the next three. */
bool make_picture(const run *run, entry *board);

/* Adds a board to the hash of a file's contents. */
bool hash_board(const run *run, entry *board, hash *contents);

/* Marks a board as skipped. `colors` is what its file's stamp tells. */
void skip_board(const run *run, entry *board, int colors);

/* Gives an entry a file at its output, or for the caller's stream, and a book that writes to it. */
bool open_book(const run *run, entry *owner, long page);

/* Adds a board's picture to an entry's book, and its failure to the board. */
bool add_to_book(entry *owner, entry *board);

/* Appends the warnings that an entry's book has gained since the last call. */
void take_book_warnings(entry *owner, diagnostics *out);

/* Ends the book, on any thread. The file then lacks only its commit. */
void finish_book(void *owner);

/* Gives an entry its output by the pattern, and refuses a name that is taken. */
void claim_name(void *run, entry *named);

/* Refuses an output that must not be replaced, and makes its folders. */
bool prepare_output(const run *run, entry *named);

/* Fails if a file of many boards would take the place of an older one, though an input failed. */
bool check_whole(const run *run, const char *path, mondrian_error *error);

/* Tells the manifest and the caller of an entry, and frees it. Fails if the caller says stop. */
bool deliver(run *run, entry *done, mondrian_error *error);

/* The same for warnings about a file, or with NULL about the run. It empties the list. */
bool deliver_warnings(run *run, const char *path, diagnostics *warnings, mondrian_error *error);

#endif
