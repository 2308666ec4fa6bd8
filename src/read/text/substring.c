#include "read/text/substring.h"

#include "base/decimal.h"

#include <math.h>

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

bool parse_int(substring text, int *number)
{
    substring rest = text;
    if (!take_int(&rest, number) || is_empty(rest))
        return rest.start > text.start;
    double value = 0;
    int exponent = 0;
    skip_any(&text, " -");
    if (!is_one_of(*rest.start, ".eE") || !read_decimal(&text.start, &value)
        || text.start > text.end)
        return false;
    if (take_text(&text, "e+") || take_text(&text, "E+"))
        take_int(&text, &exponent);
    value = fmin(value * pow(10, fmin(exponent, 20)), HUGE_NUMBER);
    *number = (int)lround(value) * (*number < 0 ? -1 : 1);
    return is_empty(text) && fabs(value - round(value)) < 1e-6;
}

bool is_number(substring text)
{
    int whole;
    return take_int(&text, &whole)
           && (is_empty(text) || (is_one_of(*text.start, ".eE") && has_only(text, DIGITS ".eE+-")));
}

bool take_text(substring *text, const char *prefix)
{
    substring rest = *text;
    skip_any(&rest, SPACES);
    for (; *prefix; prefix++, rest.start++)
        if (first_byte(rest) != *prefix)
            return false;
    *text = rest;
    return true;
}

bool take_int(substring *text, int *number)
{
    substring rest = *text;
    skip_any(&rest, SPACES);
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
    skip_any(&rest, SPACES);
    if (!is_letter(first_byte(rest)))
        return false;
    text->start = rest.start;
    while (is_letter(first_byte(*text)) || is_one_of(first_byte(*text), DIGITS "_"))
        text->start++;
    *word = (substring){rest.start, text->start};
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
    skip_any(text, SPACES "\r\n");
    const char *start = text->start;
    while (!is_empty(*text) && (*text->start > ' ' || !is_one_of(*text->start, SPACES "\r\n")))
        text->start++;
    return (substring){start, text->start};
}

substring take_atom(substring *text)
{
    const char *start = NULL;
    for (; !is_empty(*text); text->start++) {
        bool is_part =
            is_letter(*text->start) || is_digit(*text->start) || is_one_of(*text->start, "_.");
        if (start && !is_part)
            break;
        start = is_part && !start ? text->start : start;
    }
    return (substring){start ? start : text->start, text->start};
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
