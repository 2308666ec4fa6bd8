/* Animated GIF, through giflib. Each frame has its own colors, and holds only the rectangle in
 * which it differs from the one before. It is written one frame late, as the last rests longer. */
#include "base/geometry.h"
#include "output/output.h"
#include "output/raster/raster.h"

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

/* Equal rows are kept once. */
typedef struct gif_frame {
    color_table table;
    buffer indexes;
    ARRAY(int) bottoms; /* of each stripe */
    rect changed;
} gif_frame;

typedef struct gif_writer {
    GIF_FUNCTIONS(DECLARE_FUNCTION)
    GifFileType *file;
    sink *out; /* NULL once nothing more may be written */
    bool transparent;
    gif_frame waiting;
} gif_writer;

static uint8_t *stripe_at(const gif_frame *frame, size_t stripe, int width)
{
    return (uint8_t *)frame->indexes.data + stripe * (size_t)width;
}

static bool draw_frame(const scene *scene, gif_frame *out, mondrian_error *error)
{
    row_reader *rows = rows_open(scene, true);
    if (!rows)
        return fail_memory(error);
    out->table = rows->table;
    for (int bottom = 0; !out->indexes.failed && rows_next(rows);) {
        for (size_t x = 0; scene->transparent && x < rows->length; x++)
            rows->bytes[x] =
                out->table.colors[rows->bytes[x]] >> 24 < LEAST_ALPHA ? 0 : rows->bytes[x];
        buffer_append(&out->indexes, rows->bytes, rows->length);
        bottom += rows->repeats;
        out->indexes.failed |= !ARRAY_PUSH(&out->bottoms, bottom);
    }
    return rows_close(rows, error) && (!out->indexes.failed || fail_memory(error));
}

static void frame_release(gif_frame *frame)
{
    buffer_release(&frame->indexes);
    free(frame->bottoms.items);
}

/* At least one pixel, so that a frame without a change still takes its time. */
static rect find_change(const gif_frame *old, const gif_frame *new, int width)
{
    rect change = {0};
    int top = 0;
    for (size_t i = 0, j = 0; j < new->bottoms.count;) {
        int bottom = min_int(old->bottoms.items[i], new->bottoms.items[j]);
        const uint8_t *before = stripe_at(old, i, width);
        const uint8_t *after = stripe_at(new, j, width);
        int left = 0;
        int right = width;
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

static bool write_waiting(const gif_writer *gif, double seconds)
{
    const gif_frame *frame = &gif->waiting;
    GraphicsControlBlock control = {gif->transparent ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false,
                                    (int)lround(fmin(100 * seconds, UINT16_MAX)),
                                    frame->table.colors[0] == 0 ? 0 : NO_TRANSPARENT_COLOR};
    GifByteType block[4];
    int length = (int)gif->EGifGCBToExtension(&control, block);
    int bits = max_int(1, (int)ceil(log2(frame->table.count)));
    GifColorType colors[MOST_INDEXED];
    for (int i = 0; i < 1 << bits; i++)
        colors[i] = flattened(frame->table.colors[i]);
    rect part = frame->changed;
    bool ok = gif->EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, length, block)
              && gif->EGifPutImageDesc(gif->file, part.column, part.row, part.width, part.height,
                                       false, &(ColorMapObject){1 << bits, bits, false, colors});
    size_t stripe = 0;
    for (int row = part.row; ok && row < rect_bottom(part); row++) {
        while (frame->bottoms.items[stripe] <= row)
            stripe++;
        uint8_t *indexes = stripe_at(frame, stripe, gif->file->SWidth);
        ok = gif->EGifPutLine(gif->file, indexes + part.column, part.width);
    }
    return ok;
}

static double frame_time(const encoder *encoder)
{
    return encoder->settings.frame_time > 0 ? encoder->settings.frame_time : DEFAULT_FRAME_TIME;
}

/* giflib fails only when a write or an allocation does. */
static bool check_written(const encoder *encoder, bool written, mondrian_error *error)
{
    return sink_check(&encoder->out, error) && (written || fail_memory(error));
}

static int pass_on(GifFileType *file, const GifByteType *data, int length)
{
    const gif_writer *gif = file->UserData;
    return gif->out && sink_write(gif->out, data, (size_t)length) ? length : 0;
}

static bool begin(encoder *encoder, const scene *first, mondrian_error *error)
{
    static const char application[] = "NETSCAPE2.0";
    static const uint8_t loop_forever[] = {1, 0, 0};
    gif_writer *lib = encoder->state;
    const wanted_function wanted[] = {GIF_FUNCTIONS(WANT_FUNCTION)};
    if (!load_functions(GIF_LIBRARY, "a GIF", wanted, COUNT_OF(wanted), error))
        return false;
    lib->out = &encoder->out;
    lib->transparent = first->transparent;
    GifFileType *file = lib->file = lib->EGifOpen(lib, pass_on, NULL);
    if (!file)
        return fail_memory(error);
    lib->EGifSetGifVersion(file, true);
    bool ok = lib->EGifPutScreenDesc(file, raster_width(first), raster_height(first), 8, 0, NULL)
              && lib->EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE)
              && lib->EGifPutExtensionBlock(file, sizeof application - 1, application)
              && lib->EGifPutExtensionBlock(file, sizeof loop_forever, loop_forever)
              && lib->EGifPutExtensionTrailer(file);
    return check_written(encoder, ok, error);
}

static bool add_frame(encoder *encoder, const scene *scene, mondrian_error *error)
{
    gif_writer *gif = encoder->state;
    rect whole = {0, 0, gif->file->SHeight, gif->file->SWidth};
    if (raster_width(scene) != whole.width || raster_height(scene) != whole.height)
        return fail_misuse(error,
                           "a GIF's frames must have one size; give one such as --size %dx%d",
                           whole.width, whole.height);
    gif_frame next = {.changed = whole};
    bool ok = draw_frame(scene, &next, error)
              && check_written(
                  encoder, encoder->pages == 0 || write_waiting(gif, frame_time(encoder)), error);
    if (ok && encoder->pages > 0 && !gif->transparent)
        next.changed = find_change(&gif->waiting, &next, whole.width);
    frame_release(ok ? &gif->waiting : &next);
    if (ok)
        gif->waiting = next;
    return ok;
}

static bool end(encoder *encoder, mondrian_error *error)
{
    gif_writer *gif = encoder->state;
    bool written = write_waiting(gif, fmax(LEAST_REST, REST_IN_FRAMES * frame_time(encoder)));
    if (written && encoder->settings.stamp) {
        char comment[64];
        int length =
            snprintf(comment, sizeof comment, STAMP_PREFIX "%.32s", encoder->settings.stamp);
        written = gif->EGifPutExtension(gif->file, COMMENT_EXT_FUNC_CODE, length, comment);
    }
    gif->EGifCloseFile(gif->file, NULL);
    gif->file = NULL;
    return check_written(encoder, written, error);
}

static void release(void *state)
{
    gif_writer *gif = state;
    gif->out = NULL;
    if (gif->file)
        gif->EGifCloseFile(gif->file, NULL);
    frame_release(&gif->waiting);
}

const output gif_output = {sizeof(gif_writer), begin, add_frame, end, release};
