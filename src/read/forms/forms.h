/* The forms that boards are read from, and the parts that they are built of. */
#ifndef READ_FORMS_FORMS_H
#define READ_FORMS_FORMS_H

#include "read/grid/grid.h"

/* Reads the board that starts at the front line, and leaves what it knows of its origin in the
 * reader. Returns NULL, having taken nothing, when no board of the form starts there; and NULL when
 * the lines turn out to be no board, are refused, or the reader's error is set. */
typedef mondrian_tiling *form_reader(read_state *reader);

form_reader read_arrays;
form_reader read_bouwkamp;
form_reader read_matrix;
form_reader read_moves;
form_reader read_nested;
form_reader read_outline;
form_reader read_rects;
form_reader read_strips;

/* This looks at the stream's bytes, and has them decoded if they are text. */
form_reader read_picture;

/* The text of the line at a distance from the front; empty if there is none. */
static inline substring text_at(read_state *reader, size_t ahead)
{
    const line *found = peek_line(reader, ahead);
    return found ? found->text : substring_of("");
}

/* Reads `0x4;5x2`, `B: 5 x 2 at (0, 4)`, `2x5+4+0` or `B x=4 y=0 w=2 h=5`. True also for a line
 * that only starts like one of them; its fields then make no rectangle. */
bool parse_rect_line(substring text, record *found);

/* Rectangles as one array for each field: all x, then all y, and so on. Zeroed, there are none. */
typedef struct field_arrays {
    buffer values[FIELD_BOARD]; /* each ended by a NUL */
    record named;               /* has each number that has an array */
} field_arrays;

/* The field of an array called `x`, `xs` or `widths`; FIELD_OTHER if it can have none. */
field array_field(substring name);

void add_to_array(read_state *reader, field_arrays *arrays, field which, substring value);
mondrian_tiling *finish_arrays(read_state *reader, const field_arrays *arrays, size declared);
void arrays_release(field_arrays *arrays);

enum {
    MAX_DEPTH = 32,
    MAX_PREFIX_BYTES = 80 /* before a value in its line */
};

typedef enum token_kind {
    TOKEN_END,
    TOKEN_BAD,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_KEY, /* a string or a word, with the colon or equals sign after it */
    TOKEN_STRING,
    TOKEN_WORD /* a number too; null is an empty word */
} token_kind;

/* The tokens of nested lists, straight from the lines. Commas count as spaces, since NumPy leaves
 * them out. */
typedef struct tokenizer {
    read_state *reader;
    const line *current; /* the front line, or NULL between two */
    substring rest;      /* of it */
    int column;          /* where that starts */
    long first_line;
    bool has_margin;
    uint64_t wrappers; /* a bit for each open parenthesis: whether it gave no token */

    /* The last token. */
    token_kind kind;
    span at;
    substring text;
    bool starts_row; /* a semicolon, or a line end without a comma, came before it */
    buffer unescaped;
} tokenizer;

/* Where a list or an object starts in the front line, or NULL. */
const char *find_value(read_state *reader);

/* Takes the bracket at that place, and returns where it is. */
span start_tokens(tokenizer *tokens, read_state *reader, const char *place);
token_kind next_token(tokenizer *tokens);

/* Makes the text that the tokens came from a part of the board. */
void keep_tokens(tokenizer *tokens);

/* Ends a value at the top, and drops what closes it off, such as `, dtype=int8)`. */
void end_tokens(tokenizer *tokens);

/* Passes over a broken value, up to a blank line or the start of another. */
void skip_broken_value(tokenizer *tokens);

typedef enum embedding {
    EMBEDDING_NONE,
    EMBEDDING_FOUND,
    EMBEDDING_DAMAGED,
    EMBEDDING_TOO_LARGE,
    EMBEDDING_NO_MEMORY
} embedding;

/* These read a picture from its first byte, and append the text of the board that it carries. */
embedding find_png_board(stream *in, buffer *text);
embedding find_svg_board(stream *in, buffer *text);

#endif
