/* A poster's rule, and the facts about its board below that. */
#ifndef FIGURE_PANELS_FACTS_H
#define FIGURE_PANELS_FACTS_H

#include "figure/page.h"
#include "figure/panels/panel.h"

enum {
    MOST_FACTS = 12
};

/* Its last baseline is its bottom. Without facts it has no size. */
typedef struct facts_panel {
    panel panel;
    page page; /* a copy, since --font-size is not for the facts */
    size_t count;
    buffer texts[MOST_FACTS][2]; /* a name and a value */
    double scale;
    size_t in_row;
    double pitch;
} facts_panel;

/* Words the facts that the settings name, or the usual ones. Release the panel either way. */
bool facts_init(facts_panel *facts, const page *page, const subject *subject,
                mondrian_error *error);

/* Puts as many in a row as have room, up to `most`. A scale of 1 suits four in a width of 700. */
void facts_set(facts_panel *facts, double scale, double width, size_t most);

void facts_release(facts_panel *facts);

#endif
