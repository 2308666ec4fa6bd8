/* The poster of many boards: a heading, boards that fill the page, and a foot. */
#ifndef FIGURE_COLLECTION_H
#define FIGURE_COLLECTION_H

#include "figure/panels/boards.h"
#include "figure/panels/heading.h"

/* The heading has its title already. */
bool compose_collection(page *page, boards_panel *boards, heading_panel *heading,
                        mondrian_error *error);

#endif
