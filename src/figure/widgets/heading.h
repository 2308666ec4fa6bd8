/* The heading of a poster or a sheet: a title, a line below it, and a paragraph. */
#ifndef FIGURE_WIDGETS_HEADING_H
#define FIGURE_WIDGETS_HEADING_H

#include "figure/widgets/text.h"

enum {
    HEADING_TITLE,
    HEADING_SUBTITLE,
    HEADING_INTRO,
    HEADING_PARTS
};

/* Fill in the texts that it has. It must not move once it is set. */
typedef struct heading_widget {
    column_widget column;
    buffer texts[HEADING_PARTS];
    text_widget words[HEADING_PARTS];
} heading_widget;

/* Sets the texts in these sizes of type, and returns their height. */
double heading_set(heading_widget *heading, const page *page, const double sizes[HEADING_PARTS],
                   double width);

/* Places it with the tops of its capitals at the corner. */
void heading_place_flush(const heading_widget *heading, point corner);

void heading_release(heading_widget *heading, scene *scene);

/* Cuts the remark that `solve` adds to a title off its end. */
void drop_unproven(buffer *title);

#endif
