#include "output/type/fonts.h"

/* fontconfig crashes and GLib aborts when an allocation fails. Starting them takes less address
 * space than this, so where it can be had, they will usually get by. */
enum {
    ROOM_TO_START = 32 << 20
};

static bool has_room_to_start(void)
{
    void *volatile room = g_try_malloc(ROOM_TO_START);
    bool found = room != NULL;
    g_free(room);
    return found;
}

static PangoContext *new_context(PangoFontMap *map)
{
    PangoContext *context = pango_font_map_create_context(map);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    /* The default follows the locale, and would change which fonts stand in for missing glyphs. */
    pango_context_set_language(context, pango_language_from_string("en"));
    return context;
}

/* The caches hold layouts, which hold the context; so the context cannot own them. */
typedef struct thread_fonts {
    PangoContext *context;
    GData *caches;
} thread_fonts;

static void free_thread_fonts(void *value)
{
    thread_fonts *fonts = value;
    g_datalist_clear(&fonts->caches);
    g_object_unref(fonts->context);
    g_free(fonts);
}

static GPrivate own_fonts = G_PRIVATE_INIT(free_thread_fonts);

static thread_fonts *fonts_of_thread(void)
{
    thread_fonts *fonts = g_private_get(&own_fonts);
    if (!fonts && has_room_to_start()) {
        fonts = g_new0(thread_fonts, 1);
        fonts->context = new_context(pango_cairo_font_map_get_default());
        g_private_set(&own_fonts, fonts);
    }
    return fonts;
}

PangoContext *font_context(void)
{
    const thread_fonts *fonts = fonts_of_thread();
    return fonts ? fonts->context : NULL;
}

bool look_for_font(const char *font, bool *installed)
{
    if (!font_context())
        return false;
    PangoFontFamily **families;
    int count;
    pango_context_list_families(font_context(), &families, &count);
    char **wanted = g_strsplit(font, ",", -1);
    bool found = false;
    for (char **name = wanted; *name; name++) {
        found |= g_ascii_strcasecmp(g_strstrip(*name), "sans-serif") == 0;
        for (int i = 0; i < count; i++)
            found |= g_ascii_strcasecmp(*name, pango_font_family_get_name(families[i])) == 0;
    }
    g_strfreev(wanted);
    g_free(families);
    *installed = found;
    return true;
}

void *cache_find(const font_cache *cache, uint64_t key)
{
    thread_fonts *fonts = fonts_of_thread();
    GHashTable *table = fonts ? g_datalist_get_data(&fonts->caches, cache->name) : NULL;
    return table ? g_hash_table_lookup(table, &key) : NULL;
}

void cache_add(const font_cache *cache, uint64_t *key, void *value)
{
    thread_fonts *fonts = g_private_get(&own_fonts);
    GHashTable *table = g_datalist_get_data(&fonts->caches, cache->name);
    if (!table || g_hash_table_size(table) >= cache->most) {
        table = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, cache->destroy);
        g_datalist_set_data_full(&fonts->caches, cache->name, table,
                                 (GDestroyNotify)g_hash_table_unref);
    }
    g_hash_table_insert(table, key, value);
}
