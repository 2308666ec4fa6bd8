/* A fuzzer's input. It may open with options, one a line, such as `--from rects`. */
#ifndef FUZZ_SAMPLE_H
#define FUZZ_SAMPLE_H

#include "base/buffer.h"

#include <mondrian/mondrian.h>

/* Each target defines this, for libFuzzer or replay.c to call. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Like assert, but also in a release build. */
#define CLAIM(claim) ((claim) ? (void)0 : claim_failed(#claim, __FILE__, __LINE__))
_Noreturn void claim_failed(const char *claim, const char *file, int line);

typedef struct sample {
    const char *bytes;
    size_t length;
} sample;

static inline sample sample_of(const buffer *bytes)
{
    return (sample){buffer_text(bytes), bytes->length};
}

buffer load_sample(const char *path);

/* A stream to fclose(). */
FILE *sample_open(sample input);

/* Takes off the first line, as a string to free(). */
char *sample_line(sample *input);

/* Takes off the leading options, for mondrian_options_free. Only those are set that `names` lists
 * between spaces, or all if it is NULL. No value is ever taken for a path. */
mondrian_options *take_options(sample *input, const char *names);

/* Reads to the end, keeps the first `most` boards, and returns how many it kept. */
size_t read_boards(sample text, const mondrian_options *options, mondrian_tiling **boards,
                   size_t most);
void free_boards(mondrian_tiling **boards, size_t count);

/* Whether a text is well-formed UTF-8 without control characters other than newlines. */
bool is_printable(const char *text);

/* Claims that a failure is of this kind, and has a code and a message that is safe to print. */
void claim_error(const mondrian_error *error, mondrian_status status);

/* Sets the palette to a file with this text. */
bool set_palette_text(mondrian_options *options, sample text, mondrian_error *error);

#endif
