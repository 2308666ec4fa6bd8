/* Turning text into lines of glyphs, through Pango. */
#include "base/random.h"
#include "output/type/fonts.h"

#include <string.h>

enum {
    MOST_TEXTS = 2048,
    MOST_BYTES =
        4000 /* no figure shows more, and Pango's coordinates overflow on an endless line */
};

typedef struct text_layout {
    shaped_text text;
    uint64_t key;
    PangoLayout *layout;
    point origin; /* of the layout, in the text's lines */
} text_layout;

void free_text(void *value)
{
    text_layout *old = value;
    for (size_t i = 0; i < old->text.line_count; i++)
        g_free(old->text.lines[i].text);
    g_free(old->text.lines);
    g_free(old->text.glyphs);
    g_object_unref(old->layout);
    g_free(old);
}

/* Joined scripts such as Arabic fall apart when their letters are spaced. */
static int tracking_for(const char *text, const text_style *style)
{
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at >= 0xD6 && (unsigned char)*at <= 0xE1)
            return 0;
    return (int)lround(style->tracking * SHAPED_SIZE * PANGO_SCALE);
}

/* `width` is in Pango's units, or -1 for lines of any length. */
static PangoLayout *lay_out(const char *font, const char *text, const text_style *style, int width)
{
    PangoLayout *layout = pango_layout_new(own_fonts()->context);
    char *families = g_strconcat(font ? font : "", font ? "," : "", DEFAULT_FAMILIES, NULL);
    PangoFontDescription *face = pango_font_description_new();
    pango_font_description_set_family_static(face, families);
    pango_font_description_set_absolute_size(face, SHAPED_SIZE * PANGO_SCALE);
    pango_font_description_set_weight(face, (PangoWeight)style->weight);
    pango_layout_set_font_description(layout, face);
    pango_font_description_free(face);
    g_free(families);

    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(tracking_for(text, style)));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);

    bool wraps = width >= 0;
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, width);
    pango_layout_set_height(layout, wraps ? -style->most_lines : -1);
    pango_layout_set_ellipsize(layout, wraps ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    pango_layout_set_line_spacing(layout, (float)style->leading);
    pango_layout_set_alignment(layout, style->centered ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);

    size_t length = strnlen(text, MOST_BYTES);
    while (length > 0 && (text[length] & 0xC0) == 0x80)
        length--;
    pango_layout_set_text(layout, text, (int)length);
    return layout;
}

static bool breaks_word(PangoLayout *layout)
{
    const char *text = pango_layout_get_text(layout);
    for (int i = 1; i < pango_layout_get_line_count(layout); i++) {
        int count;
        const PangoLogAttr *characters = pango_layout_get_log_attrs_readonly(layout, &count);
        const char *start = text + pango_layout_get_line_readonly(layout, i)->start_index;
        if (!characters[g_utf8_pointer_to_offset(text, start)].is_line_break)
            return true;
    }
    return false;
}

static void measure(text_layout *shaped, const char *whole)
{
    PangoRectangle ink;
    PangoRectangle lines;
    pango_layout_get_extents(shaped->layout, &ink, &lines);
    text_metrics metrics = {
        .extent = {lines.width, lines.height},
        .ink = {ink.x - lines.x, ink.y - lines.y, ink.width, ink.height},
        .baseline = pango_layout_get_baseline(shaped->layout) - lines.y,
        .shortened = pango_layout_is_ellipsized(shaped->layout) || strlen(whole) > MOST_BYTES,
        .breaks_word = breaks_word(shaped->layout),
    };
    shaped->text.metrics = scale_metrics(metrics, 1.0 / PANGO_SCALE);
    shaped->origin = (point){-(double)lines.x / PANGO_SCALE, -(double)lines.y / PANGO_SCALE};
}

static point in_lines(const shaped_text *shaped, int x, int y)
{
    point origin = ((const text_layout *)shaped)->origin;
    return (point){origin.x + (double)x / PANGO_SCALE, origin.y + (double)y / PANGO_SCALE};
}

/* Returns where the run ends. */
static int add_run(shaped_text *shaped, const PangoGlyphItem *run, int x, int baseline)
{
    size_t count = (size_t)run->glyphs->num_glyphs;
    shaped->glyphs = g_renew(placed_glyph, shaped->glyphs, shaped->glyph_count + count);
    for (const PangoGlyphInfo *info = run->glyphs->glyphs; count-- > 0; info++) {
        const glyph *found = find_glyph(run->item->analysis.font, info);
        if (found)
            shaped->glyphs[shaped->glyph_count++] =
                (placed_glyph){found, in_lines(shaped, x + info->geometry.x_offset,
                                               baseline + info->geometry.y_offset)};
        shaped->metrics.colored |= found && found->colored;
        if (info->glyph & PANGO_GLYPH_UNKNOWN_FLAG && shaped->metrics.missing == 0)
            shaped->metrics.missing = info->glyph & ~(PangoGlyph)PANGO_GLYPH_UNKNOWN_FLAG;
        x += info->geometry.width;
    }
    return x;
}

static void add_line(shaped_text *shaped, PangoLayoutIter *at, bool centered)
{
    const PangoLayoutLine *line = pango_layout_iter_get_line_readonly(at);
    PangoRectangle room;
    pango_layout_iter_get_line_extents(at, NULL, &room);
    int baseline = pango_layout_iter_get_baseline(at);
    size_t first = shaped->glyph_count;
    int shown = line->length;
    int x = room.x;
    for (const GSList *runs = line->runs; runs; runs = runs->next) {
        const PangoGlyphItem *run = runs->data;
        if (run->item->analysis.flags & PANGO_ANALYSIS_FLAG_IS_ELLIPSIS)
            shown = run->item->offset - line->start_index;
        x = add_run(shaped, run, x, baseline);
    }
    const char *start = pango_layout_get_text(line->layout) + line->start_index;
    char *text = g_strdup_printf("%.*s%s", shown, start, shown < line->length ? "…" : "");
    shaped->lines[shaped->line_count++] = (shaped_line){
        g_strchomp(text), in_lines(shaped, room.x + (centered ? room.width / 2 : 0), baseline),
        first, shaped->glyph_count - first, line->resolved_dir == PANGO_DIRECTION_RTL};
}

const shaped_text *shape_text(const char *font, const char *text, const text_style *style)
{
    thread_fonts *fonts = own_fonts();
    if (!fonts)
        return NULL;
    double wrap = fmin(style->wrap_width / style->size * SHAPED_SIZE * PANGO_SCALE, 1e9);
    int width = style->wrap_width > 0 ? (int)wrap : -1;
    const double settings[] = {style->weight,     style->tracking, width,
                               style->most_lines, style->centered, style->leading};
    unsigned char bytes[sizeof settings];
    memcpy(bytes, settings, sizeof settings);
    uint64_t key = hash_bytes(font ? hash_bytes(0, font, strlen(font)) : 0, bytes, sizeof bytes);
    key = hash_bytes(key, text, strlen(text));
    text_layout *shaped = g_hash_table_lookup(fonts->texts, &key);
    if (shaped)
        return &shaped->text;
    if (g_hash_table_size(fonts->texts) >= MOST_TEXTS)
        g_hash_table_remove_all(fonts->texts);

    shaped = g_new(text_layout, 1);
    *shaped = (text_layout){.key = key, .layout = lay_out(font, text, style, width)};
    measure(shaped, text);
    shaped->text.lines = g_new(shaped_line, (size_t)pango_layout_get_line_count(shaped->layout));
    PangoLayoutIter *at = pango_layout_get_iter(shaped->layout);
    do
        add_line(&shaped->text, at, style->centered);
    while (pango_layout_iter_next_line(at));
    pango_layout_iter_free(at);
    g_hash_table_insert(fonts->texts, &shaped->key, shaped);
    return &shaped->text;
}

void show_words(cairo_t *cr, const scene_text *text, const shaped_text *shaped, bool with_colored)
{
    cairo_matrix_t place = text_matrix(text, (point){0, 0});
    cairo_save(cr);
    cairo_transform(cr, &place);
    PangoLayout *layout = ((const text_layout *)shaped)->layout;
    PangoLayoutIter *at = pango_layout_get_iter(layout);
    do {
        PangoGlyphItem *run = pango_layout_iter_get_run_readonly(at);
        if (!run
            || (!with_colored && run->glyphs->num_glyphs > 0 && run->glyphs->glyphs->attr.is_color))
            continue;
        PangoRectangle room;
        pango_layout_iter_get_run_extents(at, NULL, &room);
        point start = in_lines(shaped, room.x, pango_layout_iter_get_baseline(at));
        cairo_move_to(cr, start.x, start.y);
        /* As an item, an ellipsis would carry the words that it stands for. */
        if (run->item->analysis.flags & PANGO_ANALYSIS_FLAG_IS_ELLIPSIS)
            pango_cairo_show_glyph_string(cr, run->item->analysis.font, run->glyphs);
        else
            pango_cairo_show_glyph_item(cr, pango_layout_get_text(layout), run);
    } while (pango_layout_iter_next_run(at));
    pango_layout_iter_free(at);
    cairo_new_path(cr);
    cairo_restore(cr);
}
