/* Telling the rows of a grid from the prose round it. */
#ifndef READ_LIKENESS_H
#define READ_LIKENESS_H

#include "read/cells.h"

/* What a line seems to be when it is seen alone, from most like a row to least. */
typedef enum likeness {
    LIKE_ROW,     /* AAAB, or 1 1 2 */
    LIKE_NUMBER,  /* 18, or 6 6 */
    LIKE_WORD,    /* best */
    LIKE_HEADING, /* Tiling, or Lower bound 8 */
    LIKE_PROSE    /* a(6)=5, or 3 x 4 */
} likeness;

/* A line, split as a row. */
typedef struct candidate {
    slice text;
    cells cells;
} candidate;

likeness likeness_of(const candidate *row);

/* Whether some label is a word, as `red` is and `AB` is not. */
bool has_word_labels(const cells *row);

/* Whether every label is a whole number. */
bool has_only_numbers(const cells *row);

/* Whether a line of dots or underscores is long enough to be a separator, not a row of empty cells.
 */
bool may_be_separator(slice text);

/* Whether a line that is as wide as a neighboring row is a row too. */
bool fits_beside(const candidate *row, const candidate *neighbor);

/* Whether a line is the start of a row, or has most of its length and its characters. */
bool resembles(slice text, slice row);

#endif
