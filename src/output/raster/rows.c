/* The colors of an indexed picture are known before it is drawn: those of the fills, and for each
 * smooth shape some steps between its ink and its ground. So the words on top can be written
 * straight into the rows. Drawing them and looking their colors up would take most of the time. */
#include "output/raster/raster.h"

#include "base/hash.h"
#include "output/type/fonts.h"

enum {
    MOST_RAMPS = 120,
    FAITHFUL_STEPS = 42, /* between black and white, the error is then at most 4 in 255 */
    MOST_STEPS = 64
};

/* The colors along the edge of a smooth shape. */
typedef struct ramp {
    pixel ground;
    pixel ink;
    uint8_t shades[256]; /* the index for each coverage */
} ramp;

typedef struct letter {
    rect area;
    cairo_surface_t *mask;
    const uint8_t *coverage;
    int stride;
    const uint8_t *shades;
} letter;

typedef struct packer {
    row_reader rows; /* the part that callers see */
    raster raster;
    int y;
    int stripe_end;
    hash_map indexes;      /* of the pixels that were seen */
    bool faithful;         /* the eye cannot tell the table from all the colors */
    ARRAY(letter) letters; /* by their tops */
    size_t first_letter;   /* that may reach the next row */
    bool *lettered;        /* of each item, whether it is among those */
    int ramp_count;
    ramp ramps[MOST_RAMPS];
    uint8_t room[]; /* for a row, its stripe without letters, and their coverage */
} packer;

/* The index of the nearest color, which is the color itself if it is `wanted` and there is room. */
static inline uint8_t index_of(packer *job, pixel color, bool wanted)
{
    uint32_t known = job->indexes.count > 0 ? hash_map_slot(&job->indexes, color, 0)->value : 0;
    if (known > 0)
        return (uint8_t)(known - 1);
    color_table *table = &job->rows.table;
    bool added = wanted && table->count < MOST_INDEXED;
    job->faithful &= added || !wanted;
    if (added)
        table->colors[table->count++] = color;
    int index = added ? table->count - 1 : nearest_pixel(table->colors, table->count, color);
    return (uint8_t)hash_map_put(&job->indexes, (hash){{color, 0}}, (uint32_t)index);
}

/* Finds or adds a ramp. NULL when there are too many. */
static ramp *ramp_of(packer *job, pixel ground, const scene_item *item)
{
    pixel ink = opaque(ink_rgb(item->ink));
    ramp *at = job->ramps;
    for (; at < job->ramps + job->ramp_count; at++)
        if (at->ground == ground && at->ink == ink)
            return at;
    if (job->ramp_count == MOST_RAMPS)
        return NULL;
    job->ramps[job->ramp_count++] = (ramp){ground, ink, {0}};
    return at;
}

/* A faint ramp needs fewer steps than one from black to white. */
static int steps_of(const ramp *edge, int full_steps)
{
    int span = 1;
    for (int i = 0; i < 4; i++)
        span = max_int(span, abs(pixel_byte(edge->ink, i) - pixel_byte(edge->ground, i)));
    return min_int(span, max_int(min_int(8, full_steps), (full_steps * span + 254) / 255));
}

static int choose_steps(const packer *job)
{
    for (int steps = MOST_STEPS;; steps--) {
        int needed = job->rows.table.count;
        for (int i = 0; i < job->ramp_count; i++)
            needed += steps_of(&job->ramps[i], steps) - 1;
        if (needed <= MOST_INDEXED || steps == 1)
            return steps;
    }
}

static void add_shades(packer *job, ramp *edge, int steps)
{
    for (int step = 0, coverage = 0; step <= steps; step++) {
        int share = (step * 255 + steps / 2) / steps;
        pixel mixed = 0;
        for (int i = 0; i < 4; i++) {
            int sum =
                pixel_byte(edge->ink, i) * share + pixel_byte(edge->ground, i) * (255 - share);
            mixed |= (pixel)((sum + 127) / 255) << 8 * i;
        }
        uint8_t index = index_of(job, mixed, true);
        for (; coverage < 256 && coverage * steps + 127 < (step + 1) * 255; coverage++)
            edge->shades[coverage] = index;
    }
}

/* Colors of emoji, for a picture that must be indexed although they do not fit. */
static void add_samples(packer *job, const shaped_text *shaped)
{
    const int side = 5;
    job->indexes.failed |= !shaped;
    for (size_t i = 0; shaped && i < shaped->glyph_count; i++) {
        if (!shaped->glyphs[i].glyph->colored)
            continue;
        pixel *samples = glyph_pixels(shaped->glyphs[i].glyph, side);
        job->indexes.failed |= !samples;
        for (int j = 0; samples && j < side * side && job->rows.table.count < MOST_INDEXED / 2; j++)
            index_of(job, opaque(pixel_color(samples[j])), true);
        free(samples);
    }
}

/* With `only_faithful`, a table that would not be so is left without colors. */
static void choose_colors(packer *job, const scene *scene, bool only_faithful)
{
    color_table *table = &job->rows.table;
    const scene_item *items = scene->items.items;
    job->faithful = true;
    if (scene->transparent)
        index_of(job, 0, true);
    for (size_t i = 0; i < scene->items.count && job->faithful; i++)
        index_of(job, opaque(ink_rgb(items[i].ink)), true);
    for (size_t i = 0; i < scene->items.count; i++) {
        if (items[i].shape == SHAPE_FILL)
            continue;
        job->faithful &= items[i].has_ground && ramp_of(job, opaque(items[i].ground), &items[i]);
        for (int j = 0; !items[i].has_ground && j < min_int(table->count, MOST_RAMPS); j++)
            ramp_of(job, table->colors[j], &items[i]);
    }
    for (size_t i = 0; !only_faithful && !job->faithful && i < scene->texts.count; i++)
        add_samples(job, shape_scene_text(scene, &scene->texts.items[i]));
    int steps = choose_steps(job);
    job->faithful &= steps >= FAITHFUL_STEPS;
    if (only_faithful && !job->faithful)
        table->count = job->ramp_count = 0;
    for (int i = 0; i < job->ramp_count; i++)
        add_shades(job, &job->ramps[i], steps_of(&job->ramps[i], steps));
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

static void pack_stripe(packer *job, const stripe *stripe, uint8_t *bytes)
{
    int bits = job->rows.bits;
    for (size_t i = 0; i < stripe->count;) {
        pixel color = stripe->pixels[i];
        size_t start = (size_t)stripe->edges[i];
        while (i < stripe->count && stripe->pixels[i] == color)
            i++;
        size_t end = (size_t)stripe->edges[i];
        if (bits == 4)
            fill_nibbles(bytes, start, end, index_of(job, color, false));
        else if (bits == 8 && end - start == 1)
            bytes[start] = index_of(job, color, false);
        else if (bits == 8)
            memset(bytes + start, index_of(job, color, false), end - start);
        else
            fill_channels(bytes + start * (size_t)bits / 8, end - start, (size_t)bits / 8, color);
    }
}

static int compare_tops(const void *a, const void *b)
{
    return ((const letter *)a)->area.row - ((const letter *)b)->area.row;
}

static bool add_letters(packer *job, const scene *scene, const scene_item *item)
{
    const scene_text *text = item_text(scene, item);
    const shaped_text *shaped = shape_scene_text(scene, text);
    for (size_t i = 0; shaped && i < shaped->glyph_count; i++) {
        sprite found = find_sprite(text, &shaped->glyphs[i]);
        letter next = {found.area, found.mask, cairo_image_surface_get_data(found.mask),
                       cairo_image_surface_get_stride(found.mask),
                       ramp_of(job, opaque(item->ground), item)->shades};
        if (!next.coverage || !ARRAY_PUSH(&job->letters, next))
            return false;
        cairo_surface_reference(next.mask);
    }
    return shaped != NULL;
}

/* Takes the small words that lie on a known ground and under nothing. */
static bool take_letters(packer *job, const scene *scene)
{
    job->lettered = allocate(scene->items.count, sizeof(bool));
    if (!job->lettered)
        return false;
    box above = {0}; /* the shapes that follow, up to the next board, which lies elsewhere */
    size_t board = scene->grids.count;
    for (size_t i = scene->items.count, texts = scene->texts.count; texts > 0 && i-- > 0;) {
        const scene_item *item = &scene->items.items[i];
        for (; board > 1 && scene->grids.items[board - 1].first_item > i; board--)
            above = (box){0};
        box bounds = pixel_bounds(scene, item);
        texts -= item->shape == SHAPE_TEXT;
        if (item->shape != SHAPE_TEXT)
            above = above.width > 0 ? box_union(above, bounds) : bounds;
        job->lettered[i] = item->shape == SHAPE_TEXT && item->has_ground
                           && !boxes_overlap(above, bounds)
                           && item_text(scene, item)->style.size <= LARGEST_SPRITE;
        if (job->lettered[i] && !add_letters(job, scene, item))
            return false;
    }
    if (job->letters.count > 0)
        qsort(job->letters.items, job->letters.count, sizeof(letter), compare_tops);
    return true;
}

/* Letters may overlap, so `covered` sums them up. */
static void write_letter(const letter *shape, int y, int width, uint8_t *restrict row,
                         uint8_t *restrict covered)
{
    int left = max_int(shape->area.column, 0);
    int right = min_int(rect_right(shape->area), width);
    const uint8_t *coverage = shape->coverage + (ptrdiff_t)(y - shape->area.row) * shape->stride;
    const uint8_t *shades = shape->shades;
    for (int x = left; x < right; x++) {
        unsigned more = coverage[x - shape->area.column];
        unsigned sum = covered[x] + more - (covered[x] * more + 255) / 256;
        uint8_t choices[] = {row[x], shades[sum]}; /* a branch would be mispredicted */
        covered[x] = (uint8_t)sum;
        row[x] = choices[sum > 0];
    }
}

/* Returns how many rows from this one on are lettered alike. */
static int write_letters(packer *job, size_t length)
{
    const letter *letters = job->letters.items;
    size_t count = job->letters.count;
    size_t i = job->first_letter;
    int y = job->y;
    while (i < count && rect_bottom(letters[i].area) <= y)
        job->first_letter = ++i;
    if (i == count || letters[i].area.row > y)
        return i == count ? INT32_MAX : letters[i].area.row - y;
    uint8_t *covered = memset(job->room + 2 * length, 0, length);
    for (; i < count && letters[i].area.row <= y; i++)
        if (y < rect_bottom(letters[i].area))
            write_letter(&letters[i], y, (int)length, job->room, covered);
    return 1;
}

row_reader *rows_open(const scene *scene, bool as_bytes)
{
    size_t width = (size_t)raster_width(scene);
    packer *job = allocate(1, sizeof *job + 3 * sizeof(pixel) * width);
    if (!job)
        return NULL;
    row_reader *rows = &job->rows;
    choose_colors(job, scene, !as_bytes);
    int colors = rows->table.count;
    rows->bits = colors > 16 || as_bytes ? 8 : colors > 0 ? 4 : scene->transparent ? 32 : 24;
    rows->length = (width * (size_t)rows->bits + 7) / 8;
    rows->bytes = job->room;
    bool lettered = rows->bits == 8 && job->faithful && scene->texts.count > 0;
    if (!lettered || take_letters(job, scene))
        raster_open(&job->raster, scene, job->lettered);
    return rows;
}

bool rows_next(row_reader *rows)
{
    packer *job = (packer *)rows;
    uint8_t *plain = job->room + rows->length;
    job->y += rows->repeats;
    if (job->y == job->stripe_end) {
        stripe next;
        if (!raster_next(&job->raster, &next))
            return false;
        pack_stripe(job, &next, plain);
        job->stripe_end += next.height;
    }
    memcpy(rows->bytes, plain, rows->length);
    rows->repeats = min_int(write_letters(job, rows->length), job->stripe_end - job->y);
    return true;
}

bool rows_close(row_reader *rows, mondrian_error *error)
{
    packer *job = (packer *)rows;
    bool ok = raster_close(&job->raster, error) && (!job->indexes.failed || fail_memory(error));
    for (size_t i = 0; i < job->letters.count; i++)
        cairo_surface_destroy(job->letters.items[i].mask);
    free(job->letters.items);
    free(job->lettered);
    hash_map_release(&job->indexes);
    free(job);
    return ok;
}
