/* Telling the rows of a grid from the prose round it. */
#ifndef READ_LEX_ROW_KIND_H
#define READ_LEX_ROW_KIND_H

#include "read/lex/cells.h"

/* What a line seems to be when it is seen alone, from most like a row to least. */
typedef enum row_kind {
    KIND_ROW,     /* AAAB, or 1 1 2 */
    KIND_FIGURES, /* 18, or 6 6 */
    KIND_WORD,    /* best */
    KIND_HEADING, /* Tiling, or Lower bound 8 */
    KIND_PROSE    /* a(6)=5, or 3 x 4 */
} row_kind;

/* A line, split as a row. */
typedef struct split_line {
    substring text;
    cells cells;
    row_kind kind;
    bool has_margin; /* a logger's prefix or a comment's mark, which was left out */
} split_line;

row_kind kind_of(const split_line *row);

/* No word has a letter three times in a row. */
bool has_letter_thrice(substring text);

/* Whether a line is only letters, and no word. Most rows are, and can start no other form. */
bool is_letter_row(substring text);

/* `#E66F51`, which has the repeats of a row and the letters of a word. */
bool is_color_label(substring label);

/* Whether a label, or some label of a row, is a word, as `red` is and `AB` is not. */
bool is_word_label(substring label, int row_length);
bool has_word_labels(const cells *row);

/* `oak pine birch` may be labels, where `Best so far` is a sentence. */
bool has_like_words(const cells *row);

/* Whether words are neither a spreadsheet's title nor a sentence. */
bool may_be_row_of_words(const cells *row, const cells *neighbor);

/* `[[1]]` and `[[tile]]` are headings, in R and TOML. */
bool is_double_bracketed(substring text);

/* `DFS`, but not `ABC` or `XXY`. */
bool may_be_abbreviation(substring text);

bool mostly_repeats(const cells *row);

bool has_digit_label(const cells *row);

/* Whether every label is a whole number. */
bool has_only_numbers(const cells *row);

/* How many cells are numbers, whole or not. */
int count_numbers(const cells *row);

/* `sofa 0 0 4 2` is a row only beside another such line. */
bool are_named_rectangles(const split_line *a, const split_line *b);

/* Whether a line of dots or underscores is long enough to be a separator, not a row of empty cells.
 */
bool may_be_separator(substring text);

/* Whether a line that is as wide as a neighboring row is a row too. */
bool fits_beside(const split_line *row, const split_line *neighbor);

/* Whether a line is the start of a row, or has most of its length and its characters. */
bool resembles(substring text, substring row);

#endif
