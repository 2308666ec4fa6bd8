#include "base/decode.h"

#include "base/memory.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

/* The last row fits any text. */
static const struct {
    const char *bytes;
    size_t length;
    const char *encoding;
} marks[] = {{"\xFF\xFE\0\0", 4, "UTF-32LE"}, {"\0\0\xFE\xFF", 4, "UTF-32BE"},
             {"\xFF\xFE", 2, "UTF-16LE"},     {"\xFE\xFF", 2, "UTF-16BE"},
             {"\xEF\xBB\xBF", 3, NULL},       {"", 0, NULL}};

static bool open_converter(decoder *state, mondrian_error *error)
{
    iconv_t opened = iconv_open("UTF-8", state->encoding);
    if ((intptr_t)opened == -1)
        return fail_misuse(error, "no encoding is called \"%.40s\"; `iconv -l` lists the names",
                           state->encoding);
    state->converter = opened;
    return true;
}

bool check_encoding(const char *name, mondrian_error *error)
{
    decoder trial = {.encoding = name};
    /* To iconv, no name means the locale's, and `//IGNORE` drops what it cannot convert. */
    bool ok = *name && !strchr(name, '/') ? open_converter(&trial, error)
                                          : fail_misuse(error, "give a name such as windows-1252");
    decoder_release(&trial);
    return ok;
}

/* Moves past all but a cut-off character. */
static void convert(const decoder *state, char **bytes, size_t *left, buffer *out)
{
    for (int problem = 0; *left > 0 && problem != EINVAL;) {
        char block[4096];
        char *end = block;
        size_t room = sizeof block;
        problem = iconv(state->converter, bytes, left, &end, &room) == (size_t)-1 ? errno : 0;
        buffer_append(out, block, (size_t)(end - block));
        if (problem == EILSEQ) {
            const char *name = state->encoding ? state->encoding : "";
            size_t unit = strstr(name, "-32") ? 4 : strstr(name, "-16") ? 2 : 1;
            unit = unit < *left ? unit : *left;
            buffer_repeat(out, '\xFF', 1);
            *bytes += unit;
            *left -= unit;
        }
    }
}

bool decode(decoder *state, const char *bytes, size_t length, buffer *out, mondrian_error *error)
{
    bool is_utf8 = state->has_begun && !state->converter;
    buffer_append(is_utf8 ? out : &state->pending, bytes, length);
    char *next = state->pending.data;
    size_t left = state->pending.length;
    for (size_t i = 0; !state->has_begun && left > 0; i++) {
        bool is_whole = left >= marks[i].length;
        if (memcmp(next, marks[i].bytes, is_whole ? marks[i].length : left) != 0
            || (!is_whole && length == 0))
            continue;
        if (!is_whole)
            return !state->pending.failed || fail_memory(error);
        state->has_begun = true;
        state->encoding = marks[i].length > 0 ? marks[i].encoding : state->encoding;
        next += marks[i].length;
        left -= marks[i].length;
        if (state->encoding && !open_converter(state, error))
            return false;
    }
    if (state->converter)
        convert(state, &next, &left, out);
    else if (left > 0)
        buffer_append(out, next, left);
    left = state->converter ? left : 0;
    buffer_repeat(out, '\xFF', length == 0 && left > 0);
    if (left > 0)
        memmove(state->pending.data, next, left);
    buffer_truncate(&state->pending, left);
    return (!out->failed && !state->pending.failed) || fail_memory(error);
}

void decoder_release(decoder *state)
{
    if (state->converter)
        iconv_close(state->converter);
    buffer_release(&state->pending);
}

bool decode_text(const char *bytes, size_t length, buffer *out, mondrian_error *error)
{
    decoder state = {0};
    bool ok = decode(&state, bytes, length, out, error) && decode(&state, "", 0, out, error);
    decoder_release(&state);
    return ok;
}

char *read_small_file(FILE *file, const char *verb, const char *path, size_t most, size_t *length,
                      mondrian_error *error)
{
    char *bytes = allocate(most + 1, 1);
    *length = bytes ? fread(bytes, 1, most + 1, file) : 0;
    bool in_mib = most >= 1 << 20;
    bool ok = !bytes ? fail_memory(error)
              : ferror(file)
                  ? fail_system(error, verb, path)
                  : *length <= most
                        || fail_misuse(error, "%.200s is larger than the limit of %zu %s", path,
                                       most >> (in_mib ? 20 : 10), in_mib ? "MiB" : "KiB");
    fclose(file);
    if (ok)
        return bytes;
    free(bytes);
    return NULL;
}
