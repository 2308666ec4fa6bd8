/* What every other header needs: errors, rectangles and the output callback. */
#ifndef MONDRIAN_BASE_H
#define MONDRIAN_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define MONDRIAN_API extern "C" __attribute__((visibility("default")))
#else
#define MONDRIAN_API __attribute__((visibility("default")))
#endif

/* In place of a number that does not exist, such as the score of a board that breaks its rules. */
#define MONDRIAN_NONE INT64_MIN

typedef enum mondrian_status {
    MONDRIAN_OK,
    MONDRIAN_REFUSED,  /* a board or a move breaks a rule or a limit */
    MONDRIAN_MISUSE,   /* an option or argument is wrong, or cannot be met */
    MONDRIAN_IO_ERROR, /* a file or stream could not be read or written */
    MONDRIAN_NO_MEMORY
} mondrian_status;

/* Why a call failed. The caller owns it and there is nothing to free. A function that takes one
 * fills it in when it returns false or NULL, and accepts NULL in its place. It never grows. */
typedef struct mondrian_error {
    mondrian_status status;
    const char *code; /* a static, stable name such as "congruent" */
    long line;        /* from 1, or 0 when the cause has no place in a text */
    long column;
    char message[512]; /* UTF-8 */
} mondrian_error;

/* Rows count from the top and columns from the left, both from 0. */
typedef struct mondrian_rect {
    int row;
    int column;
    int height;
    int width;
} mondrian_rect;

/* Receives output piece by piece. Returning false ends the work with MONDRIAN_IO_ERROR. */
typedef bool (*mondrian_write_fn)(void *closure, const void *data, size_t length);

/* The library's version, such as "1.0.0". The string is static. */
MONDRIAN_API const char *mondrian_version(void);

#endif
