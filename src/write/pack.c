/* Packing a board for a picture to carry. */
#include "base/ascii.h"
#include "write/row_scan.h"
#include "write/write.h"

#include <glib.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    PLAIN_BYTES = 1024,
    BATCH_BYTES = 64 << 10,
    MAX_LISTED_PIECES = 2 * MAX_TILES,
    BASE64_LINE_BYTES = 57
};

/* Words collect in `plain`, and move on to `deflated` once there are many. */
typedef struct packer {
    buffer plain;
    buffer deflated;
    z_stream stream;
    bool deflating;
    bool failed;
} packer;

static void deflate_plain(packer *pack, int flush)
{
    if (!pack->deflating && !pack->failed)
        pack->deflating = deflateInit(&pack->stream, flush == Z_FINISH ? 6 : 2) == Z_OK;
    pack->failed = pack->failed || !pack->deflating || pack->plain.failed;
    pack->stream.next_in = (const Bytef *)pack->plain.data;
    pack->stream.avail_in = (uInt)pack->plain.length;
    for (bool full = !pack->failed; full; full = pack->stream.avail_out == 0) {
        Bytef block[4096];
        pack->stream.next_out = block;
        pack->stream.avail_out = sizeof block;
        deflate(&pack->stream, flush);
        buffer_append(&pack->deflated, block, sizeof block - pack->stream.avail_out);
    }
    buffer_truncate(&pack->plain, 0);
}

static void end_line(packer *pack)
{
    buffer_repeat(&pack->plain, '\n', 1);
    if (pack->plain.length >= BATCH_BYTES)
        deflate_plain(pack, Z_NO_FLUSH);
}

/* `*` is no string at all; all but letters and digits are escaped as in a URL. */
static void put_string(packer *pack, const char *text)
{
    if (!text || !*text)
        buffer_append_text(&pack->plain, "*");
    for (; text && *text; text++)
        if (is_letter(*text) || is_digit(*text) || *text == '-')
            buffer_append(&pack->plain, text, 1);
        else
            buffer_printf(&pack->plain, "%%%02X", (unsigned char)*text);
}

static void put_number(packer *pack, int number)
{
    buffer_repeat(&pack->plain, ' ', 1);
    append_int(&pack->plain, number);
}

static void put_rects(packer *pack, const mondrian_tiling *tiling)
{
    for (size_t i = 0; i < tiling->pieces.count; i++) {
        piece part = tiling->pieces.items[i];
        put_string(pack, tile_label(tiling, part.tile));
        put_number(pack, part.box.row);
        put_number(pack, part.box.column);
        put_number(pack, part.box.height);
        put_number(pack, part.box.width);
        end_line(pack);
    }
}

static void put_runs(packer *pack, const mondrian_tiling *tiling)
{
    row_scan scan;
    if (!row_scan_start(&scan, tiling))
        pack->failed = true;
    while (!pack->failed && row_scan_next(&scan))
        for (int column = 0, count; column < tiling->size.width; column += count) {
            uint32_t owner = scan.tiles[column];
            count = row_scan_run(&scan, column);
            put_string(pack, owner == NO_TILE ? NULL : tile_label(tiling, owner));
            put_number(pack, count);
            end_line(pack);
        }
    row_scan_release(&scan);
}

static void append_base64(buffer *out, const buffer *bytes)
{
    for (size_t at = 0; at < bytes->length; at += BASE64_LINE_BYTES) {
        char digits[2 * BASE64_LINE_BYTES];
        gint state = 0;
        gint bits = 0;
        gsize length = g_base64_encode_step((const guchar *)bytes->data + at,
                                            MIN(bytes->length - at, BASE64_LINE_BYTES), FALSE,
                                            digits, &state, &bits);
        length += g_base64_encode_close(FALSE, digits + length, &state, &bits);
        digits[length++] = '\n';
        buffer_append(out, digits, length);
    }
}

bool pack_tiling(const mondrian_tiling *tiling, const char *rules, buffer *out,
                 mondrian_error *error)
{
    if (!tiling_check_intact(tiling, error))
        return false;
    packer pack = {0};
    bool as_runs =
        tiling->pieces.count > MAX_LISTED_PIECES && longer(tiling->size) <= MAX_GRID_SIDE;
    put_string(&pack, rules);
    buffer_repeat(&pack.plain, ' ', 1);
    put_string(&pack, tiling->title);
    buffer_printf(&pack.plain, " %d %d ", tiling->size.height, tiling->size.width);
    if (as_runs) {
        buffer_append_text(&pack.plain, "runs\n");
        put_runs(&pack, tiling);
    } else {
        buffer_printf(&pack.plain, "rects %zu\n", tiling->pieces.count);
        put_rects(&pack, tiling);
    }
    buffer_append_text(&pack.plain, "end\n");

    if (pack.deflating || pack.plain.length > PLAIN_BYTES) {
        deflate_plain(&pack, Z_FINISH);
        buffer_append_text(out, "mondrian 1 deflate\n");
        append_base64(out, &pack.deflated);
    } else {
        buffer_append_text(out, "mondrian 1 plain\n");
        buffer_append_text(out, buffer_text(&pack.plain));
    }
    bool failed = pack.failed || pack.plain.failed || pack.deflated.failed || out->failed;
    if (pack.deflating)
        deflateEnd(&pack.stream);
    buffer_release(&pack.plain);
    buffer_release(&pack.deflated);
    return !failed || fail_memory(error);
}
