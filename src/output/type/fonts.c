#include "output/type/fonts.h"

#include "output/type/type.h"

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

static GPrivate thread_context = G_PRIVATE_INIT(g_object_unref);

PangoContext *font_context(void)
{
    if (!g_private_get(&thread_context) && has_room_to_start())
        g_private_set(&thread_context, new_context(pango_cairo_font_map_get_default()));
    return g_private_get(&thread_context);
}

char *font_families(const char *font)
{
    return g_strconcat(font ? font : "", font ? "," : "", "Inter,sans-serif", NULL);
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
    GHashTable *table = g_object_get_data(G_OBJECT(font_context()), cache->name);
    return table ? g_hash_table_lookup(table, &key) : NULL;
}

void cache_add(const font_cache *cache, void *value)
{
    GObject *owner = G_OBJECT(font_context());
    GHashTable *table = g_object_get_data(owner, cache->name);
    if (!table || g_hash_table_size(table) >= cache->most) {
        table = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, cache->destroy);
        g_object_set_data_full(owner, cache->name, table, (GDestroyNotify)g_hash_table_unref);
    }
    g_hash_table_add(table, value);
}
