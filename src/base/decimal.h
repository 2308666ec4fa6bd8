/* Decimal numbers with a point, whatever the locale says. */
#ifndef BASE_DECIMAL_H
#define BASE_DECIMAL_H

#include "base/buffer.h"

/* Reads digits with an optional point, and moves past them. False when there are no digits. */
bool read_decimal(const char **text, double *value);

/* Appends a number with up to four places. */
void append_decimal(buffer *out, double value);

#endif
