/* Patterns with fields such as {score} or {index:04}, for titles, captions and file names. */
#ifndef FACTS_FIELDS_H
#define FACTS_FIELDS_H

#include "tiling/tiling.h"

typedef struct field_values {
    const mondrian_tiling *tiling;
    const char *name;
    long index;
} field_values;

/* Fills in a title or caption. Braces round anything but a field are ordinary text. */
void expand_text(const char *pattern, const field_values *values, buffer *out);

/* Fills in a file name. No value can add a folder to it, leave one, or hide the file. An unknown
 * field is an error. */
bool expand_file_name(const char *pattern, const field_values *values, buffer *out,
                      mondrian_error *error);

#endif
