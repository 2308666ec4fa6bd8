/* The font system as Pango and cairo provide it. Each thread has its own fonts, and keeps what it
 * has made of them from picture to picture. So no thread waits for another. */
#ifndef OUTPUT_TYPE_FONTS_H
#define OUTPUT_TYPE_FONTS_H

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

/* Draws in the current color. `place` scales the glyph, moves it, and may turn it upward. */
void draw_glyph(cairo_t *cr, const glyph *shape, const cairo_matrix_t *place);

/* The same, but many times as fast, for a context whose units are its pixels. The glyph's origin is
 * rounded to a quarter of a pixel. */
void blit_glyph(cairo_t *cr, const glyph *shape, const cairo_matrix_t *place);

/* Draws a text at SHAPED_SIZE as words that can be found and copied. It has no word that it does
 * not show. Colored glyphs are left out unless they are wanted. */
void show_words(cairo_t *cr, const shaped_text *shaped, bool with_colored);

#endif
