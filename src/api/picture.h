/* A tiling on its way through the rules and the paint to a figure. */
#ifndef API_PICTURE_H
#define API_PICTURE_H

#include "api/formats.h"

#include <mondrian/render.h>

struct mondrian_picture {
    const mondrian_options *options;
    paint_settings paint;
    mondrian_report *report;
    mondrian_coloring *explained;
    subject subject;
    bool hides_tiles;
};

/* Lays out the picture's figure, for a format that the options are checked against. */
bool lay_out_picture(mondrian_picture *picture, const format *format, typesetter *setter,
                     scene *scene, mondrian_error *error);

#endif
