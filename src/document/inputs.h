/* The files, texts and boards that a selection reads. */
#ifndef DOCUMENT_INPUTS_H
#define DOCUMENT_INPUTS_H

#include "base/diagnostics.h"
#include "base/hash.h"
#include "rules/rules.h"

#include <mondrian/selection.h>

typedef enum input_fault {
    INPUT_SOUND,
    INPUT_EMPTY_FOLDER,
    INPUT_IS_OUTPUT, /* the process's standard output or error goes to it */
    INPUT_UNREADABLE
} input_fault;

typedef struct input {
    char *path; /* NULL for a text or a board */
    char *name;
    char *folder;
    int64_t size; /* of a regular file when it was listed, or -1 */
    bool is_in_folder;
    input_fault fault;
    int cause; /* an errno */

    mondrian_read_fn read;
    void *closure;

    mondrian_tiling *tiling;
    long index;
    const rule_set *rules;
    int32_t *colors;
} input;

/* What the folders held besides board files. */
typedef struct passed_over {
    size_t count;
    buffer names; /* of the first few */
} passed_over;

/* Zeroed, it is empty. */
typedef struct input_list {
    ARRAY(input) list;
    hash_map identities;  /* of the files that must not be overwritten */
    char *first_folder;   /* that was named */
    size_t shared_length; /* of the path that all the named folders start with */
    passed_over files;
    passed_over folders;
    int64_t total_bytes;
    bool has_stream; /* a pipe or a terminal, whose next board may be long in coming */
    bool has_callback;
} input_list;

bool add_source(input_list *inputs, const mondrian_source *source, bool recursive,
                mondrian_error *error);

/* Gives each file its {name} and {folder}, after the last was added. A repeated name is numbered,
 * but with `by_folder` only within one folder. False when memory runs out. */
bool name_inputs(input_list *inputs, bool by_folder);

/* Counts a file that the run reads in some other way among the inputs. `path` may be NULL. */
void protect_file(input_list *inputs, const char *path);

/* Refuses a path that leads to a file that the run reads, under whatever name. */
bool check_not_input(const input_list *inputs, const char *path, mondrian_error *error);

void note_passed_over(const input_list *inputs, bool recursive, diagnostics *notes);

void inputs_release(input_list *inputs);

#endif
