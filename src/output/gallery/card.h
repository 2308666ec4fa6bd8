/* What a gallery takes of a board: JSON in the forms that packs.js reads. */
#ifndef OUTPUT_GALLERY_CARD_H
#define OUTPUT_GALLERY_CARD_H

#include "base/buffer.h"

typedef struct card {
    buffer title;    /* of the page, as plain text; only the first card has this and the next */
    buffer settings; /* an object */
    buffer facts;    /* an array */
    buffer art;      /* an open array, which the card's scene ends as an SVG, or as "" if empty */
} card;

#endif
