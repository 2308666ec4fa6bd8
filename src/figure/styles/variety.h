/* The choices that a style leaves to the seed. Each follows from its place on the board, and not
 * from the size of the picture or from what was drawn before. */
#ifndef FIGURE_STYLES_VARIETY_H
#define FIGURE_STYLES_VARIETY_H

#include "base/random.h"
#include "figure/art/art.h"

random_source random_at(const art *art, rect place);

static inline double random_between(random_source *random, double least, double most)
{
    return least + (most - least) * random_below(random, UINT32_MAX) / UINT32_MAX;
}

/* One of `kinds` for the thing at a place, which is the `turn`th to ask. Each round of turns gets
 * every kind once, so that even a small board has variety. */
uint32_t deal(const art *art, rect place, size_t turn, uint32_t kinds);

/* The share of a page's shapes that is this art's, so that a sheet has few more than one board. */
double share_of_detail(const art *art);

#endif
