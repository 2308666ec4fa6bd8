/* Single glyphs, as outlines and as pixels. */
#include "base/random.h"
#include "output/type/fonts.h"

enum {
    MOST_SPRITES = 8192,
    PHASES = 4 /* positions within a pixel */
};

typedef struct font_glyph {
    glyph glyph;
    PangoFont *font;
    PangoGlyph index;
    cairo_path_t *outline; /* NULL if it is colored */
} font_glyph;

void free_glyph(void *value)
{
    font_glyph *old = value;
    g_object_unref(old->font);
    cairo_path_destroy(old->outline);
    g_free(old);
}

void free_sprite(void *value)
{
    cairo_surface_destroy(((sprite *)value)->mask);
    g_free(value);
}

static void pass_to_pango(cairo_t *cr, const font_glyph *shape,
                          void (*use)(cairo_t *cr, PangoFont *font, PangoGlyphString *glyphs))
{
    PangoGlyphInfo info = {.glyph = shape->index};
    PangoRectangle advance;
    pango_font_get_glyph_extents(shape->font, shape->index, NULL, &advance);
    info.geometry.width = advance.width;
    cairo_move_to(cr, 0, 0);
    use(cr, shape->font, &(PangoGlyphString){.num_glyphs = 1, .glyphs = &info});
}

static cairo_path_t *find_outline(const font_glyph *shape)
{
    cairo_surface_t *nothing = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cr = cairo_create(nothing);
    pass_to_pango(cr, shape, pango_cairo_glyph_string_path);
    cairo_path_t *outline = cairo_copy_path(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(nothing);
    return outline;
}

const glyph *find_glyph(PangoFont *font, const PangoGlyphInfo *info)
{
    if (!font || info->glyph == PANGO_GLYPH_EMPTY)
        return NULL;
    uint64_t key = scramble((uintptr_t)font) + info->glyph;
    /* The installed fonts bound the glyphs, and shaped text points to them, so none is dropped. */
    font_glyph *found = g_hash_table_lookup(own_fonts()->glyphs, &key);
    if (!found) {
        PangoRectangle ink;
        pango_font_get_glyph_extents(font, info->glyph, &ink, NULL);
        const double unit = 1.0 / PANGO_SCALE;
        box area = {ink.x * unit, ink.y * unit, ink.width * unit, ink.height * unit};
        found = g_new(font_glyph, 1);
        *found =
            (font_glyph){{key, area, info->attr.is_color}, g_object_ref(font), info->glyph, NULL};
        found->outline = info->attr.is_color ? NULL : find_outline(found);
        g_hash_table_insert(own_fonts()->glyphs, &found->glyph.key, found);
    }
    return found->glyph.ink.width > 0 && found->glyph.ink.height > 0 ? &found->glyph : NULL;
}

void trace_glyph(const glyph *shape, const tracer *path)
{
    static const path_verb verbs[] = {[CAIRO_PATH_MOVE_TO] = PATH_MOVE,
                                      [CAIRO_PATH_LINE_TO] = PATH_LINE,
                                      [CAIRO_PATH_CURVE_TO] = PATH_CURVE,
                                      [CAIRO_PATH_CLOSE_PATH] = PATH_CLOSE};
    const cairo_path_t *outline = ((const font_glyph *)shape)->outline;
    const cairo_path_data_t *end = outline->data + outline->num_data;
    for (const cairo_path_data_t *at = outline->data; at < end; at += at->header.length) {
        const cairo_path_data_t *next = at + at->header.length;
        point points[3];
        for (int i = 1; i < at->header.length; i++)
            points[i - 1] = (point){at[i].point.x, at[i].point.y};
        bool leads_nowhere = at->header.type == CAIRO_PATH_MOVE_TO
                             && (next == end || next->header.type == CAIRO_PATH_MOVE_TO);
        if (!leads_nowhere)
            path->step(path->closure, verbs[at->header.type], points);
    }
}

cairo_matrix_t text_matrix(const scene_text *text, point origin)
{
    double scale = text->style.size / SHAPED_SIZE;
    point at = text_point(text, origin);
    return text->turned ? (cairo_matrix_t){0, -scale, scale, 0, at.x, at.y}
                        : (cairo_matrix_t){scale, 0, 0, scale, at.x, at.y};
}

void draw_glyph(cairo_t *cr, const glyph *shape, cairo_matrix_t place)
{
    cairo_save(cr);
    cairo_transform(cr, &place);
    if (!shape->colored) {
        cairo_append_path(cr, ((const font_glyph *)shape)->outline);
        cairo_fill(cr);
    } else {
        pass_to_pango(cr, (const font_glyph *)shape, pango_cairo_show_glyph_string);
        cairo_new_path(cr);
    }
    cairo_restore(cr);
}

static cairo_surface_t *render(const glyph *shape, cairo_surface_t *image, cairo_matrix_t place)
{
    cairo_t *cr = cairo_create(image);
    draw_glyph(cr, shape, place);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

static cairo_surface_t *render_colored(const glyph *shape, int side)
{
    cairo_matrix_t fit;
    cairo_matrix_init_scale(&fit, side / shape->ink.width, side / shape->ink.height);
    cairo_matrix_translate(&fit, -shape->ink.x, -shape->ink.y);
    return render(shape, cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side), fit);
}

uint32_t *glyph_pixels(const glyph *shape, int side)
{
    cairo_surface_t *image = render_colored(shape, side);
    const unsigned char *drawn = cairo_image_surface_get_data(image);
    size_t count = (size_t)side * (size_t)side;
    uint32_t *pixels = drawn ? allocate(count, sizeof *pixels) : NULL;
    if (pixels)
        memcpy(pixels, drawn, count * sizeof *pixels);
    cairo_surface_destroy(image);
    return pixels;
}

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned length)
{
    return buffer_write(bytes, data, length) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_NO_MEMORY;
}

void append_glyph_png(buffer *out, const glyph *shape, int side)
{
    cairo_surface_t *image = render_colored(shape, side);
    buffer png = {0};
    out->failed |= cairo_surface_write_to_png_stream(image, collect, &png) != CAIRO_STATUS_SUCCESS;
    char *digits = g_base64_encode((const guchar *)buffer_text(&png), png.length);
    buffer_append_text(out, digits);
    g_free(digits);
    buffer_release(&png);
    cairo_surface_destroy(image);
}

static sprite *new_sprite(uint64_t key, const glyph *shape, cairo_matrix_t place)
{
    point from = {shape->ink.x, shape->ink.y};
    point to = {box_right(shape->ink), box_bottom(shape->ink)};
    cairo_matrix_transform_point(&place, &from.x, &from.y);
    cairo_matrix_transform_point(&place, &to.x, &to.y);
    box pixels = box_round_outward(box_union((box){from.x, from.y, 0, 0}, (box){to.x, to.y, 0, 0}));
    place.x0 -= pixels.x;
    place.y0 -= pixels.y;
    rect area = {(int)pixels.y, (int)pixels.x, (int)pixels.height, (int)pixels.width};
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, area.width, area.height);
    return g_memdup2(&(sprite){key, render(shape, mask, place), area}, sizeof(sprite));
}

sprite find_sprite(const scene_text *text, const placed_glyph *placed)
{
    cairo_matrix_t place = text_matrix(text, placed->origin);
    point origin = {round(place.x0 * PHASES) / PHASES, round(place.y0 * PHASES) / PHASES};
    place.x0 = origin.x - floor(origin.x);
    place.y0 = origin.y - floor(origin.y);
    uint64_t key = hash_bytes(placed->glyph->key, &place, sizeof place);
    GHashTable *sprites = own_fonts()->sprites;
    sprite *found = g_hash_table_lookup(sprites, &key);
    if (!found) {
        if (g_hash_table_size(sprites) >= MOST_SPRITES)
            g_hash_table_remove_all(sprites);
        found = new_sprite(key, placed->glyph, place);
        g_hash_table_insert(sprites, &found->key, found);
    }
    sprite moved = *found;
    moved.area.row += (int)floor(origin.y);
    moved.area.column += (int)floor(origin.x);
    return moved;
}
