/* PNG files. libpng frames them; the image data comes from the run encoder, or from zlib when the
 * picture has texture that repeats at longer distances. */
#include "output/output.h"
#include "output/raster/lettering.h"
#include "output/raster/run_deflate.h"

#include <png.h>

enum {
    FILTER_UP = 2,
    CHUNK_BYTES = 1 << 16
};

typedef struct png_writer {
    const scene *scene;
    sink *out;
    const char *stamp;
    png_structp png;
    png_infop info;
    color_table table; /* without colors for RGB */
    int bits;          /* a pixel */
    size_t row_bytes;
    bool by_runs;
    run_deflater runs;
    lettering words;
    uint8_t *plain; /* the stripe without them */
    uint8_t *row;
    uint8_t *previous;
    uint8_t *filtered;
    int y;
    int repeats; /* of the row */
    bool failed;
} png_writer;

static void jump_out(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void pass_on(png_structp png, png_bytep data, size_t length)
{
    if (!sink_write(png_get_io_ptr(png), data, length))
        png_error(png, "write");
}

/* libpng reports errors by longjmp. Catching it round each step keeps it from skipping cleanup. */
static bool attempt(png_writer *writer, void (*step)(png_writer *writer))
{
    if (setjmp(png_jmpbuf(writer->png)))
        writer->failed = true;
    else if (!writer->failed)
        step(writer);
    return !writer->failed;
}

static void write_text(png_structp png, const char *keyword, const char *prefix, const char *text)
{
    png_write_chunk_start(png, (png_const_bytep) "tEXt",
                          (png_uint_32)(strlen(keyword) + 1 + strlen(prefix) + strlen(text)));
    png_write_chunk_data(png, (png_const_bytep)keyword, strlen(keyword) + 1);
    png_write_chunk_data(png, (png_const_bytep)prefix, strlen(prefix));
    png_write_chunk_data(png, (png_const_bytep)text, strlen(text));
    png_write_chunk_end(png);
}

static void set_palette(const png_writer *writer)
{
    png_color colors[MOST_INDEXED];
    for (int i = 0; i < writer->table.count; i++) {
        rgb color = writer->table.colors[i];
        colors[i] =
            (png_color){rgb_channel(color, 0), rgb_channel(color, 1), rgb_channel(color, 2)};
    }
    png_set_PLTE(writer->png, writer->info, colors, writer->table.count);
    if (writer->scene->transparent)
        png_set_tRNS(writer->png, writer->info, &(png_byte){0}, 1, NULL);
}

static void write_head(png_writer *writer)
{
    const scene *scene = writer->scene;
    png_structp png = writer->png;
    int kind = writer->bits == 32   ? PNG_COLOR_TYPE_RGB_ALPHA
               : writer->bits == 24 ? PNG_COLOR_TYPE_RGB
                                    : PNG_COLOR_TYPE_PALETTE;
    png_set_write_fn(png, writer->out, pass_on, NULL);
    png_set_IHDR(png, writer->info, (png_uint_32)raster_width(scene),
                 (png_uint_32)raster_height(scene), writer->bits == 4 ? 4 : 8, kind,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (kind == PNG_COLOR_TYPE_PALETTE)
        set_palette(writer);
    png_set_sRGB(png, writer->info, PNG_sRGB_INTENT_RELATIVE);
    png_uint_32 per_meter = (png_uint_32)lround(scene->dpi / 0.0254);
    if (per_meter > 0)
        png_set_pHYs(png, writer->info, per_meter, per_meter, PNG_RESOLUTION_METER);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_write_info(png, writer->info);
    if (writer->stamp)
        write_text(png, "Comment", STAMP_PREFIX, writer->stamp);
    if (scene->board.length > 0)
        write_text(png, "mondrian", "", scene->board.data);
}

static void write_rows(png_writer *writer)
{
    for (int row = 0; row < writer->repeats; row++)
        png_write_row(writer->png, writer->row);
}

static void write_runs(png_writer *writer)
{
    buffer *data = &writer->runs.out;
    if (data->failed)
        png_error(writer->png, "memory");
    png_write_chunk(writer->png, (png_const_bytep) "IDAT", (png_const_bytep)data->data,
                    data->length);
    buffer_truncate(data, 0);
}

static void write_tail(png_writer *writer)
{
    if (writer->by_runs) {
        run_deflate_finish(&writer->runs);
        write_runs(writer);
    }
    png_write_chunk(writer->png, (png_const_bytep) "IEND", NULL, 0);
}

static void subtract(uint8_t *restrict difference, const uint8_t *restrict row,
                     const uint8_t *restrict previous, size_t length)
{
    for (size_t i = 0; i < length; i++)
        difference[i] = (uint8_t)(row[i] - previous[i]);
}

/* The Up filter stores a row's difference from the one above, which is all zeros for a repeat. */
static bool add_rows(png_writer *writer)
{
    size_t length = writer->row_bytes;
    if (!writer->by_runs)
        return attempt(writer, write_rows);

    writer->filtered[0] = FILTER_UP;
    subtract(writer->filtered + 1, writer->row, writer->previous, length);
    run_deflate(&writer->runs, writer->filtered, length + 1, 1);
    if (writer->repeats > 1) {
        memset(writer->filtered + 1, 0, length);
        run_deflate(&writer->runs, writer->filtered, length + 1, (size_t)writer->repeats - 1);
    }
    return writer->runs.out.length < CHUNK_BYTES || attempt(writer, write_runs);
}

static bool receive_stripe(void *closure, const stripe *stripe)
{
    png_writer *writer = closure;
    pack_scanline(stripe, writer->bits, &writer->table, writer->plain);
    for (int end = writer->y + stripe->height; writer->y < end; writer->y += writer->repeats) {
        memcpy(writer->previous, writer->row, writer->row_bytes);
        memcpy(writer->row, writer->plain, writer->row_bytes);
        int alike = letter_row(&writer->words, writer->y, (int)writer->row_bytes, writer->row,
                               writer->filtered);
        writer->repeats = min_int(alike, end - writer->y);
        if (!add_rows(writer))
            return false;
    }
    return true;
}

static bool has_hatching(const scene *scene)
{
    for (size_t i = 0; i < scene->items.count; i++)
        if (scene->items.items[i].shape == SHAPE_HATCH)
            return true;
    return false;
}

static bool write_page(encoder *encoder, const scene *scene, mondrian_error *error)
{
    png_writer writer = {scene, &encoder->out, encoder->settings.stamp,
                         .by_runs = !has_hatching(scene)};
    color_table_of(scene, true, &writer.table);
    int colors = writer.table.count;
    writer.bits = colors > 16 ? 8 : colors > 0 ? 4 : scene->transparent ? 32 : 24;
    writer.row_bytes = ((size_t)raster_width(scene) * (size_t)writer.bits + 7) / 8;
    writer.runs.period = (size_t)(writer.bits + 7) / 8;
    writer.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, jump_out, jump_out);
    writer.info = png_create_info_struct(writer.png);
    size_t stride = writer.row_bytes + 1;
    uint8_t *rows = allocate(4, stride);
    writer.failed = !writer.info || !rows || writer.table.seen.failed
                    || (writer.bits == 8 && scene->texts.count > 0
                        && !take_lettering(scene, &writer.table, &writer.words));
    bool drawn = true;
    if (!writer.failed) {
        writer.row = rows;
        writer.previous = rows + stride;
        writer.filtered = rows + 2 * stride;
        writer.plain = rows + 3 * stride;
        if (attempt(&writer, write_head))
            drawn = rasterize(scene, writer.words.taken, receive_stripe, &writer, error);
        if (drawn)
            attempt(&writer, write_tail);
    }
    png_destroy_write_struct(&writer.png, &writer.info);
    run_deflate_release(&writer.runs);
    lettering_release(&writer.words);
    free(rows);
    writer.failed |= writer.table.seen.failed;
    color_table_release(&writer.table);
    return drawn && sink_check(writer.out, error) && (!writer.failed || fail_memory(error));
}

const output png_output = {.page = write_page};
