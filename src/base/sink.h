/* A caller's write callback. A failed write sticks, so writers check once, at the end. */
#ifndef BASE_SINK_H
#define BASE_SINK_H

#include "base/buffer.h"
#include "base/error.h"

#include <string.h>

typedef struct sink {
    mondrian_write_fn write;
    void *closure;
    bool failed;
} sink;

static inline bool sink_write(sink *sink, const void *data, size_t length)
{
    if (!sink->failed && length > 0 && !sink->write(sink->closure, data, length))
        sink->failed = true;
    return !sink->failed;
}

static inline bool sink_write_text(sink *sink, const char *text)
{
    return sink_write(sink, text, strlen(text));
}

/* Fails if any write did. */
static inline bool sink_check(const sink *sink, mondrian_error *error)
{
    return !sink->failed || fail_as(error, MONDRIAN_IO_ERROR, "io", "cannot write the output");
}

/* Writes a whole buffer. Fails if the buffer had failed, or any write did. */
static inline bool sink_deliver(sink *sink, const buffer *bytes, mondrian_error *error)
{
    if (bytes->failed)
        return fail_memory(error);
    sink_write(sink, bytes->data, bytes->length);
    return sink_check(sink, error);
}

#endif
