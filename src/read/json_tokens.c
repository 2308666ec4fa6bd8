#include "read/json_tokens.h"

#include "base/utf8.h"

enum {
    MAX_TOKEN_BYTES = MAX_LINE_BYTES
};

void tokenizer_start(tokenizer *tokens, mondrian_reader *reader, const char *place)
{
    tokens->reader = reader;
    tokens->current = input_peek(&reader->input, 0);
    tokens->rest = (slice){place, tokens->current->whole.end};
    tokens->column = line_span(tokens->current, (slice){place, place}).column;
    tokens->braces_are_lists = is_braced_matrix(tokens->rest);
}

void keep_tokens(tokenizer *tokens)
{
    if (tokens->current)
        take_line_until(tokens->reader, tokens->rest.start);
}

static void leave_line(tokenizer *tokens)
{
    if (tokens->current)
        take_line(tokens->reader);
    tokens->current = NULL;
    tokens->rest.start = tokens->rest.end;
}

static bool enter_next_line(tokenizer *tokens)
{
    leave_line(tokens);
    const line *next = input_peek(&tokens->reader->input, 0);
    if (!next || next->binary)
        return false;
    const char *start = next->first_column == 1 ? next->text.start : next->whole.start;
    tokens->current = next;
    tokens->rest = (slice){start, next->whole.end};
    tokens->column = line_span(next, (slice){start, start}).column;
    return true;
}

/* The next byte of the line, however many parts that has; 0 at its end. */
static char peek_byte(tokenizer *tokens)
{
    while (slice_is_empty(tokens->rest))
        if (!tokens->current || !tokens->current->cut || !enter_next_line(tokens))
            return '\0';
    return *tokens->rest.start;
}

static char take_byte(tokenizer *tokens)
{
    char c = peek_byte(tokens);
    if (c) {
        tokens->rest.start++;
        tokens->column += ((unsigned char)c & 0xC0) != 0x80;
    }
    return c;
}

/* False at the end of the stream, or of what can be spaces. */
static bool skip_to_token(tokenizer *tokens)
{
    bool in_comment = false;
    for (size_t skipped = 0; skipped < MAX_TOKEN_BYTES; skipped++) {
        char c = peek_byte(tokens);
        in_comment = c && (in_comment || c == '#' || c == '/');
        if (!c && !enter_next_line(tokens))
            return false;
        if (c && !in_comment && !is_space(c) && c != ',')
            return true;
        if (c)
            take_byte(tokens);
    }
    return fail_too_large(&tokens->reader->error,
                          "the list has more than the limit of 16 MB between two values");
}

/* Adds bytes to the token for as long as they belong to a word, or up to a quote or backslash. */
static void take_stretch(tokenizer *tokens, char quote)
{
    while (peek_byte(tokens)) {
        slice part = {tokens->rest.start, tokens->rest.start};
        while (part.end < tokens->rest.end
               && (quote ? *part.end != quote && *part.end != '\\' : is_word_byte(*part.end)))
            part.end++;
        buffer_append_slice(&tokens->raw, part);
        tokens->column += slice_characters(part);
        tokens->rest.start = part.end;
        if (!slice_is_empty(tokens->rest) || tokens->raw.length > MAX_TOKEN_BYTES
            || tokens->raw.failed)
            return;
    }
}

static uint32_t take_code_unit(tokenizer *tokens)
{
    uint32_t unit = 0;
    for (int i = 0; i < 4; i++) {
        int digit = hex_value(peek_byte(tokens));
        if (digit < 0)
            return 0xFFFD;
        take_byte(tokens);
        unit = unit << 4 | (uint32_t)digit;
    }
    return unit;
}

/* Escapes that follow each other are decoded together, since two may be one character. */
static void take_escapes(tokenizer *tokens)
{
    buffer units = {0};
    for (size_t i = 0; i < MAX_TOKEN_BYTES && peek_byte(tokens) == '\\'; i++) {
        take_byte(tokens);
        char c = take_byte(tokens);
        uint32_t unit = c == 'u' ? take_code_unit(tokens) : (unsigned char)c;
        if (is_one_of(c, "bfnrt") || unit < ' ')
            unit = ' ';
        buffer_append(&units, (unsigned char[]){(unit >> 8) & 0xFF, unit & 0xFF}, 2);
    }
    decode_wide((encoding){2, true}, buffer_slice(&units), &tokens->raw);
    tokens->raw.failed |= units.failed;
    buffer_release(&units);
}

static token_kind take_string(tokenizer *tokens, char quote)
{
    bool escaped = false;
    for (take_stretch(tokens, quote);
         peek_byte(tokens) == '\\' && tokens->raw.length <= MAX_TOKEN_BYTES && !tokens->raw.failed;
         take_stretch(tokens, quote)) {
        take_escapes(tokens);
        escaped = true;
    }
    tokens->text = buffer_slice(&tokens->raw);
    if (escaped) {
        buffer_truncate(&tokens->clean, 0);
        append_visible(&tokens->clean, tokens->text);
        tokens->text = buffer_slice(&tokens->clean);
    }
    return take_byte(tokens) == quote ? TOKEN_STRING : TOKEN_BAD;
}

static token_kind open_parenthesis(tokenizer *tokens, token_kind opening, token_kind closing)
{
    if (tokens->parenthesis_count == MAX_JSON_DEPTH) {
        (void)fail_too_large(&tokens->reader->error,
                             "lists are nested past the limit of 32 levels");
        return TOKEN_BAD;
    }
    tokens->parentheses[tokens->parenthesis_count++] = closing;
    return opening;
}

/* `Rect(x=0, …)` is an object and `Rect(0, …)` a list, but `array([…])` and `int64(3)` only wrap
 * a value, and give no token. */
static token_kind open_call(tokenizer *tokens)
{
    take_byte(tokens);
    slice rest = tokens->rest;
    while (is_word_byte(slice_first(rest)))
        rest.start++;
    if (slice_first(rest) == '=')
        return open_parenthesis(tokens, TOKEN_OPEN_OBJECT, TOKEN_CLOSE_OBJECT);
    if (slice_first(rest) == ',')
        return open_parenthesis(tokens, TOKEN_OPEN_LIST, TOKEN_CLOSE_LIST);
    return open_parenthesis(tokens, TOKEN_END, TOKEN_END);
}

static token_kind take_bare_word(tokenizer *tokens)
{
    take_stretch(tokens, '\0');
    tokens->text = buffer_slice(&tokens->raw);
    if (is_letter(slice_first(tokens->text)) && peek_byte(tokens) == '(')
        return open_call(tokens);
    if (slice_length(tokens->text) >= 3 && slice_is_among(tokens->text, "null none nan"))
        tokens->text.end = tokens->text.start;
    return slices_equal(tokens->text, slice_of("...")) ? TOKEN_BAD : TOKEN_WORD;
}

/* From here on, TOKEN_END stands for no token. */
static token_kind punctuation_kind(char c)
{
    static const unsigned char kinds[256] = {
        ['['] = TOKEN_OPEN_LIST,    [']'] = TOKEN_CLOSE_LIST, ['{'] = TOKEN_OPEN_OBJECT,
        ['}'] = TOKEN_CLOSE_OBJECT, [':'] = TOKEN_COLON,      ['='] = TOKEN_COLON,
    };
    return kinds[(unsigned char)c];
}

static token_kind take_token(tokenizer *tokens)
{
    if (is_word_byte(peek_byte(tokens)))
        return take_bare_word(tokens);
    char c = take_byte(tokens);
    if (c == '(')
        return open_parenthesis(tokens, TOKEN_OPEN_LIST, TOKEN_CLOSE_LIST);
    if (c == ')' && tokens->parenthesis_count > 0)
        return tokens->parentheses[--tokens->parenthesis_count];
    if (c == '"' || c == '\'')
        return take_string(tokens, c);
    return punctuation_kind(c) == TOKEN_END ? TOKEN_BAD : punctuation_kind(c);
}

/* Nearly every token is a bracket, a number or a plain string that ends within the line. Those are
 * taken where they stand; for any other this returns TOKEN_END. */
static token_kind take_plain_token(tokenizer *tokens)
{
    const char *start = tokens->rest.start;
    const char *limit = tokens->rest.end;
    while (start < limit && (*start == ',' || *start == ' '))
        start++;
    if (start == limit)
        return TOKEN_END;
    const char *end = start + 1;
    token_kind kind = punctuation_kind(*start);
    slice text = {start, start};
    if (is_digit(*start)) {
        while (end < limit && is_digit(*end))
            end++;
        text.end = end;
        kind = end < limit && !is_word_byte(*end) ? TOKEN_WORD : TOKEN_END;
    } else if (*start == '"') {
        while (end < limit && *end != '"' && *end != '\\' && *end >= ' ' && is_ascii(*end))
            end++;
        text = (slice){start + 1, end};
        kind = end < limit && *end++ == '"' ? TOKEN_STRING : TOKEN_END;
    }
    if (kind == TOKEN_END)
        return kind;
    int column = tokens->column + (int)(start - tokens->rest.start);
    tokens->at = (span){tokens->current->number, column, (int)(end - start)};
    tokens->column = column + tokens->at.width;
    tokens->text = text;
    tokens->rest.start = end;
    return kind;
}

token_kind next_token(tokenizer *tokens)
{
    mondrian_reader *reader = tokens->reader;
    tokens->kind = take_plain_token(tokens);
    tokens->in_place = tokens->kind != TOKEN_END;
    while (tokens->kind == TOKEN_END && reader_is_ok(reader) && skip_to_token(tokens)) {
        tokens->at = (span){tokens->current->number, tokens->column, 0};
        buffer_truncate(&tokens->raw, 0);
        tokens->text = buffer_slice(&tokens->raw);
        tokens->kind = take_token(tokens);
        tokens->at.width = tokens->column - tokens->at.column;
    }
    if (tokens->raw.length > MAX_TOKEN_BYTES)
        (void)fail_too_large(&reader->error, "a value has more than the limit of 16 MB");
    if (tokens->raw.failed || tokens->clean.failed)
        fail_memory(&reader->error);
    if (tokens->braces_are_lists && tokens->kind == TOKEN_OPEN_OBJECT)
        tokens->kind = TOKEN_OPEN_LIST;
    if (tokens->braces_are_lists && tokens->kind == TOKEN_CLOSE_OBJECT)
        tokens->kind = TOKEN_CLOSE_LIST;
    if (!reader_is_ok(reader))
        tokens->kind = TOKEN_END;
    return tokens->kind;
}

int take_repeats(tokenizer *tokens)
{
    slice rest = tokens->rest;
    skip_any(&rest, ", ");
    if (!tokens->in_place || rest.start == tokens->rest.start)
        return 0;
    slice period = {tokens->rest.start - tokens->at.width, rest.start};
    int copies = take_copies(&rest, period);
    int bytes = copies * (int)slice_length(period);
    tokens->rest.start += bytes;
    tokens->column += bytes;
    tokens->at.width += bytes;
    return copies;
}

static void skip_rest_of_line(tokenizer *tokens)
{
    while (tokens->current && tokens->current->cut && enter_next_line(tokens))
        continue;
    leave_line(tokens);
}

void end_tokens(tokenizer *tokens)
{
    while (is_one_of(peek_byte(tokens), " \t,;)"))
        take_byte(tokens);
    if (is_one_of(peek_byte(tokens), "[{"))
        keep_tokens(tokens);
    else
        leave_line(tokens);
    tokens->current = NULL;
    tokens->rest.start = tokens->rest.end;
}

void skip_broken_value(tokenizer *tokens)
{
    bool at_next_value = tokens->kind == TOKEN_OPEN_OBJECT && tokens->at.column == 1;
    if (!at_next_value)
        skip_rest_of_line(tokens);
    for (const line *next; !at_next_value && (next = peek_line(tokens->reader, 0));) {
        if (line_is_blank(next) || is_one_of(slice_first(next->whole), "[{"))
            break;
        take_line(tokens->reader);
    }
    tokens->current = NULL;
    tokens->rest.start = tokens->rest.end;
}

void tokenizer_release(tokenizer *tokens)
{
    buffer_release(&tokens->raw);
    buffer_release(&tokens->clean);
}
