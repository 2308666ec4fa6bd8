#include "output/raster/lettering.h"

#include "output/type/fonts.h"

#include <string.h>

typedef struct letter {
    rect area;
    cairo_surface_t *mask;
    const uint8_t *coverage;
    int stride;
    const uint8_t *shades;
} letter;

static int compare_tops(const void *a, const void *b)
{
    return ((const letter *)a)->area.row - ((const letter *)b)->area.row;
}

static bool add_letters(const scene *scene, const scene_item *item, const uint8_t *shades,
                        lettering *out)
{
    const scene_text *text = item_text(scene, item);
    const shaped_text *shaped = shape_scene_text(scene, text);
    for (size_t i = 0; shaped && i < shaped->glyph_count; i++) {
        letter next = {.shades = shades};
        next.mask = find_sprite(text, &shaped->glyphs[i], &next.area);
        next.coverage = cairo_image_surface_get_data(next.mask);
        next.stride = cairo_image_surface_get_stride(next.mask);
        if (!next.coverage || !ARRAY_PUSH(&out->letters, next))
            return false;
        cairo_surface_reference(next.mask);
    }
    return shaped != NULL;
}

bool take_lettering(const scene *scene, const color_table *table, lettering *out)
{
    out->taken = allocate(scene->items.count, sizeof(bool));
    if (!out->taken)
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
        out->taken[i] = item->shape == SHAPE_TEXT && item->has_ground
                        && !boxes_overlap(above, bounds)
                        && item_text(scene, item)->style.size <= LARGEST_SPRITE;
        if (out->taken[i] && !add_letters(scene, item, shades_of(table, item), out))
            return false;
    }
    if (out->letters.count > 0)
        qsort(out->letters.items, out->letters.count, sizeof(letter), compare_tops);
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

int letter_row(lettering *words, int y, int width, uint8_t *row, uint8_t *scratch)
{
    const letter *letters = words->letters.items;
    size_t count = words->letters.count;
    while (words->first < count && rect_bottom(letters[words->first].area) <= y)
        words->first++;
    if (words->first == count || letters[words->first].area.row > y)
        return words->first == count ? INT32_MAX : letters[words->first].area.row - y;
    memset(scratch, 0, (size_t)width);
    for (size_t i = words->first; i < count && letters[i].area.row <= y; i++)
        if (y < rect_bottom(letters[i].area))
            write_letter(&letters[i], y, width, row, scratch);
    return 1;
}

void lettering_release(lettering *words)
{
    for (size_t i = 0; i < words->letters.count; i++)
        cairo_surface_destroy(words->letters.items[i].mask);
    free(words->letters.items);
    free(words->taken);
}
