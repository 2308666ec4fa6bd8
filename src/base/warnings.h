/* Warnings about a picture. They have a code, but no place in a text. */
#ifndef BASE_WARNINGS_H
#define BASE_WARNINGS_H

#include "base/diagnostics.h"

/* Adds a warning, unless the list has one of that code. The code must be static. */
PRINTF_LIKE(3) void warn_once(diagnostics *list, const char *code, const char *format, ...);

/* The warning at an index from 0, or NULL past the last one. */
const mondrian_diagnostic *warning_at(const diagnostics *list, size_t index);

#endif
