/* Writing JSON into a buffer, which may be emptied after any value to stream a long text.
 *
 * Each function appends a member of the open object, or with a NULL name an element of the open
 * array, and the comma before it. Callers write the outermost bracket and all closing ones. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/buffer.h"

/* Only the comma and the name, for a value that the caller appends. */
void json_key(buffer *out, const char *name);

/* Opens an object or an array, by its bracket. */
void json_open(buffer *out, const char *name, char bracket);

/* NULL is null, and a malformed byte is U+FFFD. The text can neither steer a terminal nor end the
 * script element of a web page. */
void json_text(buffer *out, const char *name, const char *text);

/* MONDRIAN_NONE is null. */
void json_number(buffer *out, const char *name, int64_t number);

void json_bool(buffer *out, const char *name, bool value);

#endif
