/* cmocka, with the headers that it wants first. */
#ifndef SUPPORT_TESTING_H
#define SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* A failed assertion jumps out of the test, which the static analyzer cannot see. */
#ifdef __clang_analyzer__
#undef assert_true
#undef assert_non_null
#define assert_true(claim) ((claim) ? (void)0 : abort())
#define assert_non_null(pointer) assert_true(pointer)
#endif

static inline void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_msg("\"%s\" is not in:\n%s", part, text ? text : "(null)");
}

#endif
