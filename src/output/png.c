/* PNG files. libpng frames them; the image data comes from the run encoder, or from zlib when the
 * picture has hatching, which repeats at longer distances. */
#include "output/output.h"
#include "output/raster/raster.h"
#include "output/raster/run_deflate.h"

#include <png.h>

/* libpng reports errors by longjmp, so all that must be released is in here. */
typedef struct png_writer {
    png_structp png;
    png_infop info;
    row_reader *rows;
    run_deflater runs;
    uint8_t *above; /* the last row, and then room for a filtered one */
} png_writer;

static void jump_out(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void pass_on(png_structp png, png_bytep data, size_t length)
{
    sink_write(png_get_io_ptr(png), data, length);
}

static bool write_image_data(void *png, const void *data, size_t length)
{
    png_write_chunk(png, (png_const_bytep) "IDAT", data, length);
    return true;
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

static void write_head(png_structp png, png_infop info, const scene *scene, const row_reader *rows)
{
    const color_table *table = &rows->table;
    int kind = rows->bits == 32   ? PNG_COLOR_TYPE_RGB_ALPHA
               : rows->bits == 24 ? PNG_COLOR_TYPE_RGB
                                  : PNG_COLOR_TYPE_PALETTE;
    png_set_IHDR(png, info, (png_uint_32)raster_width(scene), (png_uint_32)raster_height(scene),
                 rows->bits == 4 ? 4 : 8, kind, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_color colors[MOST_INDEXED];
    for (int i = 0; i < table->count; i++)
        colors[i] = (png_color){rgb_channel(table->colors[i], 0), rgb_channel(table->colors[i], 1),
                                rgb_channel(table->colors[i], 2)};
    if (table->count > 0)
        png_set_PLTE(png, info, colors, table->count);
    if (table->count > 0 && scene->transparent)
        png_set_tRNS(png, info, &(png_byte){0}, 1, NULL);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_RELATIVE);
    png_uint_32 per_meter = (png_uint_32)lround(scene->dpi / 0.0254);
    if (per_meter > 0)
        png_set_pHYs(png, info, per_meter, per_meter, PNG_RESOLUTION_METER);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_write_info(png, info);
}

/* The Up filter stores a row's difference from the one above, which is all zeros for a repeat. */
static void add_runs(run_deflater *runs, const row_reader *rows, uint8_t *restrict above,
                     uint8_t *restrict filtered)
{
    const uint8_t *restrict row = rows->bytes;
    size_t length = rows->length;
    filtered[0] = PNG_FILTER_VALUE_UP;
    for (size_t i = 0; i < length; i++)
        filtered[1 + i] = (uint8_t)(row[i] - above[i]);
    memcpy(above, row, length);
    run_deflate(runs, filtered, length + 1, 1);
    if (rows->repeats > 1) {
        memset(filtered + 1, 0, length);
        run_deflate(runs, filtered, length + 1, (size_t)rows->repeats - 1);
    }
}

/* False when memory runs out. */
static bool write_chunks(png_writer *writer, encoder *encoder, const scene *scene)
{
    if (setjmp(png_jmpbuf(writer->png)))
        return false;
    row_reader *rows = writer->rows;
    png_set_write_fn(writer->png, &encoder->out, pass_on, NULL);
    write_head(writer->png, writer->info, scene, rows);
    if (encoder->settings.stamp)
        write_text(writer->png, "Comment", STAMP_PREFIX, encoder->settings.stamp);
    if (scene->board.length > 0)
        write_text(writer->png, "mondrian", "", scene->board.data);
    bool hatched = false;
    for (size_t i = 0; i < scene->items.count; i++)
        hatched |= scene->items.items[i].shape == SHAPE_HATCH;
    writer->runs.period = (size_t)(rows->bits + 7) / 8;
    writer->runs.out = (sink){write_image_data, writer->png, false};
    while (!encoder->out.failed && rows_next(rows)) {
        for (int i = 0; hatched && i < rows->repeats; i++)
            png_write_row(writer->png, rows->bytes);
        if (!hatched)
            add_runs(&writer->runs, rows, writer->above, writer->above + rows->length);
    }
    if (!hatched)
        run_deflate_finish(&writer->runs);
    png_write_chunk(writer->png, (png_const_bytep) "IEND", NULL, 0);
    return !writer->runs.out.failed;
}

static bool write_page(encoder *encoder, const scene *scene, mondrian_error *error)
{
    png_writer writer = {.rows = rows_open(scene, false)};
    if (!writer.rows)
        return fail_memory(error);
    writer.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, jump_out, jump_out);
    writer.info = png_create_info_struct(writer.png);
    writer.above = allocate(2, writer.rows->length + 1);
    bool written = writer.info && writer.above && write_chunks(&writer, encoder, scene);
    png_destroy_write_struct(&writer.png, &writer.info);
    free(writer.runs.pending.items);
    free(writer.above);
    return rows_close(writer.rows, error) && sink_check(&encoder->out, error)
           && (written || fail_memory(error));
}

const output png_output = {.page = write_page};
