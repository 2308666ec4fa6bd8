/* Pictures as the frames of an animated document. The first ones are held back, to find a size that
 * suits them all. A picture that stays the only one is played tile by tile. */
#ifndef API_ANIMATION_H
#define API_ANIMATION_H

#include "api/picture.h"

enum {
    MOST_HELD = 500
};

/* Zeroed, it has no picture. */
typedef struct animation {
    mondrian_picture *held[MOST_HELD];
    size_t held_count;
    size_t held_pieces;
    extent extent;
    double trim_inset;
} animation;

bool animation_add(animation *animation, encoder *encoder, mondrian_picture *picture,
                   mondrian_error *error);

/* Adds what is held back. */
bool animation_finish(animation *animation, encoder *encoder, mondrian_error *error);

void animation_release(animation *animation);

#endif
