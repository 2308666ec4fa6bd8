/* Grids and bare lists: the lines that announce no form, and are read by their shape. */
#ifndef READ_GRID_GRID_H
#define READ_GRID_GRID_H

#include "read/state.h"
#include "tiling/grid_builder.h"

enum {
    LETTERS_AND_DIGITS = CAPITAL_LETTER | SMALL_LETTER | CASELESS_LETTER | DIGIT,
    SIGN_KIND = 16,  /* in a set of character kinds, the signs that prose and code are made of */
    MOST_FIELDS = 7, /* in a bare list */
    KEPT_FIELDS = 12,
    PROGRESS_ROWS = 10,
    SURVEYED_LINES = 32, /* of a block, before its rows are taken */
    SURVEYED_BYTES = 1 << 20,
    MOST_LINES_BETWEEN = 8, /* the parts of a cut board */
    MAX_NAME_BYTES = 256 << 20
};

/* The set of the kinds of characters in a text. */
unsigned kinds_of(substring text);

/* Whether a label is a number, one character, or a short code such as `AB` or `T12`. */
bool is_plain_label(substring label);

/* Whether a word is itself a row: three letters or more, of which half repeat their neighbor. */
bool is_row_of_letters(substring word);

bool is_size(substring text); /* `3 x 4` or `3x4` */

/* How many cells pass a test, or have the label of the cell to their left, or in the other row. */
int count_cells(const row *cells, bool (*counts)(substring label));
int count_repeats(const row *cells);
int count_shared(const row *a, const row *b);
bool has_returning_label(const row *cells); /* after other labels, as words have */

/* `others` are the kinds of characters in the rows round it, or 0 to judge the line alone. */
bool is_wordy(const row *cells, unsigned others);
bool shows_tiles(const row *cells);

/* The width of the columns, if they are right-aligned as the grid form writes long labels; or 0. */
int column_width(const row *cells);

/* The number in the name of a row or a column: `3`, `V3`, `[,3]`, or 2 for `C`. Or else -1. */
int axis_number(substring name);

/* The first number, if the cells after a blank corner are names that count up; or else -1. */
int first_of_axis(const row *cells);

typedef struct table_row {
    span at;
    int width;
} table_row;

/* Rows of labels, as lines or nested lists have them. They go straight into a grid, so a huge one
 * is never stored; the first fields of each are kept too, since they may be a rectangle. */
typedef struct table {
    /* What the text round the rows says. */
    bool is_grid;
    bool is_list;
    bool is_prose; /* unless it turns out to be a list */
    bool is_packed;
    bool is_literal; /* such as JSON */
    bool is_aligned;
    bool has_rims; /* blank fields round the board may be no cells */
    size declared;

    grid_builder grid;
    ARRAY(table_row) rows;
    int width;         /* of the unfinished row */
    rect filled;       /* round the fields that are not blank */
    int64_t repeats;   /* cells that have the label of the cell to their left */
    size_t stride;     /* the values that each row has */
    ARRAY(int) values; /* a number, or INT_MIN plus an offset into the names */
    buffer names;
    rect_list squares; /* for --from sides */
    rect *square_at;   /* the last of them in each column */
} table;

/* These add cells to the unfinished row, and end it. Unless a label is exact, `3.0` is 3. */
void table_add(read_state *reader, table *rows, cell_run cells, bool is_exact, span at);
void table_end_row(read_state *reader, table *rows, span at);

/* Adds a whole row, without its first cell if that is the row's name. */
void table_add_row(read_state *reader, table *rows, const row *cells, bool has_name);

/* Whether neither a list nor a grid can have more rows. */
bool table_is_full(const table *rows);

/* The value of a kept field, and its text if it is no whole number or else NULL. */
int table_value(const table *rows, size_t row, int column, const char **name);

/* Makes the board that the rows are, and releases them; `is_grid` then tells which they were. */
mondrian_tiling *finish_table(read_state *reader, table *rows);
void table_release(table *rows);

/* Reads rows whose cells make `grid` as rectangles, or refuses them if they may be such a list.
 * False if they are none. `labels` is how many of the grid's differ. */
bool read_bare_list(read_state *reader, const table *rows, const mondrian_tiling *grid,
                    size_t labels, mondrian_tiling **board);

/* Whether the front paragraph's labels are so mixed that it is a grid as it stands (rule 6). */
bool find_motley_grid(read_state *reader, row_shape *shape);

/* Remembers a grid that ends before a line, and refuses it if it continues the last one. */
void check_cut(read_state *reader, const mondrian_tiling *grid, row_shape shape, long end);

/* These read as a form does: any block of lines, or a square of letters at the stream's front. */
mondrian_tiling *read_block(read_state *reader);
mondrian_tiling *read_letter_square(read_state *reader);

#endif
