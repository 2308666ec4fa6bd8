/* Splitting a line into the cells of a row. */
#ifndef READ_LEX_CELLS_H
#define READ_LEX_CELLS_H

#include "base/memory.h"
#include "read/text/substring.h"

/* The separators that are no single byte. The others are `,`, `;`, `|` and the tab. */
enum {
    PACKED = '\0',   /* each character is a cell */
    ATOMS = 'a',     /* whatever stands between two atoms separates them */
    BRACKETED = ']', /* as in [A][A][B] */
    SPACED = ' '     /* any number of spaces separate cells */
};

static inline bool is_field_separator(char separator)
{
    return is_one_of(separator, ",;|\t");
}

/* Neighboring cells with one label. The label of a blank field is empty. */
typedef struct cell_run {
    substring label;
    substring text; /* from the first of the cells to the last */
    int count;
} cell_run;

/* Zeroed, it is empty. It points into the text that it was split from. */
typedef struct cells {
    ARRAY(cell_run) runs;
    int count;
    char separator;
    bool failed; /* memory ran out */
} cells;

/* Replaces the contents. Splitting stops a little past the limit on columns. */
void split_cells(cells *row, substring text, char separator);

/* Takes a field and its separator off the front, and returns it without spaces and quotes. `more`
 * tells whether another follows. */
substring take_field(substring *text, char separator, bool *more);

/* Takes the next word or number off the front, with the signs, tags and escapes before it. */
substring take_atom(substring *text);

/* The same, but `4x2` and `0..2` are two numbers, and `12px` or `3.` is one. */
substring take_word_or_number(substring *text);

/* Most cells repeat their neighbor byte for byte, separator included, and need no second look. This
 * takes and counts the copies of what stands just before the text, but never the text's end. */
int take_copies(substring *text, substring taken);

/* A field of a line, with one quote for each pair if it was quoted. That needs `spare`. */
substring unquoted_field(substring field, buffer *spare);

/* The separator that a line seems to have. */
char guess_separator(substring text);

/* The length of the bar at the front, be it `|` or one for drawing boxes; or 0. */
size_t bar_length(substring text);

/* Whether the last field is blank, as after a spreadsheet's title. */
static inline bool ends_blank(const cells *row)
{
    return row->runs.count > 0 && is_empty(row->runs.items[row->runs.count - 1].label);
}

static inline bool is_blank_row(const cells *row)
{
    return row->runs.count == 1 && ends_blank(row);
}

/* How many cells are not blank and have the same label in both rows. */
int cells_in_common(const cells *a, const cells *b);

/* How many cells are not blank and have the label of the cell to their left. */
int cells_repeated(const cells *row);

#endif
