/* A thread's fonts, and what has been made of them. Like pango's own caches, it serves picture
 * after picture, and goes when the thread does. */
#ifndef OUTPUT_TYPE_FONTS_H
#define OUTPUT_TYPE_FONTS_H

#include "output/type/type.h"

#include <pango/pangocairo.h>

/* The context to shape text in. The font system starts with the first call, so a picture without
 * text does not pay for it. NULL when there is too little memory to start it. */
PangoContext *font_context(void);

/* Values that take long to make, by a hash of what they are made of. */
typedef struct font_cache {
    const char *name;
    unsigned most; /* a cache that has so many values starts afresh */
    GDestroyNotify destroy;
} font_cache;

/* These need a started font system. */
void *cache_find(const font_cache *cache, uint64_t key);
void cache_add(const font_cache *cache, uint64_t *key, void *value); /* the value holds its key */

#endif
