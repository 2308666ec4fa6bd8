/* A growing string of bytes. A failed allocation sticks, so callers check once, at the end. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Zeroed, it is empty. Once it holds anything, a NUL follows the last byte. */
typedef struct buffer {
    char *data;
    size_t length;
    size_t capacity;
    bool failed;
} buffer;

void buffer_append(buffer *buffer, const void *data, size_t length);
void buffer_append_text(buffer *buffer, const char *text);
void buffer_append_number(buffer *buffer, int64_t number);
void buffer_repeat(buffer *buffer, char byte, size_t count);
PRINTF_LIKE(2) void buffer_printf(buffer *buffer, const char *format, ...);
__attribute__((format(printf, 2, 0))) void buffer_vprintf(buffer *buffer, const char *format,
                                                          va_list arguments);

/* A mondrian_write_fn whose closure is a buffer. */
bool buffer_write(void *closure, const void *data, size_t length);

/* The contents as a string; "" when there are none. */
static inline const char *buffer_text(const buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

/* Hands the contents over as a string to free(), and empties the buffer. NULL if it had failed. */
char *buffer_take(buffer *buffer);

/* Cuts the contents down to `length` bytes, and keeps the memory. */
void buffer_truncate(buffer *buffer, size_t length);

void buffer_release(buffer *buffer);

#endif
