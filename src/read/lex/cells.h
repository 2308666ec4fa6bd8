/* Splitting a line into the cells of a row. */
#ifndef READ_LEX_CELLS_H
#define READ_LEX_CELLS_H

#include "base/memory.h"
#include "read/text/lines.h"

/* The separators that are no single byte. The others are the tab, `;`, `,` and `|`. */
enum {
    PACKED = '\0',   /* each character is a cell */
    BRACKETED = ']', /* as in [A][A][B] */
    SPACED = ' '     /* any number of spaces separate cells */
};

/* What the rows of one block have in common. */
typedef struct row_shape {
    int count;
    char separator;
    bool has_bars; /* at both ends */
    bool is_raw;   /* no other sign has a meaning */
} row_shape;

/* Neighboring cells with one label. The label of a blank field is empty. */
typedef struct cell_run {
    substring label;
    substring text; /* from the first of the cells to the last */
    int count;
} cell_run;

/* Zeroed, it is empty. It points into the line that it was split from. */
typedef struct row {
    ARRAY(cell_run) runs;
    row_shape shape;
    const line *in;
    substring text; /* of the cells */
    bool failed;    /* memory ran out */
} row;

/* Splits a part of a line as it stands. Splitting stops a little past the limit on columns. */
void split_text(row *cells, const line *in, substring text, char separator);

/* Splits a line at its own separator, without the bars, brackets or quotes round it. */
void split_line(row *cells, const line *in);

/* The same, but at a neighbor's separator if the line has that. True if their shapes are equal. */
bool split_like(row *cells, const line *in, row_shape model);

/* The first of the separators that a line has outside quotes. */
char find_separator(substring text);

/* Takes a field and its separator off the front, and returns it without padding and quotes. `more`
 * tells whether another follows. */
substring take_field(substring *text, char separator, bool *more);

/* Most cells repeat their neighbor byte for byte, separator included, and need no second look. This
 * takes and counts the copies of what stands just before the text, but never the text's end. */
int take_copies(substring *text, substring taken);

/* A field of a line, with one quote for each pair if it was quoted. That needs `spare`. */
substring unquoted_field(substring field, buffer *spare);

#endif
