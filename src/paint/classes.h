/* Sorting tiles into classes by which of them touch. A game is sorted once, as a whole, so its
 * frames agree on the tiles that they share. */
#ifndef PAINT_CLASSES_H
#define PAINT_CLASSES_H

#include "paint/settings.h"

typedef struct class_summary {
    int needed;     /* how many pigments the classes take, in all frames together */
    bool timed_out; /* fewer might have been enough */
} class_summary;

/* Gives each tile a class: as few as can be, or as the composition that `mode` names. */
bool find_classes(const mondrian_tiling *tiling, const paint_settings *settings, color_by mode,
                  uint32_t *classes, class_summary *out, mondrian_error *error);

#endif
