/* Panels are the parts of a figure. Making one measures it, and it can then be placed anywhere.
 * Each kind starts with this struct. */
#ifndef FIGURE_PANELS_PANEL_H
#define FIGURE_PANELS_PANEL_H

#include "scene/box.h"

#include <stddef.h>

typedef struct panel {
    extent size;
    void (*place)(const struct panel *self, point corner);
} panel;

/* Adds a panel's shapes to its page. */
static inline void place(const panel *part, point corner)
{
    part->place(part, corner);
}

enum {
    MOST_IN_A_COLUMN = 6
};

/* Panels one below the other. They must outlive it. */
typedef struct column_panel {
    panel panel;
    bool centered;
    size_t count;
    const panel *parts[MOST_IN_A_COLUMN];
    double tops[MOST_IN_A_COLUMN];
} column_panel;

column_panel column_new(bool centered);

/* Adds a panel with some space above and below it, unless it is empty. */
void column_add(column_panel *column, double above, const panel *part, double below);

/* The largest measure up to `most` that `fits` accepts, nearly; 0 if there is none. A larger one
 * must not fit where a smaller one does not. The last call is with the result. */
double largest_that_fits(double most, bool (*fits)(void *figure, double measure), void *figure);

#endif
