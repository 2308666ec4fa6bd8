#include "read/json_start.h"

enum {
    LONGEST_PREFIX = 80
};

/* Whether the text after the opening brackets fits them. `last` is the innermost. */
static bool starts_value(slice text, char last, int depth)
{
    char c = slice_first(text);
    if (last == '{') {
        while (is_word_byte(slice_first(text)))
            text.start++;
        return is_one_of(c, "\"'}") || (is_word_byte(c) && take_text(&text, ":"));
    }
    if (is_one_of(c, "\"'") || (c == ']' && depth == 1))
        return true;
    slice word;
    if (take_word(&text, &word) && is_one_of(slice_first(text), "(."))
        return true;
    while (is_word_byte(slice_first(text)))
        text.start++;
    return depth > 1 && is_word_byte(c) && (slice_is_empty(text) || is_one_of(*text.start, ", ]"));
}

/* `['A', 'A', 'B']` above another such line is a row of a grid, not a list of rows. */
static bool is_printed_row(mondrian_reader *reader, slice text)
{
    if (!take_text(&text, "[") || !take_suffix(&text, "]") || slice_has(text, '[')
        || !is_one_of(slice_first(text), "\"'"))
        return false;
    bool more;
    char separator = slice_has(text, ',') ? ',' : SPACED;
    slice first = take_field(&text, separator, &more);
    const line *next = slice_characters(first) <= 2 ? peek_line(reader, 1) : NULL;
    return next && slice_first(next->text) == '[';
}

bool is_braced_matrix(slice text)
{
    if (!take_text(&text, "{") || slice_first(slice_trim(text)) != '{')
        return false;
    skip_any(&text, " {");
    return is_digit(slice_first(text)) || is_one_of(slice_first(text), "\"'");
}

static bool opens_value(mondrian_reader *reader, slice text)
{
    bool alone = slice_length(input_peek(&reader->input, 0)->text) == 1;
    char last = 0;
    int depth = 0;
    for (size_t ahead = 1; depth <= MAX_JSON_DEPTH;) {
        skip_spaces(&text);
        if (slice_is_empty(text) || (depth > 0 && is_comment(text)) || take_text(&text, "//")) {
            const line *next = ahead <= MAX_JSON_DEPTH ? input_peek(&reader->input, ahead++) : NULL;
            if (!next || (line_is_blank(next) && (depth > 1 || !alone)))
                return false;
            text = next->text;
        } else if (is_one_of(*text.start, "[({") && last != '{') {
            last = *text.start++;
            depth++;
        } else {
            return starts_value(text, last, depth);
        }
    }
    return true;
}

const char *find_json(mondrian_reader *reader)
{
    const line *first = input_peek(&reader->input, 0);
    slice text = first->text;
    slice inner = text;
    if (take_text(&inner, "((") && slice_has(inner, ',')
        && (is_digit(slice_first(inner)) || is_one_of(slice_first(inner), "\"'")))
        return text.start; /* tuples of tuples */
    if (!slice_has(text, '[') && !slice_has(text, '{'))
        return NULL;
    if (is_printed_row(reader, text))
        return NULL;
    const char *start = text.start;
    for (; !slice_is_empty(text) && text.start < start + LONGEST_PREFIX; text.start++)
        if (is_one_of(*text.start, "[{")
            && (text.start == start || is_one_of(text.start[-1], " =:(\t"))
            && (is_braced_matrix(text) || opens_value(reader, text)))
            return text.start;
    return NULL;
}
