/* Output files that appear whole or not at all. */
#ifndef DOCUMENT_FILE_H
#define DOCUMENT_FILE_H

#include "base/sink.h"

#include <sys/stat.h>

/* Set the path, or else the stream. Nothing reaches either before the commit. */
typedef struct output_file {
    const char *path;
    sink stream;
    buffer target; /* the path, with symbolic links followed */
    mode_t mode;   /* of what is there, or 0 */
    buffer held;   /* the bytes after those in the descriptor */
    int descriptor;
    bool is_open;
    bool is_located;
    bool is_linkable;
    int failure; /* an errno */
} output_file;

/* A mondrian_write_fn whose closure is a file. A failure sticks. */
bool file_write(void *file, const void *data, size_t length);

/* Does what of the commit any thread can do. Fails with the cause if this or any write did. */
bool file_flush(output_file *file, mondrian_error *error);

/* Puts the file in its place, or fails and leaves what was there. No signal can leave a part of it
 * behind, as long as other threads block signals. */
bool file_commit(output_file *file, mondrian_error *error);

/* Discards what was not committed. */
void file_release(output_file *file);

/* Returns an errno. */
int write_all(int descriptor, const void *data, size_t length);

/* Makes the folders that lead to a path's last slash. */
bool make_folders(const char *path, mondrian_error *error);

/* The part of a path after its last slash. */
const char *base_name(const char *path);

/* Whether a path leads to a regular file that is not empty. */
bool has_contents(const char *path);

/* The first `most` bytes of a regular file, or the last, as a string to free(). NUL bytes become
 * spaces. It is empty if the file cannot be read, and NULL when memory runs out. */
char *peek_at_file(const char *path, size_t most, bool at_end);

#endif
