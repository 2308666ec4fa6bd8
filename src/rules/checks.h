/* The single rules that rule sets are made of. */
#ifndef RULES_CHECKS_H
#define RULES_CHECKS_H

#include "rules/rules.h"

void board_is_square(const mondrian_tiling *tiling, diagnostics *found);
void tiles_are_rectangles(const mondrian_tiling *tiling, diagnostics *found);
void tiles_are_squares(const mondrian_tiling *tiling, diagnostics *found);
void labels_are_unique(const mondrian_tiling *tiling, diagnostics *found);
void no_two_are_congruent(const mondrian_tiling *tiling, diagnostics *found);
void no_two_have_one_size(const mondrian_tiling *tiling, diagnostics *found);
void tiles_are_l_pieces(const mondrian_tiling *tiling, diagnostics *found);
void pieces_are_numbered(const mondrian_tiling *tiling, diagnostics *found);
void corners_are_empty(const mondrian_tiling *tiling, diagnostics *found);

/* Adds an error that points at a tile, and also at the one it collides with, or else NO_TILE. */
PRINTF_LIKE(6)
void blame(diagnostics *found, const mondrian_tiling *tiling, const char *code, uint32_t culprit,
           uint32_t other, const char *format, ...);

#endif
