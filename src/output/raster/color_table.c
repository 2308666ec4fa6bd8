#include "output/raster/color_table.h"

#include "base/geometry.h"
#include "output/type/type.h"

#include <string.h>

enum {
    FAITHFUL_STEPS = 42, /* between black and white, the error is then at most 4 in 255 */
    MOST_STEPS = 64
};

static pixel blend(ramp edge, int coverage)
{
    pixel mixed = 0;
    for (int i = 0; i < 4; i++) {
        int sum =
            pixel_byte(edge.ink, i) * coverage + pixel_byte(edge.ground, i) * (255 - coverage);
        mixed |= (pixel)((sum + 127) / 255) << 8 * i;
    }
    return mixed;
}

static int contrast(ramp edge)
{
    int most = 0;
    for (int i = 0; i < 4; i++)
        most = max_int(most, abs(pixel_byte(edge.ink, i) - pixel_byte(edge.ground, i)));
    return most;
}

/* The index of the nearest color, which is the color itself if it is `wanted` and there is room. */
static inline uint8_t index_of(color_table *table, pixel color, bool wanted)
{
    uint32_t known = table->seen.count > 0 ? hash_map_slot(&table->seen, color, 0)->value : 0;
    if (known > 0)
        return (uint8_t)(known - 1);
    bool added = wanted && table->count < MOST_INDEXED;
    table->faithful &= added || !wanted;
    if (added)
        table->colors[table->count++] = color;
    int index = added ? table->count - 1 : nearest_pixel(table->colors, table->count, color);
    return (uint8_t)hash_map_put(&table->seen, (hash){{color, 0}}, (uint32_t)index);
}

static int find_ramp(const color_table *table, ramp edge)
{
    int at = 0;
    while (at < table->ramp_count
           && (table->ramps[at].ground != edge.ground || table->ramps[at].ink != edge.ink))
        at++;
    return at;
}

static void note_ramp(color_table *table, ramp edge)
{
    int at = find_ramp(table, edge);
    table->faithful &= at < MOST_RAMPS;
    if (at == table->ramp_count && at < MOST_RAMPS)
        table->ramps[table->ramp_count++] = edge;
}

static void find_ramps(const scene *scene, color_table *table)
{
    int grounds = table->count;
    for (size_t i = 0; i < scene->items.count; i++) {
        const scene_item *item = &scene->items.items[i];
        pixel ink = opaque(ink_rgb(item->ink));
        if (item->shape == SHAPE_FILL)
            continue;
        if (item->has_ground)
            note_ramp(table, (ramp){opaque(item->ground), ink});
        table->faithful &= item->has_ground;
        for (int ground = 0; !item->has_ground && ground < min_int(grounds, MOST_RAMPS); ground++)
            note_ramp(table, (ramp){table->colors[ground], ink});
    }
}

/* A faint ramp needs fewer steps than one from black to white. */
static int steps_of(ramp edge, int full_steps)
{
    int span = contrast(edge);
    return max_int(1,
                   min_int(span, max_int(min_int(8, full_steps), (full_steps * span + 254) / 255)));
}

static int choose_steps(const color_table *table)
{
    for (int steps = MOST_STEPS;; steps--) {
        int needed = table->count;
        for (int i = 0; i < table->ramp_count; i++)
            needed += steps_of(table->ramps[i], steps) - 1;
        if (needed <= MOST_INDEXED || steps == 1)
            return steps;
    }
}

static void add_shades(color_table *table, ramp edge, int steps, uint8_t *shades)
{
    for (int step = 0, coverage = 0; step <= steps; step++) {
        uint8_t index = index_of(table, blend(edge, (step * 255 + steps / 2) / steps), true);
        for (; coverage < 256 && coverage * steps + 127 < (step + 1) * 255; coverage++)
            shades[coverage] = index;
    }
}

/* Colors of emoji, for a picture that must be indexed although they do not fit. */
static void add_samples(color_table *table, const shaped_text *shaped)
{
    const int side = 5;
    table->seen.failed |= !shaped;
    for (size_t i = 0; shaped && i < shaped->glyph_count; i++) {
        if (!shaped->glyphs[i].glyph->colored)
            continue;
        pixel *samples = glyph_pixels(shaped->glyphs[i].glyph, side);
        table->seen.failed |= !samples;
        for (int j = 0; samples && j < side * side && table->count < MOST_INDEXED / 2; j++)
            index_of(table, opaque(pixel_color(samples[j])), true);
        free(samples);
    }
}

void choose_colors(color_table *out, const scene *scene, bool only_faithful)
{
    out->faithful = true;
    if (scene->transparent)
        index_of(out, 0, true);
    for (size_t i = 0; i < scene->items.count && out->faithful; i++)
        index_of(out, opaque(ink_rgb(scene->items.items[i].ink)), true);
    find_ramps(scene, out);
    for (size_t i = 0; !only_faithful && !out->faithful && i < scene->texts.count; i++)
        add_samples(out, shape_scene_text(scene, &scene->texts.items[i]));
    int steps = choose_steps(out);
    out->faithful &= steps >= FAITHFUL_STEPS;
    if (only_faithful && !out->faithful)
        out->count = out->ramp_count = 0;
    for (int i = 0; i < out->ramp_count; i++)
        add_shades(out, out->ramps[i], steps_of(out->ramps[i], steps), out->shades[i]);
}

const uint8_t *shades_of(const color_table *table, const scene_item *item)
{
    return table
        ->shades[find_ramp(table, (ramp){opaque(item->ground), opaque(ink_rgb(item->ink))})];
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
        while (i < stripe->count && stripe->pixels[i] == color)
            i++;
        size_t end = (size_t)stripe->edges[i];
        if (bits == 4)
            fill_nibbles(bytes, start, end, index_of(table, color, false));
        else if (bits == 8 && end - start == 1)
            bytes[start] = index_of(table, color, false);
        else if (bits == 8)
            memset(bytes + start, index_of(table, color, false), end - start);
        else
            fill_channels(bytes + start * (size_t)bits / 8, end - start, (size_t)bits / 8, color);
    }
}
