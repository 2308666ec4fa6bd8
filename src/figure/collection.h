/* The poster of many boards: a heading, boards that fill the page, and a foot. */
#ifndef FIGURE_COLLECTION_H
#define FIGURE_COLLECTION_H

#include "figure/widgets/boards.h"
#include "figure/widgets/heading.h"

/* The heading has its title already. */
bool compose_collection(page *page, boards_widget *boards, heading_widget *heading,
                        mondrian_error *error);

#endif
