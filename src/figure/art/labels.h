/* A label in each tile. */
#ifndef FIGURE_ART_LABELS_H
#define FIGURE_ART_LABELS_H

#include "figure/art/art.h"

void add_labels(const art *art);

#endif
