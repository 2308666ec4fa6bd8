/* A gallery's data, as the JSON that packs.js reads. */
#ifndef OUTPUT_GALLERY_PACKS_H
#define OUTPUT_GALLERY_PACKS_H

#include "base/buffer.h"
#include "output/gallery/card.h"

/* A list with an element for each of some cards. Zeroed, it is empty. */
typedef struct pack {
    buffer json;
    size_t count;
} pack;

/* A page keeps the facts of all cards, and unpacks the art of those that it shows. */
void pack_facts(pack *pack, const card *card);
void pack_art(pack *pack, const card *card, const char *svg);

/* Appends the list, plain or as a zlib stream in base64, and empties the pack. */
void pack_flush(pack *pack, bool deflated, buffer *out);

void append_look(buffer *out, const gallery_look *look);

#endif
