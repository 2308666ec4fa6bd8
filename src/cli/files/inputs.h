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
    char *name;        /* for the {name} field; a repeat is numbered */
    char *folder;      /* for the {folder} field */
    int64_t size;      /* 0 unless it is a regular file */
    bool is_typed;
    int failure; /* for a folder: the errno of listing it, or NO_BOARD_FILES */
} input;

typedef struct input_list {
    input *items;
    size_t count;
    size_t capacity;
    key_set names;
    key_set identities;
    bool recursive;
    bool names_by_folder; /* names need differ only within a folder */

    int64_t total_bytes;
    bool has_stream; /* a pipe or a terminal, whose next board may be long in coming */
    bool is_typed;
    size_t files_passed_over;
    size_t folders_passed_over;
} input_list;

/* Lists the operands, with each folder's board files in its place. Release the list either way. */
outcome list_inputs(const invocation *call, input_list *out);

/* Refuses a path that leads to a file that the run reads, under whatever name. */
bool check_not_input(const input_list *inputs, const char *path, mondrian_error *error);

/* Counts what the folders held besides board files, if anything. */
void report_passed_over(const input_list *inputs);

void inputs_release(input_list *inputs);

#endif
