#include "output/raster/scanline.h"

#include "output/raster/runs.h"

enum {
    GROUP = 8 /* of pixels that are looked up after one that changed, which is faster than asking */
};

/* Runs come from left to right, so a half-filled byte is finished by the next. */
static void fill_nibbles(uint8_t *bytes, size_t start, size_t end, int index)
{
    if (start % 2 == 1)
        bytes[start++ / 2] |= (uint8_t)index;
    memset(bytes + start / 2, index * 0x11, (end - start) / 2);
    if (end % 2 == 1)
        bytes[end / 2] = (uint8_t)(index << 4);
}

static void fill_channels(uint8_t *bytes, size_t count, size_t channels, pixel color)
{
    rgb plain = color == opaque(color) ? color : pixel_color(color);
    for (int channel = 0; channel < 3; channel++)
        bytes[channel] = rgb_channel(plain, channel);
    if (channels == 4)
        bytes[3] = (uint8_t)(color >> 24);
    size_t length = count * channels;
    for (size_t filled = channels; filled < length; filled *= 2)
        memcpy(bytes + filled, bytes, filled < length - filled ? filled : length - filled);
}

void pack_scanline(const stripe *stripe, int bits, color_table *table, uint8_t *bytes)
{
    for (size_t i = 0; i < stripe->count;) {
        pixel color = stripe->pixels[i];
        size_t start = (size_t)stripe->edges[i];
        i++;
        i += run_length(stripe->pixels + i, (stripe->count - i) * sizeof color, sizeof color)
             / sizeof color;
        size_t end = (size_t)stripe->edges[i];
        if (bits == 4)
            fill_nibbles(bytes, start, end, color_index(table, color));
        else if (bits == 8)
            memset(bytes + start, color_index(table, color), end - start);
        else
            fill_channels(bytes + start * (size_t)bits / 8, end - start, (size_t)bits / 8, color);
    }
}

void update_scanline(const stripe *stripe, int bits, color_table *table, uint8_t *restrict bytes)
{
    if (bits != 8 || !stripe->follows) {
        pack_scanline(stripe, bits, table, bytes);
        return;
    }
    const pixel *pixels = stripe->pixels;
    const int *edges = stripe->edges;
    size_t count = stripe->count;
    for (size_t at = 0; at < count;) {
        at += run_length(pixels + at, (count - at) * sizeof(pixel), count * sizeof(pixel))
              / sizeof(pixel);
        for (size_t end = at + GROUP < count ? at + GROUP : count; at < end; at++) {
            uint8_t index = color_index(table, pixels[at]);
            if (edges[at + 1] - edges[at] == 1)
                bytes[edges[at]] = index;
            else
                memset(bytes + edges[at], index, (size_t)(edges[at + 1] - edges[at]));
        }
    }
}
