#include "base/decode.h"

#include "base/ascii.h"
#include "base/utf8.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <unicode/ucsdet.h>

enum {
    MARK_BYTES = 4,
    SAMPLE_BYTES = 256,
    LEAST_CONFIDENCE = 30, /* ICU's, for two Latin characters without a mark */
    NAME_BYTES = 16
};

/* ICU's headers add its version to each name. */
#define SPELLED(name) #name
#define ICU(name) (__extension__(__typeof__(&(name))) dlsym(icu, SPELLED(name)))

/* Leaves the name empty unless the text is UTF-16 or UTF-32. ICU's guesses among the encodings of
 * one byte are not asked for: on a few letters they are mostly wrong. */
static bool detect_wide(const buffer *head, char name[NAME_BYTES], mondrian_error *error)
{
    void *icu = dlopen(ICU_LIBRARY, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
    if (!icu)
        return fail_as(error, MONDRIAN_IO_ERROR, "io", "text that is not UTF-8 needs %s: %s",
                       ICU_LIBRARY, dlerror());
    UErrorCode status = U_ZERO_ERROR;
    UCharsetDetector *detector = ICU(ucsdet_open)(&status);
    int32_t count = head->length < SAMPLE_BYTES ? (int32_t)head->length : SAMPLE_BYTES;
    ICU(ucsdet_setText)(detector, head->data, count, &status);
    const UCharsetMatch **matches = ICU(ucsdet_detectAll)(detector, &count, &status);
    for (int32_t i = 0; matches && i < count && !starts_in_any_case(name, "UTF-16"); i++) {
        const char *found = ICU(ucsdet_getName)(matches[i], &status);
        if (ICU(ucsdet_getConfidence)(matches[i], &status) >= LEAST_CONFIDENCE
            && (starts_in_any_case(found, "UTF-16")
                || (!*name && starts_in_any_case(found, "UTF-32"))))
            snprintf(name, NAME_BYTES, "%s", found);
    }
    ICU(ucsdet_close)(detector);
    dlclose(icu);
    return status != U_MEMORY_ALLOCATION_ERROR || fail_memory(error);
}

static bool open_converter(decoder *state, const char *encoding, mondrian_error *error)
{
    iconv_t opened = iconv_open("UTF-8", encoding);
    if ((intptr_t)opened == -1)
        return fail_system(error, "convert text from", encoding);
    state->converter = opened;
    return true;
}

/* Only a text with a NUL or a mark's 0xFF among its first bytes pays for loading ICU. */
static bool settle_encoding(decoder *state, bool is_last, mondrian_error *error)
{
    const buffer *head = &state->pending;
    size_t seen = head->length < MARK_BYTES ? head->length : MARK_BYTES;
    bool may_be_wide = memchr(head->data, 0, seen) || memchr(head->data, 0xFF, seen);
    if (!is_last && seen < (may_be_wide ? MARK_BYTES : 2))
        return true;
    char name[NAME_BYTES] = "";
    if (may_be_wide && !detect_wide(head, name, error))
        return false;
    state->unit = !*name ? 1 : starts_in_any_case(name, "UTF-16") ? 2 : 4;
    return !*name || open_converter(state, name, error);
}

/* Returns how many of the bytes it took, which is all but a cut-off character. */
static size_t convert(const decoder *state, char *bytes, size_t length, buffer *out)
{
    size_t left = length;
    for (int problem = 0; left >= state->unit && problem != EINVAL;) {
        char block[4096];
        char *end = block;
        size_t room = sizeof block;
        problem = iconv(state->converter, &bytes, &left, &end, &room) == (size_t)-1 ? errno : 0;
        buffer_append(out, block, (size_t)(end - block));
        if (problem == EILSEQ) {
            buffer_repeat(out, '\0', 1);
            bytes += state->unit;
            left -= state->unit;
        }
    }
    return length - left;
}

static bool copy_narrow(decoder *state, bool is_last, size_t *used, buffer *out,
                        mondrian_error *error)
{
    char *bytes = state->pending.data;
    for (size_t length = state->pending.length;;) {
        size_t valid = utf8_valid_length(bytes + *used, length - *used);
        buffer_append(out, bytes + *used, valid);
        *used += valid;
        if (*used == length || (!is_last && utf8_is_cut_off(bytes + *used, length - *used)))
            return true;
        if (!state->converter && !open_converter(state, "WINDOWS-1252", error))
            return false;
        *used += convert(state, bytes + *used, 1, out);
    }
}

static void erase(buffer *text, size_t start, size_t count)
{
    memmove(text->data + start, text->data + start + count, text->length - start - count);
    buffer_truncate(text, text->length - count);
}

bool decode(decoder *state, const char *bytes, size_t length, buffer *out, mondrian_error *error)
{
    bool is_clean = state->unit == 1 && state->has_begun && state->pending.length == 0
                    && utf8_valid_length(bytes, length) == length;
    buffer_append(is_clean ? out : &state->pending, bytes, length);
    if (is_clean)
        return !out->failed || fail_memory(error);
    if (state->pending.failed)
        return fail_memory(error);
    if (state->unit == 0 && !settle_encoding(state, length == 0, error))
        return false;
    size_t start = out->length;
    size_t used = 0;
    if (state->unit > 1)
        used = convert(state, state->pending.data, state->pending.length, out);
    else if (state->unit == 1 && !copy_narrow(state, length == 0, &used, out, error))
        return false;
    erase(&state->pending, 0, used);
    if (!state->has_begun && strncmp(buffer_text(out) + start, "\uFEFF", 3) == 0)
        erase(out, start, 3);
    state->has_begun = state->has_begun || used > 0;
    return !out->failed || fail_memory(error);
}

void decoder_release(decoder *state)
{
    if (state->converter)
        iconv_close(state->converter);
    buffer_release(&state->pending);
    *state = (decoder){0};
}

bool decode_text(const char *bytes, size_t length, buffer *out, mondrian_error *error)
{
    decoder state = {0};
    bool ok = decode(&state, bytes, length, out, error) && decode(&state, "", 0, out, error);
    decoder_release(&state);
    return ok;
}
