/* The poster: the art, a title, a line about it, and four facts under a rule. */
#ifndef FIGURE_POSTER_H
#define FIGURE_POSTER_H

#include "figure/figure.h"

bool lay_out_poster(const studio *studio, const subject *subject, scene *scene,
                    mondrian_error *error);

#endif
