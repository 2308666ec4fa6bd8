#include "read/slice.h"

#include <stdlib.h>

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

/* The part of `1.20e+02` after the 1. */
static bool take_fraction_and_exponent(slice text, int *number)
{
    bool negative = *number < 0;
    text.start += slice_first(text) == '.';
    slice fraction = {text.start, text.start};
    skip_any(&text, "0123456789");
    fraction.end = text.start;
    int exponent = 0;
    if (!slice_is_empty(text)
        && !((take_text(&text, "e+") || take_text(&text, "E+")) && take_int(&text, &exponent)
             && slice_is_empty(text)))
        return false;
    int value = abs(*number);
    for (; exponent > 0 && value > 0 && value < HUGE_NUMBER; exponent--) {
        int digit = slice_is_empty(fraction) ? 0 : *fraction.start++ - '0';
        value = value < HUGE_NUMBER / 10 ? value * 10 + digit : HUGE_NUMBER;
    }
    *number = negative ? -value : value;
    skip_any(&fraction, "0");
    return slice_is_empty(fraction);
}

bool slice_to_int(slice text, int *number)
{
    return take_int(&text, number)
           && (slice_is_empty(text) || take_fraction_and_exponent(text, number));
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
