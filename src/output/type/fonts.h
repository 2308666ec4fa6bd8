/* A thread's fonts, and what has been made of them. Like pango's own caches, it serves picture
 * after picture, and goes when the thread does. */
#ifndef OUTPUT_TYPE_FONTS_H
#define OUTPUT_TYPE_FONTS_H

#include <pango/pangocairo.h>
#include <stdbool.h>
#include <stdint.h>

/* All text is shaped at this size, without hinting, and then scaled. So it wraps and measures the
 * same at every size and in every format. */
#define SHAPED_SIZE 64.0

/* The context to shape text in. The font system starts with the first call, so a picture without
 * text does not pay for it. NULL when there is too little memory to start it. */
PangoContext *font_context(void);

/* A family, or NULL for the default, with the families that stand in for it; for g_free. */
char *font_families(const char *font);

/* Values that take long to make, by a hash of what they are made of. A value starts with its key.
 */
typedef struct font_cache {
    const char *name;
    unsigned most; /* a cache that has so many values starts afresh */
    GDestroyNotify destroy;
} font_cache;

/* These need a started font system. */
void *cache_find(const font_cache *cache, uint64_t key);
void cache_add(const font_cache *cache, void *value);

#endif
