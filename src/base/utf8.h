/* Measuring UTF-8 text, and making it safe to show. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/unicode.h"

/* How many bytes at the start are whole characters. */
size_t utf8_valid_length(const char *text, size_t length);

/* The number of characters in a valid text. */
int utf8_count(const char *text, size_t length);

/* The bytes of the first character, with its accents and what is joined to an emoji. */
size_t utf8_cluster_length(const char *text, size_t length);

/* Whether a character would steer a terminal, or is none in XML. */
static inline bool utf8_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || character == 0xFFFE
           || character == 0xFFFF;
}

/* Appends text with U+FFFD for malformed bytes, and a space for each control character. */
void utf8_append_clean(buffer *out, const char *text, size_t length);

/* The same as a new string to free(), or NULL. */
char *utf8_clean_copy(const char *text, size_t length);

/* Overwrites malformed bytes and control characters with question marks, without allocating. */
void utf8_scrub(char *text);

#endif
