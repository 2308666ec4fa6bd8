/* What a gallery knows of its boards. A string may be NULL for none. */
#ifndef OUTPUT_GALLERY_CARD_H
#define OUTPUT_GALLERY_CARD_H

#include "base/geometry.h"
#include "base/rgb.h"

/* What holds for all cards. */
typedef struct gallery_look {
    const char *title;
    const char *intro;
    const char *credit;
    const char *font;
    const char *order; /* a value of --sort; the page does the sorting */
    int columns;       /* with 0, the window's width decides */
    rgb paper;
    rgb text;
    const char *labels[4]; /* their kinds */
    double label_size;     /* in the pixels of CSS; 0 to fit each tile */
    bool grid;
} gallery_look;

typedef struct card_tile {
    const char *label;
    uint32_t color; /* the K of its class, color-K */
    rgb fill;
    rgb label_color;
    size_t piece_count;
    rect room; /* for its label */
} card_tile;

/* The page's script draws the tiles, unless the card comes with a scene that has items. */
typedef struct card {
    const gallery_look *look; /* only the first card's counts */
    const char *heading;
    const char *detail;
    const char *title;
    const char *source;
    long index;
    size size;
    int64_t score;          /* or MONDRIAN_NONE */
    int64_t gap;            /* likewise */
    const char *rules;      /* NULL for a board that offers no text */
    const card_tile *tiles; /* NULL if neither the text nor the script needs them */
    size_t tile_count;
    const rect *pieces; /* tile by tile */
    rgb lines;
    rgb empty;
    double line_share; /* the lines' width, as a share of the art's longer side */
} card;

#endif
