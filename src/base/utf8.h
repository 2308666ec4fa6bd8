/* UTF-8, through those parts of GLib that never allocate; and making text safe to show. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/buffer.h"

/* Decodes the first character, and returns its length in bytes; 0 if it is malformed or cut off. */
size_t utf8_decode(const char *text, size_t length, uint32_t *character);

/* How many bytes at the start are whole characters. */
size_t utf8_valid_length(const char *text, size_t length);

/* Whether the text is the start of a character, and no more. */
bool utf8_is_cut_off(const char *text, size_t length);

/* The number of characters in a valid text. */
int utf8_count(const char *text, size_t length);

/* The bytes of the first character, with its accents and what is joined to an emoji. */
size_t utf8_cluster_length(const char *text, size_t length);

void utf8_append(buffer *out, uint32_t character);

/* Whether a character would steer a terminal, or is none in XML. */
bool utf8_is_control(uint32_t character);

/* Appends text with U+FFFD for each malformed byte, and a space for each control character. */
void utf8_append_clean(buffer *out, const char *text, size_t length);

/* The same as a new string to free(), or NULL. */
char *utf8_clean_copy(const char *text, size_t length);

/* Overwrites malformed bytes and control characters with question marks. */
void utf8_scrub(char *text);

/* The columns that a character takes in a terminal: 0, 1 or 2. */
int utf8_width(uint32_t character);

#endif
