/* The pigment of a label. It follows from the label and the palette alone, so that it is the same
 * on every board, in every job and in every shard. */
#ifndef PAINT_LABEL_COLORS_H
#define PAINT_LABEL_COLORS_H

#include "paint/palette.h"

enum {
    LETTER_COUNT = 26
};

typedef struct label_colors {
    const palette *palette;
    uint8_t unclaimed[MAX_PIGMENTS]; /* the pigments for labels that no entry names */
    unsigned unclaimed_count;
    unsigned of_letter[LETTER_COUNT]; /* indexes into `unclaimed` */
} label_colors;

/* The palette for labels when the user names none: a pigment for each letter, and then lighter and
 * darker shades of those, so that other labels seldom meet. */
bool load_label_palette(palette *out, mondrian_error *error);

label_colors label_colors_of(const palette *palette);

int label_pigment(const label_colors *colors, const char *label);

#endif
