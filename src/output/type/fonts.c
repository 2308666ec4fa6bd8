#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for dladdr */
#include "output/type/fonts.h"

#include <dlfcn.h>
#include <pthread.h>

/* fontconfig crashes and GLib aborts when an allocation fails. Starting them takes less address
 * space than this asks for, so where it can be had, they will usually get by. */
static bool has_room_to_start(void)
{
    void *volatile room = g_try_malloc(32 << 20);
    bool found = room != NULL;
    g_free(room);
    return found;
}

static PangoContext *new_context(void)
{
    PangoFontMap *map = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(map);
    g_object_unref(map);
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

static void free_fonts(void *value)
{
    thread_fonts *fonts = value;
    g_hash_table_unref(fonts->texts);
    g_hash_table_unref(fonts->glyphs);
    g_hash_table_unref(fonts->sprites);
    g_object_unref(fonts->context);
    g_free(fonts);
}

static GPrivate fonts_of_thread = G_PRIVATE_INIT(free_fonts);

/* From Pango 1.52 on, a font map has a thread of its own, which a forked child lacks. Even freeing
 * the map would call on it, so the child just starts another. */
static void abandon_fonts(void)
{
    g_private_set(&fonts_of_thread, NULL);
}

/* A thread frees its fonts as it ends, which may be after a program has closed this library. One
 * more reference keeps the code loaded. */
static void prepare_process(void)
{
    Dl_info self;
    if (dladdr(&fonts_of_thread, &self))
        (void)dlopen(self.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
    pthread_atfork(NULL, NULL, abandon_fonts);
}

static GHashTable *new_table(GDestroyNotify free_value)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_value);
}

thread_fonts *own_fonts(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    thread_fonts *fonts = g_private_get(&fonts_of_thread);
    if (!fonts && has_room_to_start()) {
        pthread_once(&once, prepare_process);
        fonts = g_new(thread_fonts, 1);
        *fonts = (thread_fonts){new_context(), new_table(free_text), new_table(free_glyph),
                                new_table(free_sprite)};
        g_private_set(&fonts_of_thread, fonts);
    }
    return fonts;
}

bool look_for_font(const char *font, bool *installed)
{
    if (!own_fonts())
        return false;
    PangoFontFamily **families;
    int count;
    pango_context_list_families(own_fonts()->context, &families, &count);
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
