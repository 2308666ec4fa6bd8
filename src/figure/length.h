/* Lengths with units, and paper sizes. */
#ifndef FIGURE_LENGTH_H
#define FIGURE_LENGTH_H

#include "scene/box.h"

#include <mondrian/options.h>

typedef enum unit {
    UNIT_UNSET,
    UNIT_PIXEL,
    UNIT_INCH,
    UNIT_SHARE /* of the picture's longer side */
} unit;

/* Zeroed, it is unset, and counts as 0. */
typedef struct length {
    double value;
    unit unit;
} length;

static inline bool is_set(length given)
{
    return given.unit != UNIT_UNSET;
}

/* Reads "24", "24px", "2.5mm" or "3%". */
bool parse_length(const char *text, length *out);

/* A picture's longer side, or its width and height. Zeroed, it is unset. */
typedef struct picture_size {
    length side;
    length height; /* when this is set, `side` is the width */
} picture_size;

/* Reads a length above 0, or two such as "1920x1080" or "8x6cm". */
bool parse_picture_size(const char *text, picture_size *out);

/* Reads a name such as "A2", or sides such as "50x70cm", as inches. */
bool parse_paper(const char *text, extent *inches);

/* The named paper at an index from 0. Past the last one, the name is NULL. */
mondrian_choice paper_at(size_t index);

#endif
