/* Each character shows two pixels, one above the other. */
#include "output/output.h"

#include "output/raster/raster.h"

static const int FOREGROUND = 38;
static const int BACKGROUND = 48;

static void set_color(buffer *out, int layer, rgb color, int bits)
{
    if (bits == 24) {
        buffer_printf(out, "\033[%d;2;%d;%d;%dm", layer, rgb_channel(color, 0),
                      rgb_channel(color, 1), rgb_channel(color, 2));
        return;
    }
    /* xterm's colors from 16 on are a cube of 6 × 6 × 6, and then 24 grays. Users set the rest. */
    static const rgb levels[] = {0, 95, 135, 175, 215, 255};
    rgb fixed[240];
    for (rgb i = 0; i < COUNT_OF(fixed); i++)
        fixed[i] = i < 216 ? levels[i / 36] << 16 | levels[i / 6 % 6] << 8 | levels[i % 6]
                           : (8 + 10 * (i - 216)) * 0x010101;
    buffer_printf(out, "\033[%d;5;%dm", layer, 16 + nearest_pixel(fixed, COUNT_OF(fixed), color));
}

/* Without color only the lines show, whose `ink` is that of the frame. */
static void append_line(buffer *out, const rgb *upper, const rgb *lower, size_t width, int bits,
                        rgb ink)
{
    static const char *const blocks[2][2] = {{" ", "▄"}, {"▀", "█"}};
    for (size_t i = 0; i < width; i++) {
        if (bits > 0 && (i == 0 || upper[i] != upper[i - 1]))
            set_color(out, FOREGROUND, upper[i], bits);
        if (bits > 0 && lower && (i == 0 || lower[i] != lower[i - 1]))
            set_color(out, BACKGROUND, lower[i], bits);
        /* A space shows no hairline where the terminal's blocks fall short of the cell. */
        buffer_append_text(out, bits > 0 ? blocks[!lower || lower[i] != upper[i]][0]
                                         : blocks[upper[i] == ink][lower && lower[i] == ink]);
    }
    buffer_append_text(out, bits > 0 ? "\033[0m\n" : "\n");
}

bool write_terminal(const scene *scene, int color_bits, sink *out, mondrian_error *error)
{
    size_t height = (size_t)raster_height(scene);
    size_t width = (size_t)raster_width(scene);
    rgb *pixels = allocate(width * height, sizeof(rgb));
    raster drawn;
    raster_open(&drawn, scene, NULL);
    size_t filled = 0;
    for (stripe next; pixels && raster_next(&drawn, &next);)
        for (int row = 0; row < next.height; row++)
            for (size_t i = 0; i < next.count; i++)
                for (int column = next.edges[i]; column < next.edges[i + 1]; column++)
                    pixels[filled++] = next.pixels[i] & RGB_WHITE;
    bool ok = raster_close(&drawn, error) && (pixels || fail_memory(error));
    buffer text = {0};
    for (size_t row = 0; ok && row < height; row += 2) {
        const rgb *upper = pixels + row * width;
        append_line(&text, upper, row + 1 < height ? upper + width : NULL, width, color_bits,
                    *pixels);
    }
    ok = ok && sink_deliver(out, &text, error);
    buffer_release(&text);
    free(pixels);
    return ok;
}
