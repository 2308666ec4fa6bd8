/* Kinds of bytes, and letter case, without the locale, in which I may not be the capital of i. */
#ifndef BASE_ASCII_H
#define BASE_ASCII_H

#include <stdbool.h>
#include <string.h>

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool is_letter(char c)
{
    return is_upper(c) || is_lower(c);
}

static inline bool is_space(char c)
{
    return c == ' ' || c == '\t';
}

static inline bool is_ascii(char c)
{
    return (unsigned char)c < 0x80;
}

static inline bool is_one_of(char c, const char *set)
{
    for (; *set; set++)
        if (*set == c)
            return true;
    return false;
}

static inline char to_lower(char c)
{
    return (char)(is_upper(c) ? c - 'A' + 'a' : c);
}

/* The value of a hexadecimal digit, or -1. */
static inline int hex_value(char c)
{
    c = to_lower(c);
    return is_digit(c) ? c - '0' : c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

static inline bool starts_in_any_case(const char *text, const char *start)
{
    for (; *start; text++, start++)
        if (to_lower(*text) != to_lower(*start))
            return false;
    return true;
}

static inline bool equals_in_any_case(const char *text, const char *word)
{
    return starts_in_any_case(text, word) && text[strlen(word)] == '\0';
}

#endif
