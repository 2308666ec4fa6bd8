/* What one line says: its cells, the names of a rectangle's numbers, or a board's title or size. */
#ifndef READ_LEX_LEX_H
#define READ_LEX_LEX_H

#include "read/text/lines.h"
#include "tiling/tiling.h"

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
void split_text(row *cells, const line *in, substring text, row_shape shape);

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

enum {
    RECT_NUMBERS = 4,
    MAX_FIELDS = 64
};

/* The fields of the two axes alternate, so the lowest bit turns one into the other. */
typedef enum field {
    FIELD_Y0,
    FIELD_X0,
    FIELD_Y1, /* the far corner after x0, y0, but the near one before x2, y2 */
    FIELD_X1,
    FIELD_Y2,
    FIELD_X2,
    FIELD_HEIGHT,
    FIELD_WIDTH,
    FIELD_SIDE,
    FIELD_AREA,
    NUMBER_FIELDS,
    FIELD_LABEL = NUMBER_FIELDS,
    FIELD_NAME, /* a label, unless there is a better one */
    FIELD_COLOR,
    FIELD_BOARD,
    FIELD_OTHER
} field;

/* What each column of a list is. */
typedef struct field_list {
    size_t count;
    field items[MAX_FIELDS];
} field_list;

/* What a text says of one rectangle. Zeroed, it says nothing. */
typedef struct record {
    int values[NUMBER_FIELDS];
    unsigned given; /* a bit for each number */
    bool is_broken; /* one of them is no whole number */
    bool has_fraction;
    bool is_overlong; /* it has more fields than are named */
    substring label;
    substring color;
    substring board; /* that it belongs to */
} record;

field field_named(substring name);

/* Splits names at a separator, and gives `named` a 1 for each. False if one is a number, or names
 * a measure twice; only `lx` and the like may be more columns after a whole rectangle. */
bool parse_field_list(substring text, char separator, field_list *list, record *named);

/* Whether a line is a header that names a rectangle's place and size. */
bool is_complete_header(substring text);

/* Takes the text up to four names in a row that make a rectangle, as in `int x, y, w, h;`. */
bool take_field_order(substring *text, field order[RECT_NUMBERS]);

void set_field(record *fields, field which, substring value);

static inline void set_number(record *fields, field which, int value)
{
    fields->values[which] = value;
    fields->given |= 1U << which;
}

static inline bool has_field(const record *fields, field which)
{
    return fields->given >> which & 1;
}

static inline bool has_coordinate(const record *fields)
{
    return fields->given & ((1U << FIELD_HEIGHT) - 1);
}

/* How many coordinates and sides there are. */
static inline int count_measures(const record *fields)
{
    return __builtin_popcount(fields->given & ((1U << FIELD_AREA) - 1));
}

bool has_place(const record *fields);

/* False, and 0 × 0, unless it has a height and a width, or a side. */
bool record_size(const record *fields, size *sides);

bool record_rect(const record *fields, rect *box);

static inline bool is_rect(const record *fields)
{
    return record_rect(fields, &(rect){0});
}

typedef enum title_rank {
    NO_TITLE,
    TITLE_FROM_NUMBERS,
    TITLE_FROM_PROSE,
    TITLE_FROM_COMMENT
} title_rank;

typedef enum line_kind {
    LINE_GAP,
    LINE_COMMENT,
    LINE_TEXT
} line_kind;

/* What the lines since the last board say about the next. Zeroed, they say nothing. */
typedef struct preamble {
    buffer title;
    title_rank rank; /* within a paragraph, a title yields only to its equals and betters */
    bool is_footer;  /* no gap has come since the last board */
    line_kind last_line;
    size stated;    /* by the last line, or 0 × 0 */
    size declared;  /* 0 × 0 unless a line surely gave the size */
    long last_data; /* the last skipped line that looked like data */
    long size_line; /* the last one that was a size */

    /* These are of the whole text so far. */
    bool has_prose;
    size goal;      /* of the last line like `Square 5x5` */
    long size_list; /* the line of the first list of sizes */
} preamble;

void preamble_note(preamble *above, const line *skipped);

/* For a board that brings its own title. An empty one changes nothing. */
void preamble_set_title(preamble *above, substring title);

/* Forgets what a board has used. */
void preamble_restart(preamble *above);

/* Whether a line only draws: a separator, the top of a frame, or a Markdown fence. */
bool is_rule(substring text);

static inline bool is_gap(const line *in)
{
    return line_is_blank(in) || is_rule(in->text);
}

/* Whether a line is a command that someone typed. */
static inline bool is_prompt(substring text)
{
    return take_text(&text, ">>> ") || take_text(&text, "... ") || take_text(&text, "$ ");
}

/* Reads `6 6`, `6 x 6`, `size: 6`, `n = 6` and the like. */
bool parse_size(substring text, size *sides);

#endif
