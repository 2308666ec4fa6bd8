/* Output files that appear whole or not at all, and their names. */
#ifndef MONDRIAN_FILE_H
#define MONDRIAN_FILE_H

#include <mondrian/tiling.h>

typedef struct mondrian_file mondrian_file;

/* A file to write, for mondrian_file_free. Nothing at `path` changes before the commit, unless it
 * is a device or a FIFO. A symbolic link is followed. Fails only when memory runs out. */
MONDRIAN_API mondrian_file *mondrian_file_new(const char *path, mondrian_error *error);

/* A mondrian_write_fn whose closure is a file. After a failure, the commit tells the cause. */
MONDRIAN_API bool mondrian_file_write(void *file, const void *data, size_t length);

/* Puts the file in its place, after which it can only be freed. Fails with MONDRIAN_IO_ERROR if
 * this or any write did, and then leaves what was there. */
MONDRIAN_API bool mondrian_file_commit(mondrian_file *file, mondrian_error *error);

/* Frees a file, and discards what was not committed. NULL is ignored. */
MONDRIAN_API void mondrian_file_free(mondrian_file *file);

/* A pattern such as "out/{name}-{index:04}.png" with its fields filled in, in a string that the
 * caller frees with free(). No value can lead out of the folder. An unknown field fails with
 * MONDRIAN_MISUSE. */
MONDRIAN_API char *mondrian_file_name(const char *pattern, const mondrian_tiling *tiling,
                                      const char *name, long index, mondrian_error *error);

#endif
