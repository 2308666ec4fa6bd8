/* A poster's rule, and four facts about its board below that. */
#ifndef FIGURE_PANELS_FACTS_H
#define FIGURE_PANELS_FACTS_H

#include "figure/page.h"
#include "figure/panels/panel.h"

/* Its last baseline is its bottom. */
typedef struct facts_panel {
    panel panel;
    const page *page;
    const subject *subject;
    double scale;
    int in_row;
} facts_panel;

/* A narrow one has two rows. At a scale of 1, a wide one suits a width of 700. */
facts_panel facts_new(const page *page, const subject *subject, double scale, double width,
                      bool narrow);

#endif
