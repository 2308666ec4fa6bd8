/* Animated GIF, through giflib. Each frame has its own colors, and holds only the rectangle in
 * which it differs from the one before. It is written one frame late, as the last rests longer. */
#include "base/geometry.h"
#include "output/loaded.h"
#include "output/output.h"
#include "output/raster/color_table.h"

#include <gif_lib.h>
#include <stdio.h>

/* clang-format off */
#define GIF_FUNCTIONS(X) \
    X(EGifOpen) X(EGifCloseFile) X(EGifSetGifVersion) X(EGifPutScreenDesc) X(EGifPutImageDesc) \
    X(EGifPutLine) X(EGifGCBToExtension) X(EGifPutExtension) X(EGifPutExtensionLeader) \
    X(EGifPutExtensionBlock) X(EGifPutExtensionTrailer)
/* clang-format on */

static const double DEFAULT_FRAME_TIME = 0.5;
static const double LEAST_REST = 2;

enum {
    REST_IN_FRAMES = 3,
    LEAST_ALPHA = 48 /* a fainter pixel is left out */
};

typedef struct giflib {
    GIF_FUNCTIONS(DECLARE_FUNCTION)
} giflib;

/* Equal rows are kept once. */
typedef struct gif_frame {
    color_table table;
    ARRAY(uint8_t) indexes;
    ARRAY(int) bottoms; /* of each stripe */
    int width;
    bool failed;
    rect changed;
    double seconds;
} gif_frame;

typedef struct gif_writer {
    giflib lib;
    GifFileType *file;
    sink *out; /* NULL once nothing more may be written */
    size size;
    bool transparent;
    gif_frame waiting;
} gif_writer;

static const uint8_t *stripe_at(const gif_frame *frame, size_t stripe)
{
    return frame->indexes.items + stripe * (size_t)frame->width;
}

static bool keep_stripe(void *closure, const stripe *stripe)
{
    gif_frame *frame = closure;
    int top = frame->bottoms.count > 0 ? frame->bottoms.items[frame->bottoms.count - 1] : 0;
    size_t start = frame->indexes.count;
    frame->failed = !ARRAY_RESERVE(&frame->indexes, start + (size_t)frame->width)
                    || !ARRAY_PUSH(&frame->bottoms, top + stripe->height);
    if (frame->failed)
        return false;
    pack_scanline(stripe, 8, &frame->table, frame->indexes.items + start);
    frame->indexes.count += (size_t)frame->width;
    return true;
}

static void frame_release(gif_frame *frame)
{
    color_table_release(&frame->table);
    free(frame->indexes.items);
    free(frame->bottoms.items);
}

/* At least one pixel, so that a frame without a change still takes its time. */
static rect find_change(const gif_frame *old, const gif_frame *new)
{
    rect change = {0};
    int top = 0;
    for (size_t i = 0, j = 0; j < new->bottoms.count;) {
        int bottom = min_int(old->bottoms.items[i], new->bottoms.items[j]);
        const uint8_t *before = stripe_at(old, i);
        const uint8_t *after = stripe_at(new, j);
        int left = 0;
        int right = new->width;
        while (left < right && old->table.colors[before[left]] == new->table.colors[after[left]])
            left++;
        while (left < right
               && old->table.colors[before[right - 1]] == new->table.colors[after[right - 1]])
            right--;
        rect part = {top, left, bottom - top, right - left};
        if (left < right)
            change = change.width > 0 ? rect_union(change, part) : part;
        i += old->bottoms.items[i] == bottom;
        j += new->bottoms.items[j] == bottom;
        top = bottom;
    }
    return change.width > 0 ? change : (rect){0, 0, 1, 1};
}

/* A GIF's pixel is opaque or absent. So the soft edge of a word is mixed with the kind of page that
 * the word can be read on. */
static GifColorType flattened(pixel color)
{
    rgb plain = pixel_color(color);
    rgb mixed = rgb_mix(rgb_readable_on(plain, RGB_WHITE), plain, (color >> 24) / 255.0);
    return (GifColorType){rgb_channel(mixed, 0), rgb_channel(mixed, 1), rgb_channel(mixed, 2)};
}

static ColorMapObject color_map(const color_table *table, GifColorType colors[MOST_INDEXED])
{
    int bits = 1;
    while (1 << bits < table->count)
        bits++;
    for (int i = 0; i < 1 << bits; i++)
        colors[i] = flattened(table->colors[i]);
    return (ColorMapObject){1 << bits, bits, false, colors};
}

static bool write_head(const gif_writer *writer, const color_table *table)
{
    static const char application[] = "NETSCAPE2.0";
    static const uint8_t loop_forever[] = {1, 0, 0};
    const giflib *lib = &writer->lib;
    GifFileType *file = writer->file;
    GifColorType colors[MOST_INDEXED];
    ColorMapObject map = color_map(table, colors);
    lib->EGifSetGifVersion(file, true);
    return lib->EGifPutScreenDesc(file, writer->size.width, writer->size.height, 8, 0, &map)
           && lib->EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE)
           && lib->EGifPutExtensionBlock(file, sizeof application - 1, application)
           && lib->EGifPutExtensionBlock(file, sizeof loop_forever, loop_forever)
           && lib->EGifPutExtensionTrailer(file);
}

static bool write_stamp(const gif_writer *writer, const char *stamp)
{
    char comment[64];
    int length = snprintf(comment, sizeof comment, STAMP_PREFIX "%.32s", stamp);
    return writer->lib.EGifPutExtension(writer->file, COMMENT_EXT_FUNC_CODE, length, comment);
}

static bool write_rows(const gif_writer *writer, const gif_frame *frame)
{
    rect part = frame->changed;
    uint8_t *line = allocate((size_t)part.width, 1);
    bool ok = line != NULL;
    size_t stripe = 0;
    for (int row = part.row; ok && row < rect_bottom(part); row++) {
        while (frame->bottoms.items[stripe] <= row)
            stripe++;
        memcpy(line, stripe_at(frame, stripe) + part.column, (size_t)part.width);
        for (int i = 0; writer->transparent && i < part.width; i++)
            line[i] = frame->table.colors[line[i]] >> 24 < LEAST_ALPHA ? 0 : line[i];
        ok = writer->lib.EGifPutLine(writer->file, line, part.width);
    }
    free(line);
    return ok;
}

static bool write_waiting(const gif_writer *writer, double seconds)
{
    const giflib *lib = &writer->lib;
    const gif_frame *frame = &writer->waiting;
    bool has_gaps = frame->table.colors[0] == 0;
    GraphicsControlBlock control = {writer->transparent ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                    false, (int)lround(fmin(100 * seconds, UINT16_MAX)),
                                    has_gaps ? 0 : NO_TRANSPARENT_COLOR};
    GifByteType block[4];
    int length = (int)lib->EGifGCBToExtension(&control, block);
    GifColorType colors[MOST_INDEXED];
    ColorMapObject map = color_map(&frame->table, colors);
    rect part = frame->changed;
    return lib->EGifPutExtension(writer->file, GRAPHICS_EXT_FUNC_CODE, length, block)
           && lib->EGifPutImageDesc(writer->file, part.column, part.row, part.width, part.height,
                                    false, &map)
           && write_rows(writer, frame);
}

/* giflib fails only when a write or an allocation does. */
static bool check_written(const encoder *encoder, bool written, mondrian_error *error)
{
    return sink_check(&encoder->out, error) && (written || fail_memory(error));
}

static int pass_on(GifFileType *file, const GifByteType *data, int length)
{
    const gif_writer *writer = file->UserData;
    return writer->out && sink_write(writer->out, data, (size_t)length) ? length : 0;
}

static bool begin(encoder *encoder, const scene *first, mondrian_error *error)
{
    gif_writer *writer = encoder->state;
    giflib lib;
    const wanted_function wanted[] = {GIF_FUNCTIONS(WANT_FUNCTION)};
    if (!load_functions(GIF_LIBRARY, "a GIF", wanted, COUNT_OF(wanted), error))
        return false;
    writer->lib = lib;
    writer->out = &encoder->out;
    writer->size = (size){raster_height(first), raster_width(first)};
    writer->transparent = first->transparent;
    writer->file = lib.EGifOpen(writer, pass_on, NULL);
    return writer->file || fail_memory(error);
}

static bool add_frame(encoder *encoder, const scene *scene, mondrian_error *error)
{
    gif_writer *writer = encoder->state;
    size whole = writer->size;
    if (raster_width(scene) != whole.width || raster_height(scene) != whole.height)
        return fail_misuse(error,
                           "a GIF's frames must have one size; give one such as --size %dx%d",
                           whole.width, whole.height);
    double seconds = encoder->settings.frame_time;
    gif_frame next = {.width = whole.width,
                      .changed = {0, 0, whole.height, whole.width},
                      .seconds = seconds > 0 ? seconds : DEFAULT_FRAME_TIME};
    color_table_of(scene, false, &next.table);
    bool ok = rasterize(scene, NULL, keep_stripe, &next, error)
              && (!(next.failed || next.table.seen.failed) || fail_memory(error))
              && check_written(encoder,
                               encoder->pages == 0 ? write_head(writer, &next.table)
                                                   : write_waiting(writer, writer->waiting.seconds),
                               error);
    if (ok && encoder->pages > 0 && !writer->transparent)
        next.changed = find_change(&writer->waiting, &next);
    frame_release(ok ? &writer->waiting : &next);
    if (ok)
        writer->waiting = next;
    return ok;
}

static bool end(encoder *encoder, mondrian_error *error)
{
    gif_writer *writer = encoder->state;
    double rest = fmax(LEAST_REST, REST_IN_FRAMES * writer->waiting.seconds);
    const char *stamp = encoder->settings.stamp;
    bool written = write_waiting(writer, rest) && (!stamp || write_stamp(writer, stamp));
    if (!check_written(encoder, written, error))
        return false;
    writer->lib.EGifCloseFile(writer->file, NULL);
    writer->file = NULL;
    return sink_check(&encoder->out, error);
}

static void release(void *state)
{
    gif_writer *writer = state;
    writer->out = NULL;
    if (writer->file)
        writer->lib.EGifCloseFile(writer->file, NULL);
    frame_release(&writer->waiting);
}

const output gif_output = {sizeof(gif_writer), begin, add_frame, end, release};
