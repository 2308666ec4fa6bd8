/* The files, texts and boards that a selection reads. */
#ifndef DOCUMENT_INPUTS_H
#define DOCUMENT_INPUTS_H

#include "base/diagnostics.h"
#include "base/hash.h"
#include "rules/rules.h"

#include <mondrian/selection.h>

enum {
    MOST_NAMED = 5
};

typedef struct input {
    char *path; /* NULL for a text or a board */
    char *name;
    char *folder;
    int64_t size; /* of a regular file when it was listed, or -1 */
    bool is_in_folder;
    bool is_empty_folder;
    bool is_output; /* the process's standard output or error goes to it */
    int cause;      /* the errno if it could not be found or listed */

    mondrian_read_fn read;
    void *closure;

    mondrian_tiling *tiling;
    long index;
    const rule_set *rules;
    int32_t *colors;
} input;

/* Files that a message tells of. */
typedef struct name_list {
    size_t count;
    buffer names; /* of the first few */
} name_list;

/* Zeroed, it is empty. */
typedef struct input_list {
    bool recursive;
    hash_map visited; /* the folders below one source, since a link may lead back */
    ARRAY(input) list;
    hash_map identities; /* of the files that must not be overwritten */
    buffer shared_path;  /* that all the named folders start with */
    name_list files;     /* that the folders held besides board files */
    name_list folders;
    int64_t total_bytes;
    bool has_stream; /* a pipe or a terminal, whose next board may be long in coming */
    bool has_callback;
} input_list;

bool add_source(input_list *inputs, const mondrian_source *source, mondrian_error *error);

/* Gives each file its {name} and {folder}, after the last was added. A repeated name is numbered,
 * but with `by_folder` only within one folder. */
bool name_inputs(input_list *inputs, bool by_folder, mondrian_error *error);

/* Counts a file that the run reads in some other way among the inputs. `path` may be NULL. */
void protect_file(input_list *inputs, const char *path);

/* Refuses a path that leads to a file that the run reads, under whatever name. */
bool check_not_input(const input_list *inputs, const char *path, mondrian_error *error);

void note_passed_over(const input_list *inputs, diagnostics *notes);

/* False when memory runs out. */
bool add_name(name_list *list, const char *name);

/* Whether a file starts as a manifest does, or unless `of_pictures` as a table of results. */
bool is_record(const char *path, bool of_pictures);

void inputs_release(input_list *inputs);

#endif
