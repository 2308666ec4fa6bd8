/* Reading and writing boards as text. The options that count are those of the group "Input" and
 * "rules" for reading, and "to" and "rules" for writing. A reader copies what it needs of them. */
#ifndef MONDRIAN_TEXT_H
#define MONDRIAN_TEXT_H

#include <mondrian/options.h>
#include <mondrian/rules.h>
#include <mondrian/tiling.h>

#include <stdio.h>

typedef struct mondrian_reader mondrian_reader;

/* Stores up to `capacity` bytes and their number, which is 0 only at the end. It should not wait
 * for more than the first. Returning false ends the reading with MONDRIAN_IO_ERROR. */
typedef bool (*mondrian_read_fn)(void *closure, void *data, size_t capacity, size_t *length);

/* The first board of a text in any form, for mondrian_tiling_free. No rules are checked. Fails
 * with MONDRIAN_REFUSED when there is no board, or it is damaged. */
MONDRIAN_API mondrian_tiling *mondrian_tiling_parse(const char *text, mondrian_error *error);

/* A reader of the boards in a stream, for mondrian_reader_free. The stream stays the caller's,
 * and must outlive the reader. Fails only when memory runs out. */
MONDRIAN_API mondrian_reader *mondrian_reader_new(FILE *stream, const mondrian_options *options,
                                                  mondrian_error *error);

/* The same for bytes in memory, which must outlive the reader. */
MONDRIAN_API mondrian_reader *mondrian_reader_from_memory(const void *data, size_t length,
                                                          const mondrian_options *options,
                                                          mondrian_error *error);

/* The same for the bytes that a callback gives. */
MONDRIAN_API mondrian_reader *mondrian_reader_from_callback(mondrian_read_fn read, void *closure,
                                                            const mondrian_options *options,
                                                            mondrian_error *error);

/* The next board, for mondrian_tiling_free. At the end of the stream it returns NULL and sets the
 * status to MONDRIAN_OK; any other status means that the stream or memory failed. Without an error
 * to fill in, the two look the same.
 *
 * Text that should be a board and cannot be read comes back as a damaged tiling, so that the
 * boards after it are not lost. mondrian_check lists its faults, and writing, coloring
 * and drawing refuse it. A stream without any board gives one damaged tiling. */
MONDRIAN_API mondrian_tiling *mondrian_reader_next(mondrian_reader *reader, mondrian_error *error);

/* Text that looks like data and is part of no board comes from mondrian_reader_next as a damaged
 * tiling. If the last one was such, index 0 gives its fault, `unread-text`; all else gives NULL.
 * The fault belongs to the reader, and lasts until its next call. */
MONDRIAN_API const mondrian_diagnostic *mondrian_reader_warning(const mondrian_reader *reader,
                                                                size_t index);

/* Frees a reader, but not its stream. NULL is ignored. */
MONDRIAN_API void mondrian_reader_free(mondrian_reader *reader);

/* Writes a board and its title in a form that reads back the same. Fails with MONDRIAN_REFUSED,
 * before any output, when the form cannot hold the board. */
MONDRIAN_API bool mondrian_tiling_write(const mondrian_tiling *tiling,
                                        const mondrian_options *options, mondrian_write_fn write,
                                        void *closure, mondrian_error *error);

#endif
