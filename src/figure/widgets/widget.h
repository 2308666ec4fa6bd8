/* Widgets are the parts of a figure. Making one measures it, and it can then be placed anywhere.
 * Each kind starts with this struct. */
#ifndef FIGURE_WIDGETS_WIDGET_H
#define FIGURE_WIDGETS_WIDGET_H

#include "scene/box.h"

#include <stddef.h>

typedef struct widget {
    extent size;
    void (*place)(const struct widget *self, point corner);
} widget;

/* Adds a widget's shapes to its page. */
static inline void place(const widget *part, point corner)
{
    part->place(part, corner);
}

enum {
    MOST_IN_A_COLUMN = 6
};

/* Widgets one below the other. They must outlive it. */
typedef struct column_widget {
    widget widget;
    bool centered;
    size_t count;
    const widget *parts[MOST_IN_A_COLUMN];
    double tops[MOST_IN_A_COLUMN];
} column_widget;

column_widget column_new(bool centered);

/* Adds a widget with some space above and below it, unless it is empty. */
void column_add(column_widget *column, double above, const widget *part, double below);

/* The largest measure up to `most` that `fits` accepts, nearly; 0 if there is none. A larger one
 * must not fit where a smaller one does not. The last call is with the result. */
double largest_that_fits(double most, bool (*fits)(void *figure, double measure), void *figure);

#endif
