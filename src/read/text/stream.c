#include "read/text/stream.h"

#include "base/memory.h"

#include <poll.h>
#include <zlib.h>

enum {
    BLOCK_BYTES = 16 << 10,
    GZIP_WINDOW_BITS = 16 + MAX_WBITS
};

typedef struct inflater {
    z_stream stream;
    int status;
    char packed[BLOCK_BYTES];
} inflater;

/* What stdio has read ahead. Where it does not tell, a pipe is read byte by byte. */
static size_t buffered_bytes(const FILE *file)
{
#ifdef __GLIBC__
    return (size_t)(file->_IO_read_end - file->_IO_read_ptr);
#else
    return 0;
#endif
}

/* Waits for one byte at most, so that a slow producer's last board is not held back. */
static size_t read_source(stream *in, char *block, size_t room)
{
    byte_source *from = &in->source;
    size_t count = 0;
    bool ok = true;
    if (from->file) {
        count = fread(block, 1, in->may_wait ? 1 : room, from->file);
        size_t ahead = in->may_wait ? buffered_bytes(from->file) : 0;
        count += fread(block + count, 1, ahead < room - count ? ahead : room - count, from->file);
        ok = !ferror(from->file) || fail_system(in->error, "read", "the input");
    } else if (from->read) {
        ok = (from->read(from->closure, block, room, &count) && count <= room)
             || fail_as(in->error, MONDRIAN_IO_ERROR, "io", "cannot read the input");
    } else if (!is_empty(from->memory)) {
        count = length_of(from->memory) < room ? length_of(from->memory) : room;
        memcpy(block, from->memory.start, count);
        from->memory.start += count;
    }
    return ok ? count : 0;
}

/* A file may be several gzip streams in a row, and end in zeros. */
static size_t inflate_block(stream *in, char *block)
{
    inflater *gzip = in->gzip;
    z_stream *z = &gzip->stream;
    while (gzip->status == Z_OK || gzip->status == Z_BUF_ERROR || gzip->status == Z_STREAM_END) {
        if (z->avail_in == 0 && (z->avail_out > 0 || gzip->status == Z_STREAM_END)) {
            z->next_in = (Bytef *)gzip->packed;
            z->avail_in = (uInt)read_source(in, gzip->packed, BLOCK_BYTES);
            if (z->avail_in == 0)
                break;
        }
        if (gzip->status == Z_STREAM_END && (*z->next_in == 0 || inflateReset(z) != Z_OK))
            break;
        z->next_out = (Bytef *)block;
        z->avail_out = BLOCK_BYTES;
        gzip->status = inflate(z, Z_SYNC_FLUSH);
        if (z->avail_out < BLOCK_BYTES)
            return BLOCK_BYTES - z->avail_out;
    }
    if (gzip->status == Z_MEM_ERROR)
        fail_memory(in->error);
    else if (gzip->status != Z_STREAM_END && in->error->status == MONDRIAN_OK)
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
    if (!in->gzip)
        return fail_memory(in->error);
    in->gzip->stream.next_in = memcpy(in->gzip->packed, block, count);
    in->gzip->stream.avail_in = (uInt)count;
    in->gzip->status = inflateInit2(&in->gzip->stream, GZIP_WINDOW_BITS);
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

void stream_fill(stream *in, size_t wanted)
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

bool stream_is_ready(const stream *in)
{
    FILE *file = in->source.file;
    if (!in->may_wait || in->has_ended || strchr(buffer_text(&in->bytes) + in->position, '\n'))
        return true;
    return file && poll(&(struct pollfd){.fd = fileno(file), .events = POLLIN}, 1, 0) > 0;
}

void stream_release(stream *in)
{
    if (in->gzip)
        inflateEnd(&in->gzip->stream);
    free(in->gzip);
    decoder_release(&in->decoder);
    buffer_release(&in->bytes);
}
