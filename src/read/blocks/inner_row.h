/* A row inside one line of other text. Nothing here knows a language or a logger: a row is one word
 * of packed cells, or short cells with the same gap between each two. A last argument of cells is
 * room to split into. */
#ifndef READ_BLOCKS_INNER_ROW_H
#define READ_BLOCKS_INNER_ROW_H

#include "read/state.h"

enum {
    MOST_CANDIDATES = 32 /* that are tried in one line */
};

/* A line, as a row and what stands before and after it. */
typedef struct wrapped {
    substring before;
    substring row;
    substring after;
} wrapped;

wrapped parts_of(const line *in, substring row);

bool is_bare(wrapped parts);

bool is_one_character(substring atom);

/* A long number is a time, and so is one with a zero before it. */
bool is_cell(substring atom);

/* Takes the next thing that may be a row. Packed, that is any word. */
bool take_candidate(substring *text, char separator, substring *row);

bool is_packed_word(substring text, const cells *row);

/* A literal that opens in this line goes on in the next. */
bool opens_literal(wrapped parts);

/* Whether a row of the right width belongs to its neighbor, though its line is written otherwise.
 * Numbers after a word are more often a score. */
bool fits_by_labels(wrapped parts, const cells *row, const cells *neighbor, int missing);

char atom_separator(const cells *row);

/* The candidate that has the model's margins, or else the first that fits. */
bool find_row(const line *in, wrapped model, const cells *above, int missing, cells *row,
              substring *found);

typedef enum kinship {
    UNLIKE,
    MAY_BE_LIKE,
    SURELY_LIKE
} kinship;

/* Whether a text has something in it that could be one more row above the first line of a block,
 * which is split in `model`. */
kinship holds_row_like(substring text, const line *first, const cells *model, cells *row);

#endif
