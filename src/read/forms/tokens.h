/* The tokens of nested lists, as JSON, Python, NumPy and C write them, straight from the lines. */
#ifndef READ_FORMS_TOKENS_H
#define READ_FORMS_TOKENS_H

#include "read/forms/forms.h"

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

/* Commas count as spaces, since NumPy leaves them out. */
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

#endif
