/* A static web page of pictures that sorts itself, and needs no other file. */
#ifndef OUTPUT_GALLERY_H
#define OUTPUT_GALLERY_H

#include "output/draw.h"

typedef struct gallery_entry {
    const char *heading;
    const char *detail;
    size_t position; /* in the input, from 1 */
    uint64_t score;
    uint64_t size;
} gallery_entry;

/* `order` is the one that the entries come in: "position", "score" or "size". With 0 columns, the
 * window's width decides. */
typedef struct gallery {
    const char *title;
    size_t count;
    const char *order;
    int columns;
    rgb paper;
    rgb text;
} gallery;

bool gallery_begin(const gallery *gallery, sink *out, mondrian_error *error);
bool gallery_add(const gallery_entry *entry, const drawing_job *picture, mondrian_error *error);
bool gallery_end(sink *out, mondrian_error *error);

#endif
