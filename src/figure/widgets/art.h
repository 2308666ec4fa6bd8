/* A board's art, with all that is drawn over it, and its axes. */
#ifndef FIGURE_WIDGETS_ART_H
#define FIGURE_WIDGETS_ART_H

#include "figure/lattice.h"
#include "figure/widgets/widget.h"

typedef struct margins {
    double left;
    double top;
    double right;
    double bottom;
} margins;

/* Its size has the column numbers in it, and all that sticks out of the board. The row numbers hang
 * out to the left, so that words line up with the art itself. */
typedef struct art_widget {
    widget widget;
    const page *page;
    const subject *subject;
    lattice grid; /* a cell of 0 or less means that the art has no room */
    extent axes;
    margins marks; /* the room that measures and notes take beyond the board and its axes */
    double axes_type_size;
    bool as_step; /* a step of a game among others shows its letters */
} art_widget;

/* Whether the paper shows round the tiles. */
static inline bool is_open(const page *page, const subject *subject)
{
    return page->settings->loose || lacks_corners(subject);
}

/* As large as fits a room with its axes, whose type is `axes_type_size` unless the page has one. */
art_widget art_to_fit(const page *page, const subject *subject, double axes_type_size, extent room);

art_widget art_of_cell(const page *page, const subject *subject, double axes_type_size,
                       double cell);

#endif
