/* The tokens of nested lists, as JSON, Python, NumPy and C write them. */
#include "read/forms/forms.h"

/* Whether a byte may be in a number, or in a name without quotes. */
static bool is_word_byte(char c)
{
    return is_digit(c) || is_letter(c) || is_one_of(c, "_.+-") || !is_ascii(c);
}

static substring take_bare_word(substring *text)
{
    const char *start = text->start;
    while (is_word_byte(first_byte(*text)))
        text->start++;
    return (substring){start, text->start};
}

/* Whether the brackets at the front of a text, and perhaps on the next lines, open a value. */
static bool opens_value(read_state *reader, substring text)
{
    char last = 0;
    int depth = 0;
    for (size_t ahead = 1;
         depth <= MAX_DEPTH && (is_one_of(first_byte(text), "[({#/") || is_empty(text));
         text = trimmed(text)) {
        if (is_one_of(first_byte(text), "[({")) {
            last = *text.start++;
            depth++;
        } else if (take_text(&text, "/*") && find_text(text, "*/")) {
            text.start = find_text(text, "*/") + 2;
        } else if (ahead <= MAX_DEPTH && lines_peek(&reader->lines, ahead)
                   && !line_is_blank(lines_peek(&reader->lines, ahead))) {
            text = lines_peek(&reader->lines, ahead++)->text;
        } else {
            return false;
        }
    }
    char c = first_byte(text);
    if (depth > MAX_DEPTH || is_one_of(c, "\"'") || (c == '}' && last == '{')
        || (c == ']' && depth == 1))
        return true;
    if (is_empty(take_bare_word(&text)))
        return false;
    if (depth == 1 && last == '['
        && is_digit(c)) /* MATLAB's rows end in a semicolon or a line end */
        return is_one_of(first_byte(text), ", ") && text.start[strcspn(text.start, ";]")] != ']';
    return (last == '{' && (take_text(&text, ":") || (c == '.' && take_text(&text, "="))))
           || (is_letter(c) && is_one_of(first_byte(text), "(!") && last != '{')
           || (depth > 1 && (is_empty(text) || is_one_of(*text.start, ", ]}")));
}

/* Strings in brackets above another such line are one row, unless they are rows of one length. */
static bool is_printed_row(read_state *reader, const line *front)
{
    row *strings = &reader->scratch[0];
    split_line(strings, front);
    bool are_rows = false;
    for (size_t i = 0; i < strings->runs.count; i++)
        are_rows |= is_row_of_letters(strings->runs.items[i].label)
                    || has_byte(strings->runs.items[i].label, ' ');
    return strings->text.start > front->text.start && !are_rows && !has_byte(front->text, ':')
           && first_byte(text_at(reader, 1)) == *front->text.start;
}

const char *find_value(read_state *reader)
{
    const line *front = lines_peek(&reader->lines, 0);
    substring text = front->text;
    record one; /* a rectangle on a line of its own is part of a list of such lines */
    if (!front->cut && !has_byte(text, '[') && find_text(text, "{") == strrchr(text.start, '{')
        && last_byte(text) != ',' && has_byte(text, '}') && parse_rect_line(text, &one))
        return NULL;
    if (first_byte(text) == '(' && text.start[1] == '(' && has_byte(text, ',')
        && opens_value(reader, text))
        return text.start;
    for (; !is_empty(text) && text.start < front->text.start + MAX_PREFIX_BYTES; text.start++) {
        bool is_first = text.start == front->text.start;
        bool is_type = *text.start == '[' && text.start[1] == ']' && !is_first;
        if (is_one_of(*text.start, "[{") && !is_type
            && (is_first
                || is_one_of(text.start[-1], *text.start == '{' ? " =:(\t!&]" : " =:(\t!&"))
            && opens_value(reader, text))
            return is_first && !front->cut && is_printed_row(reader, front) ? NULL : text.start;
    }
    return NULL;
}

static void enter_line(tokenizer *tokens, const line *next, const char *start)
{
    tokens->current = next;
    tokens->rest = (substring){start, next->cut ? next->whole.end : next->prose.end};
    tokens->column = line_span(next, (substring){start, start}).column;
}

span start_tokens(tokenizer *tokens, read_state *reader, const char *place)
{
    const line *front = lines_peek(&reader->lines, 0);
    *tokens = (tokenizer){reader, .first_line = front->number, .has_margin = front->has_margin};
    enter_line(tokens, front, place);
    next_token(tokens);
    return tokens->at;
}

static void advance_to(tokenizer *tokens, const char *place)
{
    substring passed = {tokens->rest.start, place};
    tokens->column += tokens->current->ascii ? (int)length_of(passed) : count_characters(passed);
    tokens->rest.start = place;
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

/* Within a value that has no margin, a comment is a comment. */
static bool enter_next_line(tokenizer *tokens)
{
    leave_line(tokens);
    const line *next = lines_peek(&tokens->reader->lines, 0);
    if (next)
        enter_line(tokens, next, tokens->has_margin ? next->text.start : next->prose.start);
    return tokens->current;
}

/* False at the end of the stream, or of what can be spaces. */
static bool skip_to_token(tokenizer *tokens)
{
    bool has_comma = tokens->starts_row = false;
    for (size_t skipped = 0; skipped < MAX_LINE_BYTES; skipped++) {
        substring rest = tokens->rest;
        for (; is_one_of(first_byte(rest), ", ;\t"); rest.start++) {
            tokens->starts_row |= *rest.start == ';';
            has_comma |= *rest.start == ',';
        }
        const char *close =
            first_byte(rest) == '/' && rest.start[1] == '*' ? find_text(rest, "*/") : NULL;
        if (close || (!is_empty(rest) && !is_one_of(*rest.start, "#/%"))) {
            advance_to(tokens, close ? close + 2 : rest.start);
            if (!close)
                return true;
        } else {
            skipped += length_of(tokens->rest);
            if (skipped >= MAX_LINE_BYTES)
                break;
            tokens->starts_row |= !has_comma;
            if (!enter_next_line(tokens))
                return false;
            skipped += (size_t)(tokens->rest.start - tokens->current->whole.start);
        }
    }
    return fail_too_large(&tokens->reader->error,
                          "the list has more than the limit of 16 MB between two values");
}

static uint32_t take_code_unit(substring *text)
{
    uint32_t unit = 0;
    for (int i = 0; i < 4 && hex_value(first_byte(*text)) >= 0; i++)
        unit = unit << 4 | (uint32_t)hex_value(*text->start++);
    return unit;
}

/* A label is one line, so escapes of control characters become spaces. */
static substring unescape(tokenizer *tokens, substring text)
{
    buffer *out = &tokens->unescaped;
    buffer_truncate(out, 0);
    for (const char *slash; (slash = find_text(text, "\\"));) {
        append_substring(out, (substring){text.start, slash});
        text.start = slash + 1 + (slash[1] == '\\' || is_letter(slash[1]));
        uint32_t c = slash[1] == 'u' ? take_code_unit(&text) : (unsigned char)slash[1];
        if (c >> 10 == 0xD800 >> 10 && first_byte(text) == '\\' && take_text(&text, "\\u"))
            c = 0x10000 + ((c & 0x3FF) << 10) + (take_code_unit(&text) & 0x3FF);
        bool is_blank =
            is_one_of(slash[1], "bfnrt") || utf8_is_control(c) || c >> 11 == 0xD800 >> 11;
        if (text.start > slash + 1)
            utf8_append(out, is_blank ? ' ' : c);
    }
    append_substring(out, text);
    if (out->failed)
        fail_memory(&tokens->reader->error);
    return contents_of(out);
}

static token_kind take_string(tokenizer *tokens, substring *rest)
{
    char quote = *rest->start++;
    substring text = {rest->start, rest->start};
    while (text.end < rest->end && *text.end != quote)
        text.end += *text.end == '\\' && text.end + 1 < rest->end ? 2 : 1;
    if (text.end == rest->end)
        return TOKEN_BAD;
    rest->start = text.end + 1;
    tokens->text = has_byte(text, '\\') ? unescape(tokens, text) : text;
    return TOKEN_STRING;
}

/* `Rect(x=0, …)` and `Rect(0, …)` are values, but `array([…])`, `int64(3)` and `vec![…]` only wrap
 * one. TOKEN_END stands for no token. */
static token_kind take_word_token(tokenizer *tokens, substring *rest)
{
    substring word = tokens->text = take_bare_word(rest);
    if (is_digit(*word.start))
        return TOKEN_WORD;
    if (first_byte(*rest) == '(') {
        substring inner = {++rest->start, rest->end};
        take_bare_word(&inner);
        bool wraps = !is_one_of(first_byte(inner), "=,");
        tokens->wrappers = tokens->wrappers << 1 | wraps;
        tokens->text = substring_of("(");
        return wraps ? TOKEN_END : TOKEN_OPEN;
    }
    const char *close =
        is_among(word, "dtype") && first_byte(*rest) == '=' ? find_text(*rest, ")") : NULL;
    if (close || first_byte(*rest) == '!') {
        rest->start = close ? close : rest->start + 1;
        return TOKEN_END;
    }
    if (is_among(word, "null none nan"))
        tokens->text.end = word.start;
    return is_among(word, "...") ? TOKEN_BAD : TOKEN_WORD;
}

static token_kind take_any_token(tokenizer *tokens, substring *rest)
{
    char c = *rest->start;
    if (is_word_byte(c))
        return take_word_token(tokens, rest);
    if (c == '"' || c == '\'')
        return take_string(tokens, rest);
    tokens->text = (substring){rest->start, rest->start + 1};
    rest->start++;
    bool was_wrapper = c == ')' && tokens->wrappers & 1;
    tokens->wrappers = c == '(' ? tokens->wrappers << 1 : tokens->wrappers >> (c == ')');
    if (was_wrapper || c == '&')
        return TOKEN_END;
    return is_one_of(c, "[{(") ? TOKEN_OPEN : is_one_of(c, "]})") ? TOKEN_CLOSE : TOKEN_BAD;
}

token_kind next_token(tokenizer *tokens)
{
    tokens->kind = TOKEN_END;
    const char *start = NULL;
    while (tokens->kind == TOKEN_END && is_going(tokens->reader) && skip_to_token(tokens)) {
        substring rest = tokens->rest;
        start = rest.start;
        tokens->at = (span){tokens->current->number, tokens->column, 0};
        tokens->kind = take_any_token(tokens, &rest);
        if (tokens->kind >= TOKEN_STRING && first_byte(rest) != ','
            && (take_text(&rest, ":") || take_text(&rest, "=")))
            tokens->kind = TOKEN_KEY;
        advance_to(tokens, rest.start);
        tokens->at.width = tokens->column - tokens->at.column;
    }
    bool is_cut_short = tokens->current && tokens->current->cut && tokens->kind != TOKEN_END
                        && tokens->rest.end - start > MAX_LINE_BYTES / 2
                        && (tokens->kind == TOKEN_BAD || is_empty(tokens->rest));
    if (is_cut_short)
        (void)fail_too_large(&tokens->reader->error, "a value has more than the limit of 16 MB");
    return tokens->kind = is_going(tokens->reader) ? tokens->kind : TOKEN_END;
}

void end_tokens(tokenizer *tokens)
{
    do
        skip_any(&tokens->rest, " \t,;)");
    while (is_empty(tokens->rest) && tokens->current && tokens->current->cut
           && enter_next_line(tokens));
    if (is_one_of(first_byte(tokens->rest), "[{")) {
        keep_tokens(tokens);
        tokens->current = NULL;
    }
    leave_line(tokens);
}

void skip_broken_value(tokenizer *tokens)
{
    bool at_next_value = tokens->kind == TOKEN_OPEN && *tokens->text.start == '{'
                         && tokens->at.column == 1 && tokens->at.line > tokens->first_line;
    if (at_next_value)
        tokens->current = NULL;
    while (tokens->current && tokens->current->cut && enter_next_line(tokens))
        continue;
    leave_line(tokens);
    for (const line *next; !at_next_value && (next = peek_line(tokens->reader, 0))
                           && !line_is_blank(next) && !is_one_of(first_byte(next->whole), "[{");)
        take_line(tokens->reader);
}
