/* Filling in a mondrian_error. Each function returns false, so that `return fail_...()` works. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/buffer.h"

#include <mondrian/base.h>

PRINTF_LIKE(4)
void set_error(mondrian_error *error, mondrian_status status, const char *code, const char *format,
               ...);

/* Blames errno: "cannot write art.png: No space left on device". */
void set_system_error(mondrian_error *error, const char *verb, const char *subject);

/* These are macros and inline so that the static analyzer sees the false. */
#define fail_as(error, status, code, ...) (set_error(error, status, code, __VA_ARGS__), false)
#define fail_misuse(error, ...) fail_as(error, MONDRIAN_MISUSE, "misuse", __VA_ARGS__)
#define fail_too_large(error, ...) fail_as(error, MONDRIAN_REFUSED, "too-large", __VA_ARGS__)

static inline bool fail_memory(mondrian_error *error)
{
    return fail_as(error, MONDRIAN_NO_MEMORY, "no-memory", "out of memory");
}

static inline bool fail_system(mondrian_error *error, const char *verb, const char *subject)
{
    set_system_error(error, verb, subject);
    return false;
}

/* Sets the status to MONDRIAN_OK. */
void clear_error(mondrian_error *error);

#endif
