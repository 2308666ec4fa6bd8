/* A good Mondrian board, quickly and without proof. */
#ifndef SOLVE_MONDRIAN_GUESS_H
#define SOLVE_MONDRIAN_GUESS_H

#include "solve/mondrian/catalog.h"
#include "solve/mondrian/layout.h"
#include "solve/mondrian/watch.h"

/* Makes a layout, the same each time unless the watch stops it, and tells the watch its score.
 * The board must have a side of at least 3. False when memory runs out. */
bool guess_good_layout(const catalog *stock, watch *timer, layout *best);

#endif
