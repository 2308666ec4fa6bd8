/* Where the blocks of the boogie style lie. */
#ifndef FIGURE_STYLES_BLOCKS_H
#define FIGURE_STYLES_BLOCKS_H

#include "figure/art/art.h"

enum {
    MOST_BLOCKS = 44
};

/* The parts that a palette's pigments play, named after those of the classic one. */
typedef enum hue {
    RED,
    BLUE,
    GRAY,
    YELLOW,
    WHITE,
    HUES
} hue;

typedef struct block {
    box area;
    box core; /* a square or a band within it; empty in a plain one */
    hue color;
    hue core_color;
} block;

typedef struct block_list {
    block items[MOST_BLOCKS];
    size_t count;
} block_list;

/* The blocks in a subject's white tiles, between lines of this weight. */
block_list find_blocks(const art *art, const subject *subject, double weight);

#endif
