/* The tokens of JSON, and of the lists that Python and NumPy print, straight from the stream. */
#ifndef READ_JSON_TOKENS_H
#define READ_JSON_TOKENS_H

#include "read/json_start.h"

typedef enum token_kind {
    TOKEN_END,
    TOKEN_BAD,
    TOKEN_OPEN_LIST,
    TOKEN_CLOSE_LIST,
    TOKEN_OPEN_OBJECT,
    TOKEN_CLOSE_OBJECT,
    TOKEN_COLON,
    TOKEN_STRING,
    TOKEN_WORD /* a number too; null is an empty word */
} token_kind;

/* Commas count as spaces, since NumPy leaves them out. */
typedef struct tokenizer {
    mondrian_reader *reader;
    const line *current; /* the front line, or NULL between two */
    slice rest;          /* of it */
    int column;
    token_kind parentheses[MAX_JSON_DEPTH]; /* what closes each open one; TOKEN_END for nothing */
    size_t parenthesis_count;
    bool braces_are_lists;

    /* The last token. */
    token_kind kind;
    span at;
    slice text;
    bool in_place; /* the text is in the line, and not in one of the buffers */
    buffer raw;
    buffer clean;
} tokenizer;

void tokenizer_start(tokenizer *tokens, mondrian_reader *reader, const char *place);
token_kind next_token(tokenizer *tokens);

/* Takes the tokens that repeat the last one byte for byte, adds them to its span, and counts them.
 */
int take_repeats(tokenizer *tokens);

/* Moves the text that the tokens came from out of the input and into the draft. */
void keep_tokens(tokenizer *tokens);

/* Ends a value at the top, and drops what closes it off, such as `, dtype=int8)`. */
void end_tokens(tokenizer *tokens);

/* Passes over a broken value, up to a blank line or the start of another. */
void skip_broken_value(tokenizer *tokens);

void tokenizer_release(tokenizer *tokens);

#endif
