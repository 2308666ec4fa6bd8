/* The font system as Pango and cairo provide it. Each thread has its own fonts, and keeps what it
 * has made of them from picture to picture. So no thread waits for another. */
#ifndef OUTPUT_TYPE_FONTS_H
#define OUTPUT_TYPE_FONTS_H

#include "base/geometry.h"
#include "output/type/type.h"

#include <pango/pangocairo.h>

/* The tables hold values that take long to make, by a hash of what they are made of. */
typedef struct thread_fonts {
    PangoContext *context;
    GHashTable *texts;
    GHashTable *glyphs;
    GHashTable *sprites;
} thread_fonts;

/* The first call starts the font system, so a picture without text does not pay for it. NULL when
 * there is too little memory for that. */
thread_fonts *own_fonts(void);

/* These free the tables' values. */
void free_text(void *value);
void free_glyph(void *value);
void free_sprite(void *value);

/* A glyph that lasts as long as the thread, or NULL for one that shows nothing. */
const glyph *find_glyph(PangoFont *font, const PangoGlyphInfo *info);

/* What takes the positions in a shaped text to the page, with the origin moved to one of them. */
cairo_matrix_t text_matrix(const scene_text *text, point origin);

/* Draws in the current color, where a matrix puts it. */
void draw_glyph(cairo_t *cr, const glyph *shape, cairo_matrix_t place);

enum {
    LARGEST_SPRITE =
        96 /* in pixels to the em; larger glyphs are rare, and not worth their memory */
};

/* The coverage of an outline's pixels. */
typedef struct sprite {
    uint64_t key;
    cairo_surface_t *mask; /* without a reference, it lasts until the next find_sprite */
    rect area;
} sprite;

/* With its area on the page, and the glyph's origin rounded to a quarter of a pixel. */
sprite find_sprite(const scene_text *text, const placed_glyph *placed);

/* Draws a text as words that can be found and copied. It has no word that it does
 * not show. Colored glyphs are left out unless they are wanted. */
void show_words(cairo_t *cr, const scene_text *text, const shaped_text *shaped, bool with_colored);

#endif
