/* Packing a board for a picture to carry. */
#include "base/ascii.h"
#include "write/deflate.h"
#include "write/write.h"

enum {
    PLAIN_BYTES = 1024,
    BATCH_BYTES = 64 << 10,
    MAX_LISTED_PIECES = 2 * MAX_TILES
};

/* Words collect in `plain`, and move on to `deflated` once there are many. */
typedef struct packer {
    buffer plain;
    buffer deflated;
    deflater *deflater;
} packer;

static void end_line(packer *pack)
{
    buffer_repeat(&pack->plain, '\n', 1);
    if (pack->plain.length >= BATCH_BYTES) {
        append_deflated(&pack->deflated, &pack->deflater, &pack->plain, false);
        buffer_truncate(&pack->plain, 0);
    }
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
    buffer_append_number(&pack->plain, number);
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

static bool put_run(void *closure, const char *label, int column, int count)
{
    packer *pack = closure;
    (void)column;
    put_string(pack, label);
    put_number(pack, count);
    end_line(pack);
    return !pack->plain.failed;
}

bool pack_tiling(const mondrian_tiling *tiling, const char *rules, const char *title, buffer *out,
                 mondrian_error *error)
{
    if (!tiling_check_intact(tiling, error))
        return false;
    packer pack = {0};
    bool as_runs =
        tiling->pieces.count > MAX_LISTED_PIECES && longer(tiling->size) <= MAX_GRID_SIDE;
    put_string(&pack, rules);
    buffer_repeat(&pack.plain, ' ', 1);
    put_string(&pack, title);
    buffer_printf(&pack.plain, " %d %d ", tiling->size.height, tiling->size.width);
    if (as_runs) {
        buffer_append_text(&pack.plain, "runs\n");
        pack.plain.failed = !visit_runs(tiling, put_run, &pack);
    } else {
        buffer_printf(&pack.plain, "rects %zu\n", tiling->pieces.count);
        put_rects(&pack, tiling);
    }
    buffer_append_text(&pack.plain, "end\n");

    if (pack.deflater || pack.plain.length > PLAIN_BYTES) {
        append_deflated(&pack.deflated, &pack.deflater, &pack.plain, true);
        buffer_append_text(out, "mondrian 1 deflate\n");
        append_base64_lines(out, &pack.deflated);
    } else {
        buffer_append_text(out, "mondrian 1 plain\n");
        buffer_append_text(out, buffer_text(&pack.plain));
    }
    bool failed = pack.plain.failed || pack.deflated.failed || out->failed;
    buffer_release(&pack.plain);
    buffer_release(&pack.deflated);
    return !failed || fail_memory(error);
}
