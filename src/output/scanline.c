#include "output/scanline.h"

#include <string.h>

/* The count, if the color is not listed. */
static int index_of(const pixel_format *format, rgb color)
{
    int index = 0;
    while (index < format->color_count && format->colors[index] != color)
        index++;
    return index;
}

/* Only fills have no smooth edges, and so no colors but their own. */
static bool list_colors(const scene *scene, pixel_format *format)
{
    for (size_t i = 0; i < scene->items.count; i++) {
        const scene_item *item = &scene->items.items[i];
        int index = index_of(format, item->color);
        if (item->shape != SHAPE_FILL || index == MOST_INDEXED)
            return false;
        if (index == format->color_count)
            format->colors[format->color_count++] = item->color;
    }
    return true;
}

pixel_format choose_pixel_format(const scene *scene)
{
    pixel_format format = {.color_count = 0};
    if (!list_colors(scene, &format))
        format.color_count = 0;
    format.bits = format.color_count == 0 ? 24 : format.color_count <= 16 ? 4 : 8;
    format.row_bytes = ((size_t)raster_width(scene) * (size_t)format.bits + 7) / 8;
    return format;
}

/* Runs come from left to right, so a half-filled byte is finished by the next. */
static void fill_nibbles(uint8_t *bytes, size_t start, size_t end, int index)
{
    if (start % 2 == 1)
        bytes[start++ / 2] |= (uint8_t)index;
    memset(bytes + start / 2, index * 0x11, (end - start) / 2);
    if (end % 2 == 1)
        bytes[end / 2] = (uint8_t)(index << 4);
}

static void fill_rgb(uint8_t *bytes, size_t length, rgb color)
{
    for (int channel = 0; channel < 3; channel++)
        bytes[channel] = rgb_channel(color, channel);
    for (size_t filled = 3; filled < length; filled *= 2)
        memcpy(bytes + filled, bytes, filled < length - filled ? filled : length - filled);
}

void pack_scanline(const pixel_format *format, const stripe *stripe, uint8_t *bytes)
{
    for (size_t i = 0; i < stripe->count;) {
        rgb color = stripe_color(stripe, i);
        size_t start = (size_t)stripe->edges[i];
        while (i < stripe->count && stripe_color(stripe, i) == color)
            i++;
        size_t end = (size_t)stripe->edges[i];
        if (format->bits == 4)
            fill_nibbles(bytes, start, end, index_of(format, color));
        else if (format->bits == 8)
            memset(bytes + start, index_of(format, color), end - start);
        else
            fill_rgb(bytes + 3 * start, 3 * (end - start), color);
    }
}
