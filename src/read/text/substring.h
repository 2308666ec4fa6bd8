/* Parts of a text, and taking words and numbers off their front. Nothing here asks the locale. */
#ifndef READ_TEXT_SUBSTRING_H
#define READ_TEXT_SUBSTRING_H

#include "base/ascii.h"
#include "base/utf8.h"

typedef struct substring {
    const char *start;
    const char *end;
} substring;

/* The arguments for "%.*s", cut to a length that suits a message. */
#define QUOTED(text) (int)(length_of(text) < 40 ? length_of(text) : 40), (text).start

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"
#define SPACES " \t"

/* Numbers are clamped to this, which is past every limit and leaves room to add two of them. */
enum {
    HUGE_NUMBER = 1000000000
};

static inline substring substring_of(const char *text)
{
    return (substring){text, text + strlen(text)};
}

static inline substring contents_of(const buffer *text)
{
    const char *start = buffer_text(text);
    return (substring){start, start + text->length};
}

static inline size_t length_of(substring text)
{
    return (size_t)(text.end - text.start);
}

static inline bool is_empty(substring text)
{
    return text.start == text.end;
}

/* The first byte, or 0. */
static inline char first_byte(substring text)
{
    return (char)(is_empty(text) ? '\0' : *text.start);
}

static inline char last_byte(substring text)
{
    return (char)(is_empty(text) ? '\0' : text.end[-1]);
}

static inline bool same_text(substring a, substring b)
{
    size_t length = length_of(a);
    return length == length_of(b) && first_byte(a) == first_byte(b)
           && (length < 2 || !memcmp(a.start, b.start, length));
}

static inline bool has_byte(substring text, char c)
{
    return !is_empty(text) && memchr(text.start, c, length_of(text));
}

static inline void append_substring(buffer *out, substring text)
{
    buffer_append(out, text.start, length_of(text));
}

static inline void skip_any(substring *text, const char *set)
{
    while (text->start < text->end && is_one_of(*text->start, set))
        text->start++;
}

static inline bool has_only(substring text, const char *set)
{
    skip_any(&text, set);
    return is_empty(text);
}

static inline bool has_any(substring text, const char *set)
{
    while (*set && !has_byte(text, *set))
        set++;
    return *set;
}

static inline substring trimmed(substring text)
{
    skip_any(&text, SPACES);
    while (text.start < text.end && is_space(text.end[-1]))
        text.end--;
    return text;
}

/* The partner of an opening bracket or a quote. */
static inline char closing_of(char open)
{
    return (char)(open == '(' ? ')' : open == '[' ? ']' : open == '{' ? '}' : open);
}

static inline int count_characters(substring text)
{
    return utf8_count(text.start, length_of(text));
}

/* Whether the text is one of some lowercase words that spaces separate, in any letter case. */
bool is_among(substring text, const char *words);

/* Whether the text is one whole number. `4.0` and `1.2e+01` are such too. */
bool parse_int(substring text, int *number);

/* Whether it is any decimal number. */
bool is_number(substring text);

/* Where the text first has `wanted`, or NULL. */
const char *find_text(substring text, const char *wanted);

void trim_end(substring *text, const char *set);

/* Takes what stands between the next spaces or line ends. */
substring take_token(substring *text);

/* Takes the next run of letters, digits, `_` and `.`, with the signs before it. */
substring take_atom(substring *text);

/* Each of these skips spaces first, and changes nothing when it returns false. */
bool take_text(substring *text, const char *prefix);
bool take_int(substring *text, int *number);
bool take_word(substring *text, substring *word); /* a letter, and any letters, digits and `_` */
bool take_keyword(substring *text, const char *words);
bool take_times(substring *text); /* the sign in `3 x 4` */

bool take_suffix(substring *text, const char *suffix);

#endif
