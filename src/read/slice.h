/* Stretches of text, and taking words and numbers off their front. Nothing here asks the locale. */
#ifndef READ_SLICE_H
#define READ_SLICE_H

#include "base/ascii.h"
#include "base/buffer.h"

#include <string.h>

typedef struct slice {
    const char *start;
    const char *end;
} slice;

/* The arguments for "%.*s", cut to a length that suits a message. */
#define QUOTED(text) (int)(slice_length(text) < 40 ? slice_length(text) : 40), (text).start

/* Numbers are clamped to this, which is past every limit and leaves room to add two of them. */
enum {
    HUGE_NUMBER = 1000000000
};

/* The value of a hexadecimal digit, or -1. */
static inline int hex_value(char c)
{
    c = to_lower(c);
    return is_digit(c) ? c - '0' : c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

static inline slice slice_of(const char *text)
{
    return (slice){text, text + strlen(text)};
}

static inline slice buffer_slice(const buffer *text)
{
    const char *start = buffer_text(text);
    return (slice){start, start + text->length};
}

static inline size_t slice_length(slice text)
{
    return (size_t)(text.end - text.start);
}

static inline bool slice_is_empty(slice text)
{
    return text.start == text.end;
}

/* The first byte, or 0. */
static inline char slice_first(slice text)
{
    return (char)(slice_is_empty(text) ? '\0' : *text.start);
}

static inline bool slices_equal(slice a, slice b)
{
    size_t length = slice_length(a);
    return length == slice_length(b)
           && (length == 0
               || (*a.start == *b.start && (length == 1 || !memcmp(a.start, b.start, length))));
}

static inline bool slice_has(slice text, char c)
{
    return !slice_is_empty(text) && memchr(text.start, c, slice_length(text));
}

static inline void buffer_append_slice(buffer *out, slice text)
{
    buffer_append(out, text.start, slice_length(text));
}

static inline void skip_spaces(slice *text)
{
    while (text->start < text->end && is_space(*text->start))
        text->start++;
}

static inline slice slice_trim(slice text)
{
    skip_spaces(&text);
    while (text.start < text.end && is_space(text.end[-1]))
        text.end--;
    return text;
}

/* The number of UTF-8 characters. */
int slice_characters(slice text);

/* Whether the text is one of some lowercase words that spaces separate, in any letter case. */
bool slice_is_among(slice text, const char *words);

/* Whether the text is one whole number. `4.0` and `1.2e+01` are such too. */
bool slice_to_int(slice text, int *number);

/* Appends a number that is not negative, faster than printf does. */
void append_int(buffer *out, int number);

void skip_any(slice *text, const char *set);

/* Each of these skips spaces first, and changes nothing when it returns false. */
bool take_text(slice *text, const char *prefix);
bool take_int(slice *text, int *number);
bool take_word(slice *text, slice *word); /* a letter, and any letters, digits and `_` */
bool take_keyword(slice *text, const char *words);
bool take_times(slice *text); /* the sign in `3 x 4` */

bool take_suffix(slice *text, const char *suffix);

#endif
