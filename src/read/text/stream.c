#include "read/text/lines.h"

#include <errno.h>

enum {
    BLOCK_BYTES = 32 << 10
};

typedef struct gzip_stream {
    inflater *inflater;
    inflation status;
    bool has_more; /* output, without any more input */
    substring input;
    char block[BLOCK_BYTES];
} gzip_stream;

static size_t read_source(stream *in, char *block, size_t room)
{
    size_t count = 0;
    errno = 0;
    if (in->read(in->closure, block, room, &count) && count <= room) {
        in->has_more = count == room;
        return count;
    }
    errno = errno ? errno : EIO;
    return fail_system(in->error, "read", "the input");
}

/* A file may be several gzip streams in a row, and end in zeros. */
static size_t inflate_block(stream *in, char *block)
{
    gzip_stream *gzip = in->gzip;
    while (gzip->status == INFLATING || gzip->status == INFLATED) {
        if (is_empty(gzip->input) && !gzip->has_more)
            gzip->input =
                (substring){gzip->block, gzip->block + read_source(in, gzip->block, BLOCK_BYTES)};
        if (gzip->status == INFLATED ? first_byte(gzip->input) == 0
                                     : is_empty(gzip->input) && !gzip->has_more)
            break;
        size_t length = BLOCK_BYTES;
        gzip->status = inflater_run(gzip->inflater, &gzip->input, block, &length);
        gzip->has_more = gzip->status == INFLATING && length == BLOCK_BYTES;
        if (length > 0)
            return length;
    }
    if (gzip->status == INFLATION_NO_MEMORY)
        fail_memory(in->error);
    else if (gzip->status != INFLATED && in->error->status == MONDRIAN_OK)
        set_error(in->error, MONDRIAN_REFUSED, "bad-gzip", "the gzip data is damaged or cut off");
    return 0;
}

static size_t read_first_block(stream *in, char *block)
{
    in->has_begun = true;
    size_t count = read_source(in, block, BLOCK_BYTES);
    if (count == 1 && *block == '\x1F')
        count += read_source(in, block + 1, BLOCK_BYTES - 1);
    if (count < 2 || memcmp(block, "\x1F\x8B", 2) != 0)
        return count;
    in->gzip = allocate(1, sizeof *in->gzip);
    if (!in->gzip || !(in->gzip->inflater = inflater_new()))
        return fail_memory(in->error);
    in->gzip->input = (substring){memcpy(in->gzip->block, block, count), in->gzip->block + count};
    return inflate_block(in, block);
}

static void append_block(stream *in, const char *block, size_t count)
{
    if (in->is_text)
        decode(&in->decoder, block, count, &in->bytes, in->error);
    else
        buffer_append(&in->bytes, block, count);
    if (in->bytes.failed)
        fail_memory(in->error);
    in->has_ended = count == 0 || in->error->status != MONDRIAN_OK;
}

substring stream_peek(stream *in, size_t wanted)
{
    while (in->bytes.length - in->position < wanted && !in->has_ended) {
        if (in->position > 0)
            memmove(in->bytes.data, in->bytes.data + in->position, in->bytes.length - in->position);
        buffer_truncate(&in->bytes, in->bytes.length - in->position);
        in->position = 0;
        char block[BLOCK_BYTES];
        append_block(in, block,
                     !in->has_begun ? read_first_block(in, block)
                     : in->gzip     ? inflate_block(in, block)
                                    : read_source(in, block, BLOCK_BYTES));
    }
    return (substring){buffer_text(&in->bytes) + in->position, contents_of(&in->bytes).end};
}

void stream_decode(stream *in)
{
    buffer head = in->bytes;
    bool had_ended = in->has_ended;
    in->bytes = (buffer){0};
    in->is_text = true;
    if (head.length > 0)
        append_block(in, head.data, head.length);
    if (had_ended)
        append_block(in, "", 0);
    buffer_release(&head);
}

void stream_release(stream *in)
{
    if (in->gzip)
        inflater_free(in->gzip->inflater);
    free(in->gzip);
    decoder_release(&in->decoder);
    buffer_release(&in->bytes);
}
