/* What a folder holds, and which of that may be boards. */
#ifndef DOCUMENT_FOLDERS_H
#define DOCUMENT_FOLDERS_H

#include <dirent.h>
#include <stdbool.h>
#include <stddef.h>

/* As scandir, without . and .., and with runs of digits in the order of their numbers. */
int list_folder(const char *path, struct dirent ***entries);

/* Boards come with any extension, so this is false for what is surely none. */
bool may_hold_boards(const char *path);

/* Whether a file starts with a line of a manifest. */
bool is_manifest(const char *path);

/* The length of a file's name without its extension, and without a .gz after that. */
size_t stem_length(const char *name);

#endif
