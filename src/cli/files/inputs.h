/* The files that a run reads. */
#ifndef CLI_FILES_INPUTS_H
#define CLI_FILES_INPUTS_H

#include "cli/files/key_set.h"
#include "cli/usage/invocation.h"

enum {
    NO_BOARD_FILES = -1
};

typedef struct input {
    char *path;        /* "-" for standard input */
    const char *shown; /* in messages */
    char *name;        /* for the {name} field; no two inputs have the same */
    int64_t size;      /* or -1 */
    int failure;       /* for a folder: the errno of listing it, or NO_BOARD_FILES */
} input;

typedef struct input_list {
    input *items;
    size_t count;
    size_t capacity;
    key_set names;
    key_set identities;
} input_list;

/* Lists the operands, with each folder's board files in its place. Release the list either way. */
outcome list_inputs(const invocation *call, input_list *out);

/* Refuses a path that leads to a file that the run reads, under whatever name. */
bool check_not_input(const input_list *inputs, const char *path, mondrian_error *error);

void inputs_release(input_list *inputs);

#endif
