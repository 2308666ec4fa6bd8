/* Output files that appear whole or not at all. */
#ifndef DOCUMENT_FILE_H
#define DOCUMENT_FILE_H

#include "base/sink.h"

typedef struct output_file output_file;

/* Nothing reaches `path` before the commit. A symbolic link is followed. Without a path, the bytes
 * go to `stream`. Fails only when memory runs out. */
output_file *file_new(const char *path, sink stream, mondrian_error *error);

/* A mondrian_write_fn whose closure is a file. A failure sticks. */
bool file_write(void *file, const void *data, size_t length);

/* Does what of the commit any thread can do. Fails with the cause if this or any write did. */
bool file_flush(output_file *file, mondrian_error *error);

/* Puts the file in its place, or fails and leaves what was there. No signal can leave a part of it
 * behind, as long as other threads block signals. */
bool file_commit(output_file *file, mondrian_error *error);

/* Discards what was not committed. NULL is ignored. */
void file_free(output_file *file);

/* Returns an errno. */
int write_all(int descriptor, const void *data, size_t length);

/* Makes the folders that lead to a path's last slash. */
bool make_folders(const char *path, mondrian_error *error);

/* The part of a path after its last slash. */
const char *base_name(const char *path);

/* Whether a path leads to a regular file that is not empty. */
bool has_contents(const char *path);

/* Appends up to `most` bytes from the start of a regular file, or from its end. */
void peek_at_file(const char *path, size_t most, bool at_end, buffer *out);

#endif
