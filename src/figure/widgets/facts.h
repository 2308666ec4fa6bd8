/* A poster's rule, and the facts about its board below that. */
#ifndef FIGURE_WIDGETS_FACTS_H
#define FIGURE_WIDGETS_FACTS_H

#include "figure/page.h"
#include "figure/widgets/widget.h"

enum {
    MOST_FACTS = 12
};

/* Its last baseline is its bottom. Without facts it has no size. */
typedef struct facts_widget {
    widget widget;
    page page; /* a copy, since --font-size is not for the facts */
    size_t count;
    buffer texts[MOST_FACTS][2]; /* a name and a value */
    double scale;
    size_t in_row;
    double pitch;
} facts_widget;

/* Words the facts that the settings name, or the usual ones. Release the widget either way. */
bool facts_init(facts_widget *facts, const page *page, const subject *subject,
                mondrian_error *error);

/* Puts as many in a row as have room, up to `most`. A scale of 1 suits four in a width of 700. */
void facts_set(facts_widget *facts, double scale, double width, size_t most);

void facts_release(facts_widget *facts);

#endif
