/* Letter case without the locale, in which I is not always the capital of i. */
#ifndef BASE_ASCII_H
#define BASE_ASCII_H

#include <stdbool.h>
#include <string.h>

static inline char to_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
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
