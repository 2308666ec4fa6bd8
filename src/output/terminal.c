/* Each character shows two pixels, one above the other. */
#include "output/output.h"

#include "output/raster/raster.h"

typedef struct screen {
    size_t width;
    rgb *pixels;
    size_t filled;
} screen;

static bool receive_stripe(void *closure, const stripe *stripe)
{
    screen *shown = closure;
    for (int row = 0; row < stripe->height; row++)
        for (size_t i = 0; i < stripe->count; i++)
            for (int column = stripe->edges[i]; column < stripe->edges[i + 1]; column++)
                shown->pixels[shown->filled++] = stripe->pixels[i] & RGB_WHITE;
    return true;
}

static int distance(rgb a, rgb b)
{
    int sum = 0;
    for (int i = 0; i < 3; i++)
        sum += (rgb_channel(a, i) - rgb_channel(b, i)) * (rgb_channel(a, i) - rgb_channel(b, i));
    return sum;
}

/* xterm's colors from 16 on are a cube of 6 × 6 × 6, and then 24 grays. Users set those before. */
static rgb xterm_color(int index)
{
    static const rgb levels[] = {0, 95, 135, 175, 215, 255};
    int at = index - 16;
    return at < 216 ? levels[at / 36] << 16 | levels[at / 6 % 6] << 8 | levels[at % 6]
                    : (rgb)(8 + 10 * (at - 216)) * 0x010101;
}

static void set_color(buffer *out, int layer, rgb color, int bits)
{
    if (bits == 24) {
        buffer_printf(out, "\033[%d;2;%d;%d;%dm", layer, rgb_channel(color, 0),
                      rgb_channel(color, 1), rgb_channel(color, 2));
        return;
    }
    int best = 16;
    for (int index = best + 1; index < 256; index++)
        if (distance(xterm_color(index), color) < distance(xterm_color(best), color))
            best = index;
    buffer_printf(out, "\033[%d;5;%dm", layer, best);
}

static void append_colored_line(const rgb *upper, const rgb *lower, size_t width, int bits,
                                buffer *out)
{
    const int foreground = 38;
    const int background = 48;
    for (size_t i = 0; i < width; i++) {
        if (i == 0 || upper[i] != upper[i - 1])
            set_color(out, foreground, upper[i], bits);
        if (lower && (i == 0 || lower[i] != lower[i - 1]))
            set_color(out, background, lower[i], bits);
        /* A space shows no hairline where the terminal's blocks fall short of the cell. */
        buffer_append_text(out, lower && lower[i] == upper[i] ? " " : "▀");
    }
    buffer_append_text(out, "\033[0m");
}

/* Without color, only the lines show. */
static void append_plain_line(const rgb *upper, const rgb *lower, size_t width, rgb ink,
                              buffer *out)
{
    static const char *const blocks[2][2] = {{" ", "▄"}, {"▀", "█"}};
    for (size_t i = 0; i < width; i++)
        buffer_append_text(out, blocks[upper[i] == ink][lower && lower[i] == ink]);
}

bool write_terminal(const scene *scene, int color_bits, sink *out, mondrian_error *error)
{
    size_t height = (size_t)raster_height(scene);
    screen shown = {.width = (size_t)raster_width(scene)};
    shown.pixels = allocate(shown.width * height, sizeof(rgb));
    bool ok =
        shown.pixels ? rasterize(scene, NULL, receive_stripe, &shown, error) : fail_memory(error);
    /* The corner is part of the frame. */
    rgb ink = ok ? shown.pixels[0] : 0;
    buffer text = {0};
    for (size_t row = 0; ok && row < height; row += 2) {
        const rgb *upper = shown.pixels + row * shown.width;
        const rgb *lower = row + 1 < height ? upper + shown.width : NULL;
        if (color_bits > 0)
            append_colored_line(upper, lower, shown.width, color_bits, &text);
        else
            append_plain_line(upper, lower, shown.width, ink, &text);
        buffer_append_text(&text, "\n");
    }
    ok = ok && sink_deliver(out, &text, error);
    buffer_release(&text);
    free(shown.pixels);
    return ok;
}
