#include "base/buffer.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

/* Adds `length` unset bytes, and returns where they start. */
static char *extend(buffer *buffer, size_t length)
{
    size_t needed = buffer->length + length + 1;
    if (buffer->failed || needed <= length
        || (needed > buffer->capacity
            && !array_grow(&buffer->data, &buffer->capacity, needed + 96, 1))) {
        buffer->failed = true;
        return NULL;
    }
    char *start = buffer->data + buffer->length;
    buffer->length += length;
    start[length] = '\0';
    return start;
}

void buffer_append(buffer *buffer, const void *data, size_t length)
{
    char *start = extend(buffer, length);
    if (start && length > 0)
        memcpy(start, data, length);
}

void buffer_append_text(buffer *buffer, const char *text)
{
    buffer_append(buffer, text, strlen(text));
}

/* A table of results is mostly numbers, and printf would take most of its time. */
void buffer_append_number(buffer *buffer, int64_t number)
{
    char digits[20];
    char *first = digits + sizeof digits;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do
        *--first = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
    if (number < 0)
        *--first = '-';
    buffer_append(buffer, first, (size_t)(digits + sizeof digits - first));
}

void buffer_repeat(buffer *buffer, char byte, size_t count)
{
    char *start = extend(buffer, count);
    if (start)
        memset(start, byte, count);
}

void buffer_vprintf(buffer *buffer, const char *format, va_list arguments)
{
    char brief[256];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(brief, sizeof brief, format, arguments);
    char *start = length < 0 ? NULL : extend(buffer, (size_t)length);
    if (!start)
        buffer->failed = true;
    else if ((size_t)length < sizeof brief)
        memcpy(start, brief, (size_t)length);
    else
        vsnprintf(start, (size_t)length + 1, format, again);
    va_end(again);
}

void buffer_printf(buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

bool buffer_write(void *closure, const void *data, size_t length)
{
    buffer *target = closure;
    buffer_append(target, data, length);
    return !target->failed;
}

char *buffer_take(buffer *buffer)
{
    char *text = NULL;
    if (extend(buffer, 0)) {
        text = buffer->data;
        buffer->data = NULL;
    }
    buffer_release(buffer);
    return text;
}

void buffer_truncate(buffer *buffer, size_t length)
{
    if (length < buffer->length) {
        buffer->length = length;
        buffer->data[length] = '\0';
    }
}

void buffer_release(buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}
