/* The words on top of an indexed picture are written straight into its rows. Drawing them in colors
 * and looking those up again would take most of a labeled picture's time. */
#include "output/raster/rows.h"

#include "output/type/fonts.h"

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

static bool add_letters(row_reader *out, const scene *scene, const scene_item *item)
{
    const scene_text *text = item_text(scene, item);
    const shaped_text *shaped = shape_scene_text(scene, text);
    for (size_t i = 0; shaped && i < shaped->glyph_count; i++) {
        letter next = {.shades = shades_of(&out->table, item)};
        next.mask = find_sprite(text, &shaped->glyphs[i], &next.area);
        next.coverage = cairo_image_surface_get_data(next.mask);
        next.stride = cairo_image_surface_get_stride(next.mask);
        if (!next.coverage || !ARRAY_PUSH(&out->letters, next))
            return false;
        cairo_surface_reference(next.mask);
    }
    return shaped != NULL;
}

/* Takes the small words that lie on a known ground and under nothing. */
static bool take_letters(row_reader *out, const scene *scene)
{
    out->lettered = allocate(scene->items.count, sizeof(bool));
    if (!out->lettered)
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
        out->lettered[i] = item->shape == SHAPE_TEXT && item->has_ground
                           && !boxes_overlap(above, bounds)
                           && item_text(scene, item)->style.size <= LARGEST_SPRITE;
        if (out->lettered[i] && !add_letters(out, scene, item))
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

/* Returns how many rows from this one on are lettered alike. */
static int write_letters(row_reader *rows, uint8_t *scratch)
{
    const letter *letters = rows->letters.items;
    size_t count = rows->letters.count;
    size_t i = rows->first_letter;
    int y = rows->y;
    while (i < count && rect_bottom(letters[i].area) <= y)
        rows->first_letter = ++i;
    if (i == count || letters[i].area.row > y)
        return i == count ? INT32_MAX : letters[i].area.row - y;
    memset(scratch, 0, rows->length);
    for (; i < count && letters[i].area.row <= y; i++)
        if (y < rect_bottom(letters[i].area))
            write_letter(&letters[i], y, (int)rows->length, rows->bytes, scratch);
    return 1;
}

void rows_open(row_reader *rows, const scene *scene, bool as_bytes)
{
    choose_colors(&rows->table, scene, !as_bytes);
    int colors = rows->table.count;
    rows->bits = colors > 16 || as_bytes ? 8 : colors > 0 ? 4 : scene->transparent ? 32 : 24;
    rows->length = ((size_t)raster_width(scene) * (size_t)rows->bits + 7) / 8;
    rows->bytes = allocate(3, rows->length);
    bool lettered = rows->bits == 8 && rows->table.faithful && scene->texts.count > 0;
    if (rows->bytes && (!lettered || take_letters(rows, scene)))
        rows->raster = raster_open(scene, rows->lettered);
}

bool rows_next(row_reader *rows)
{
    rows->y += rows->repeats;
    stripe next;
    if (rows->y == rows->stripe_end) {
        if (!raster_next(rows->raster, &next))
            return false;
        pack_scanline(&next, rows->bits, &rows->table, rows->bytes + rows->length);
        rows->stripe_end += next.height;
    }
    /* After the row come its stripe without letters, and room for their coverage. */
    memcpy(rows->bytes, rows->bytes + rows->length, rows->length);
    int alike = write_letters(rows, rows->bytes + 2 * rows->length);
    rows->repeats = min_int(alike, rows->stripe_end - rows->y);
    return true;
}

bool rows_close(row_reader *rows, mondrian_error *error)
{
    bool ok = raster_close(rows->raster, error) && (!rows->table.seen.failed || fail_memory(error));
    for (size_t i = 0; i < rows->letters.count; i++)
        cairo_surface_destroy(rows->letters.items[i].mask);
    free(rows->letters.items);
    free(rows->lettered);
    free(rows->bytes);
    hash_map_release(&rows->table.seen);
    return ok;
}
