#include "read/text/substring.h"

#include <stdlib.h>

bool is_among(substring text, const char *words)
{
    while (*words) {
        const char *at = text.start;
        for (; *words > ' ' && at < text.end && to_lower(*at) == *words; at++)
            words++;
        if (at == text.end && *words <= ' ')
            return true;
        while (*words > ' ')
            words++;
        words += *words == ' ';
    }
    return false;
}

/* The part of `1.20e+02` after the 1. */
static bool take_fraction_and_exponent(substring text, int *number)
{
    bool negative = *number < 0;
    text.start += first_byte(text) == '.';
    substring fraction = {text.start, text.start};
    skip_any(&text, "0123456789");
    fraction.end = text.start;
    int exponent = 0;
    if (!is_empty(text)
        && !((take_text(&text, "e+") || take_text(&text, "E+")) && take_int(&text, &exponent)
             && is_empty(text)))
        return false;
    int value = abs(*number);
    for (; exponent > 0 && value > 0 && value < HUGE_NUMBER; exponent--) {
        int digit = is_empty(fraction) ? 0 : *fraction.start++ - '0';
        value = value < HUGE_NUMBER / 10 ? value * 10 + digit : HUGE_NUMBER;
    }
    *number = negative ? -value : value;
    skip_any(&fraction, "0");
    return is_empty(fraction);
}

bool parse_int(substring text, int *number)
{
    return take_int(&text, number) && (is_empty(text) || take_fraction_and_exponent(text, number));
}

bool is_number(substring text)
{
    int whole;
    if (!take_int(&text, &whole))
        return false;
    skip_any(&text, "0123456789.eE+-");
    return is_empty(text);
}

void skip_any(substring *text, const char *set)
{
    while (text->start < text->end && is_one_of(*text->start, set))
        text->start++;
}

bool take_text(substring *text, const char *prefix)
{
    substring rest = *text;
    skip_spaces(&rest);
    for (; *prefix; prefix++, rest.start++)
        if (first_byte(rest) != *prefix)
            return false;
    *text = rest;
    return true;
}

bool take_int(substring *text, int *number)
{
    substring rest = *text;
    skip_spaces(&rest);
    bool negative = first_byte(rest) == '-';
    rest.start += negative;
    if (!is_digit(first_byte(rest)))
        return false;
    int value = 0;
    for (; is_digit(first_byte(rest)); rest.start++)
        value = value < HUGE_NUMBER / 10 ? value * 10 + (*rest.start - '0') : HUGE_NUMBER;
    *number = negative ? -value : value;
    *text = rest;
    return true;
}

bool take_word(substring *text, substring *word)
{
    substring rest = *text;
    skip_spaces(&rest);
    if (!is_letter(first_byte(rest)))
        return false;
    const char *end = rest.start;
    while (end < rest.end && (is_letter(*end) || is_digit(*end) || *end == '_'))
        end++;
    *word = (substring){rest.start, end};
    text->start = end;
    return true;
}

bool take_keyword(substring *text, const char *words)
{
    substring rest = *text;
    substring word;
    if (!take_word(&rest, &word) || !is_among(word, words))
        return false;
    *text = rest;
    return true;
}

bool take_times(substring *text)
{
    return take_text(text, "x") || take_text(text, "X") || take_text(text, "×");
}

bool take_suffix(substring *text, const char *suffix)
{
    size_t length = strlen(suffix);
    if (length_of(*text) < length || memcmp(text->end - length, suffix, length) != 0)
        return false;
    text->end -= length;
    return true;
}

substring take_token(substring *text)
{
    skip_spaces(text);
    const char *start = text->start;
    while (!is_empty(*text) && !is_space(*text->start))
        text->start++;
    return (substring){start, text->start};
}

bool has_any(substring text, const char *set)
{
    while (!is_empty(text) && !is_one_of(*text.start, set))
        text.start++;
    return !is_empty(text);
}

void trim_end(substring *text, const char *set)
{
    while (is_one_of(last_byte(*text), set))
        text->end--;
}

const char *find_text(substring text, const char *wanted)
{
    size_t length = strlen(wanted);
    for (; length_of(text) >= length; text.start++) {
        text.start = memchr(text.start, *wanted, length_of(text) - length + 1);
        if (!text.start || !memcmp(text.start, wanted, length))
            return text.start;
    }
    return NULL;
}

bool take_shape(substring *text, substring shape)
{
    for (skip_spaces(&shape); !is_empty(shape); skip_spaces(&shape)) {
        skip_spaces(text);
        if (is_digit(*shape.start) && is_digit(first_byte(*text))) {
            skip_any(&shape, "0123456789");
            skip_any(text, "0123456789");
        } else if (first_byte(*text) == *shape.start++) {
            text->start++;
        } else {
            return false;
        }
    }
    return true;
}

bool same_shape(substring a, substring b)
{
    return take_shape(&a, b) && is_empty(a);
}
