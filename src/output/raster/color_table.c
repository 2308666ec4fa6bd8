#include "output/raster/color_table.h"

#include "base/geometry.h"

enum {
    FAITHFUL_STEPS = 42, /* between black and white, the error is then at most 4 in 255 */
    MOST_STEPS = 64,
    MOST_RAMPS = 120,
    SLOTS_FOR_TEXT = 1 << 13 /* so many more than its shades that the first slot is the right one */
};

/* The colors along the edge of a smooth shape. */
typedef struct ramp {
    pixel ground;
    pixel ink;
} ramp;

typedef struct ramp_list {
    ramp items[MOST_RAMPS];
    int count;
} ramp_list;

static int channel(pixel color, int index)
{
    return (int)(color >> 8 * index & 0xFF);
}

/* A product of two bytes as pixman rounds it, so that these pixels are the ones that it draws. */
static pixel scaled(pixel color, int by)
{
    pixel result = 0;
    for (int i = 0; i < 4; i++) {
        unsigned product = (unsigned)(channel(color, i) * by) + 128;
        result |= (product + (product >> 8)) >> 8 << 8 * i;
    }
    return result;
}

static pixel blend(ramp edge, int coverage)
{
    return scaled(edge.ink, coverage) + scaled(edge.ground, 255 - coverage);
}

static int contrast(ramp edge)
{
    int most = 0;
    for (int i = 0; i < 4; i++)
        most = max_int(most, abs(channel(edge.ink, i) - channel(edge.ground, i)));
    return most;
}

static uint8_t nearest(const color_table *table, pixel color)
{
    int best = 0;
    int least = INT32_MAX;
    for (int i = 0; i < table->count; i++) {
        int distance = 0;
        for (int j = 0; j < 4; j++) {
            int gap = channel(color, j) - channel(table->colors[i], j);
            distance += gap * gap;
        }
        best = distance < least ? i : best;
        least = min_int(least, distance);
    }
    return (uint8_t)best;
}

/* The place of a pixel's index, and whether it is still to be filled in. */
static uint8_t *entry_for(color_table *table, pixel color, bool *is_new)
{
    uint32_t number = number_of(&table->seen, color);
    *is_new = number == table->indexes.count;
    table->seen.failed |= *is_new && !ARRAY_PUSH(&table->indexes, 0);
    *is_new &= !table->seen.failed;
    return table->seen.failed ? &table->no_index : &table->indexes.items[number];
}

uint8_t index_new_color(color_table *table, pixel color)
{
    bool is_new;
    uint8_t *entry = entry_for(table, color, &is_new);
    if (is_new)
        *entry = nearest(table, color);
    return *entry;
}

static uint8_t add_color(color_table *table, pixel color)
{
    bool is_new;
    uint8_t *entry = entry_for(table, color, &is_new);
    if (is_new && table->count < MOST_INDEXED) {
        *entry = (uint8_t)table->count;
        table->colors[table->count++] = color;
    } else if (is_new) {
        *entry = nearest(table, color);
        table->faithful = false;
    }
    return *entry;
}

static void note_ramp(color_table *table, ramp_list *ramps, ramp edge)
{
    for (int i = 0; i < ramps->count; i++)
        if (ramps->items[i].ground == edge.ground && ramps->items[i].ink == edge.ink)
            return;
    table->faithful &= ramps->count < MOST_RAMPS;
    if (ramps->count < MOST_RAMPS)
        ramps->items[ramps->count++] = edge;
}

static void find_ramps(const scene *scene, color_table *table, ramp_list *ramps)
{
    int grounds = table->count;
    for (size_t i = 0; i < scene->items.count; i++) {
        const scene_item *item = &scene->items.items[i];
        pixel ink = opaque(ink_rgb(item->ink));
        if (item->shape == SHAPE_FILL)
            continue;
        if (item->has_ground)
            note_ramp(table, ramps, (ramp){opaque(item->ground), ink});
        table->faithful &= item->has_ground;
        for (int ground = 0; !item->has_ground && ground < min_int(grounds, MOST_RAMPS); ground++)
            note_ramp(table, ramps, (ramp){table->colors[ground], ink});
    }
}

/* A faint ramp needs fewer steps than one from black to white. */
static int steps_of(ramp edge, int full_steps)
{
    int span = contrast(edge);
    return max_int(1,
                   min_int(span, max_int(min_int(8, full_steps), (full_steps * span + 254) / 255)));
}

static int choose_steps(const color_table *table, const ramp_list *ramps)
{
    for (int steps = MOST_STEPS;; steps--) {
        int needed = table->count;
        for (int i = 0; i < ramps->count; i++)
            needed += steps_of(ramps->items[i], steps) - 1;
        if (needed <= MOST_INDEXED || steps == 1)
            return steps;
    }
}

static void add_steps(color_table *table, ramp edge, int steps, uint8_t *indexes)
{
    for (int step = 0; step <= steps; step++)
        indexes[step] = add_color(table, blend(edge, (step * 255 + steps / 2) / steps));
}

/* Telling each coverage its step spares the search for the nearest color. */
static void add_coverages(color_table *table, ramp edge, int steps, const uint8_t *indexes)
{
    for (int coverage = 1; coverage < 255; coverage++) {
        bool is_new;
        uint8_t *entry = entry_for(table, blend(edge, coverage), &is_new);
        if (is_new)
            *entry = indexes[(coverage * steps + 127) / 255];
    }
}

void color_table_of(const scene *scene, bool only_faithful, color_table *out)
{
    *out = (color_table){.faithful = true};
    if (scene->texts.count > 0) {
        keyed *slots = allocate(SLOTS_FOR_TEXT, sizeof *slots);
        out->seen = (numbering){slots, slots ? SLOTS_FOR_TEXT : 0, 0, .failed = !slots};
    }
    if (scene->transparent)
        add_color(out, 0);
    for (size_t i = 0; i < scene->items.count && out->faithful; i++)
        add_color(out, opaque(ink_rgb(scene->items.items[i].ink)));
    ramp_list ramps = {.count = 0};
    find_ramps(scene, out, &ramps);
    int steps = choose_steps(out, &ramps);
    out->faithful &= steps >= FAITHFUL_STEPS;
    if (only_faithful && !out->faithful)
        out->count = ramps.count = 0;
    /* Ramps can share pixels, so all steps get their own colors first. */
    uint8_t indexes[MOST_RAMPS][MOST_STEPS + 1];
    for (int i = 0; i < ramps.count; i++)
        add_steps(out, ramps.items[i], steps_of(ramps.items[i], steps), indexes[i]);
    for (int i = 0; i < ramps.count; i++)
        add_coverages(out, ramps.items[i], steps_of(ramps.items[i], steps), indexes[i]);
}

void color_table_release(color_table *table)
{
    numbering_release(&table->seen);
    free(table->indexes.items);
}
