/* Pictures as the frames of an animated document. The first ones are held back, to find a size that
 * suits them all. A picture that stays the only one is played tile by tile. */
#ifndef API_ANIMATION_H
#define API_ANIMATION_H

#include "api/pages.h"

/* Zeroed, it has no picture. */
typedef struct animation {
    ARRAY(mondrian_picture *) held;
    size_t held_pieces;
    extent extent;
    double trim_inset;
} animation;

bool animation_add(animation *animation, document *document, mondrian_picture *picture,
                   mondrian_error *error);

/* Adds what is held back. */
bool animation_finish(animation *animation, document *document, mondrian_error *error);

void animation_release(animation *animation);

#endif
