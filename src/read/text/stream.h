/* The bytes of a file, of memory or of a callback, unpacked if they are gzip. */
#ifndef READ_TEXT_STREAM_H
#define READ_TEXT_STREAM_H

#include "base/decode.h"
#include "read/text/substring.h"

#include <mondrian/text.h>

/* Set the first three members and the decoder's encoding, and zero the rest. */
typedef struct stream {
    mondrian_read_fn read;
    void *closure;
    mondrian_error *error; /* where a failure goes; the stream then seems to end */

    struct gzip_stream *gzip;
    bool is_text;
    decoder decoder;
    buffer bytes; /* the unread ones start at `position` */
    size_t position;
    bool has_more; /* the last read was given all that it asked for */
    bool has_begun;
    bool has_ended;
} stream;

/* The unread bytes: at least `wanted` of them, unless the stream ends first. */
substring stream_peek(stream *in, size_t wanted);

/* From here on the bytes are decoded, and come as UTF-8. */
void stream_decode(stream *in);

void stream_release(stream *in);

#endif
