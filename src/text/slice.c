#include "text/slice.h"

int slice_characters(slice text)
{
    int count = 0;
    for (const char *at = text.start; at < text.end; at++)
        count += ((unsigned char)*at & 0xC0) != 0x80;
    return count;
}

bool slice_is_among(slice text, const char *words)
{
    while (*words) {
        const char *at = text.start;
        for (; at<text.end && * words> ' ' && to_lower(*at) == *words; at++)
            words++;
        if (at == text.end && *words <= ' ')
            return true;
        while (*words && *words++ != ' ')
            continue;
    }
    return false;
}

bool slice_to_int(slice text, int *number)
{
    if (!take_int(&text, number))
        return false;
    if (take_text(&text, "."))
        skip_any(&text, "0");
    return slice_is_empty(text);
}

void append_int(buffer *out, int number)
{
    char digits[12];
    size_t start = sizeof digits;
    do
        digits[--start] = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    buffer_append(out, digits + start, sizeof digits - start);
}

void skip_any(slice *text, const char *set)
{
    while (text->start < text->end && is_one_of(*text->start, set))
        text->start++;
}

bool take_text(slice *text, const char *prefix)
{
    slice rest = *text;
    skip_spaces(&rest);
    for (; *prefix; prefix++, rest.start++)
        if (slice_first(rest) != *prefix)
            return false;
    *text = rest;
    return true;
}

bool take_int(slice *text, int *number)
{
    slice rest = *text;
    skip_spaces(&rest);
    bool negative = slice_first(rest) == '-';
    rest.start += negative;
    if (!is_digit(slice_first(rest)))
        return false;
    int value = 0;
    for (; is_digit(slice_first(rest)); rest.start++)
        value = value < HUGE_NUMBER / 10 ? value * 10 + (*rest.start - '0') : HUGE_NUMBER;
    *number = negative ? -value : value;
    *text = rest;
    return true;
}

bool take_word(slice *text, slice *word)
{
    slice rest = *text;
    skip_spaces(&rest);
    if (!is_letter(slice_first(rest)))
        return false;
    const char *end = rest.start;
    while (end < rest.end && (is_letter(*end) || is_digit(*end) || *end == '_'))
        end++;
    *word = (slice){rest.start, end};
    text->start = end;
    return true;
}

bool take_keyword(slice *text, const char *words)
{
    slice rest = *text;
    slice word;
    if (!take_word(&rest, &word) || !slice_is_among(word, words))
        return false;
    *text = rest;
    return true;
}

bool take_times(slice *text)
{
    return take_text(text, "x") || take_text(text, "X") || take_text(text, "×");
}

bool take_suffix(slice *text, const char *suffix)
{
    size_t length = strlen(suffix);
    if (slice_length(*text) < length || memcmp(text->end - length, suffix, length) != 0)
        return false;
    text->end -= length;
    return true;
}
