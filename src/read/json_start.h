/* Telling the start of a list or an object from other lines with brackets. */
#ifndef READ_JSON_START_H
#define READ_JSON_START_H

#include "read/reader.h"

enum {
    MAX_JSON_DEPTH = 32
};

/* Whether a byte may be in a number, or in a name without quotes. */
static inline bool is_word_byte(char c)
{
    return is_digit(c) || is_letter(c) || c == '_' || c == '.' || c == '+' || c == '-'
           || !is_ascii(c);
}

/* Where a list or an object starts in the front line, or NULL. */
const char *find_json(mondrian_reader *reader);

/* `{{1, 1}, {2, 3}}`, as C, Java and Mathematica write a matrix. */
bool is_braced_matrix(slice text);

#endif
