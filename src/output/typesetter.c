/* All text is shaped at one size, without hinting, and then scaled. So it wraps and measures the
 * same at every size and in every format. */
#include "output/typesetter.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

static const double SHAPED_SIZE = 64;

/* No figure shows more, and pango's coordinates overflow on an endless line. */
enum {
    MOST_BYTES = 4000
};

typedef struct fonts {
    PangoLayout *layout;
    PangoFontDescription *face;
} fonts;

static fonts *start_fonts(const char *family)
{
    fonts *started = allocate(1, sizeof *started);
    if (!started)
        return NULL;
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    /* The default follows the locale, and would change which fonts stand in for missing glyphs. */
    pango_context_set_language(context, pango_language_from_string("en"));
    started->layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_wrap(started->layout, PANGO_WRAP_WORD_CHAR);

    char *families = g_strconcat(family ? family : "Inter", ",Inter,sans-serif", NULL);
    started->face = pango_font_description_new();
    pango_font_description_set_family(started->face, families);
    pango_font_description_set_absolute_size(started->face, SHAPED_SIZE * PANGO_SCALE);
    g_free(families);
    return started;
}

/* Joined scripts such as Arabic fall apart when their letters are spaced. */
static int tracking_for(const char *text, const text_style *style)
{
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at >= 0xD6 && (unsigned char)*at <= 0xE1)
            return 0;
    return (int)lround(style->tracking * SHAPED_SIZE * PANGO_SCALE);
}

static PangoLayout *shape_text(typesetter *setter, const char *text, const text_style *style)
{
    if (!setter->fonts)
        setter->fonts = start_fonts(setter->family);
    setter->failed |= !setter->fonts;
    if (!setter->fonts)
        return NULL;
    PangoLayout *layout = setter->fonts->layout;
    pango_font_description_set_weight(setter->fonts->face, (PangoWeight)style->weight);
    pango_layout_set_font_description(layout, setter->fonts->face);

    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(tracking_for(text, style)));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);

    bool wraps = style->wrap_width > 0;
    double width = fmin(style->wrap_width / style->size * SHAPED_SIZE * PANGO_SCALE, 1e9);
    pango_layout_set_width(layout, wraps ? (int)width : -1);
    pango_layout_set_height(layout, wraps ? -style->most_lines : -1);
    pango_layout_set_ellipsize(layout, wraps ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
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

static text_metrics measure(void *closure, const char *text, const text_style *style)
{
    PangoLayout *layout = shape_text(closure, text, style);
    if (!layout)
        return (text_metrics){0};
    PangoRectangle ink;
    PangoRectangle lines;
    pango_layout_get_extents(layout, &ink, &lines);
    double scale = style->size / SHAPED_SIZE / PANGO_SCALE;
    return (text_metrics){
        .extent = {lines.width * scale, lines.height * scale},
        .ink = {(ink.x - lines.x) * scale, (ink.y - lines.y) * scale, ink.width * scale,
                ink.height * scale},
        .baseline = (pango_layout_get_baseline(layout) - lines.y) * scale,
        .shortened = pango_layout_is_ellipsized(layout),
        .breaks_word = breaks_word(layout),
    };
}

measurer typesetter_measurer(typesetter *setter)
{
    return (measurer){measure, setter};
}

/* Color emoji are bitmaps, and have no outlines to fill. */
static bool may_have_emoji(const char *text)
{
    return strstr(text, "\xF0\x9F") || strstr(text, "\xE2\xAC") || strstr(text, "\xE2\x9A")
           || strstr(text, "\xEF\xB8\x8F");
}

void typesetter_draw(typesetter *setter, cairo_t *cr, const char *text, const text_style *style)
{
    PangoLayout *layout = shape_text(setter, text, style);
    if (!layout)
        return;
    PangoRectangle lines;
    pango_layout_get_extents(layout, NULL, &lines);
    cairo_scale(cr, style->size / SHAPED_SIZE, style->size / SHAPED_SIZE);
    cairo_move_to(cr, -(double)lines.x / PANGO_SCALE, -(double)lines.y / PANGO_SCALE);

    /* On pixels, cairo 1.16 rounds each glyph's position, which spoils the spacing. */
    if (cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE
        && !may_have_emoji(text)) {
        pango_cairo_layout_path(cr, layout);
        cairo_fill(cr);
    } else {
        pango_cairo_show_layout(cr, layout);
        cairo_new_path(cr);
    }
}

void typesetter_release(typesetter *setter)
{
    if (setter->fonts) {
        g_object_unref(setter->fonts->layout);
        pango_font_description_free(setter->fonts->face);
    }
    free(setter->fonts);
    setter->fonts = NULL;
}
