#include "read/tokens.h"

#include "read/last_grid.h"
#include "read/row_style.h"

enum {
    LONGEST_PREFIX = 80
};

/* Whether a byte may be in a number, or in a name without quotes. */
static bool is_word_byte(char c)
{
    return is_digit(c) || is_letter(c) || c == '_' || c == '.' || c == '+' || c == '-'
           || !is_ascii(c);
}

static substring take_bare_word(substring *text)
{
    const char *start = text->start;
    while (is_word_byte(first_byte(*text)))
        text->start++;
    return (substring){start, text->start};
}

/* Whether the text after the opening brackets fits them. `last` is the innermost. */
static bool starts_value(substring text, char last, int depth)
{
    char c = first_byte(text);
    if (is_one_of(c, "\"'") || (c == '}' && last == '{') || (c == ']' && depth == 1))
        return true;
    if (is_empty(take_bare_word(&text)))
        return false;
    if (last == '{' && (take_text(&text, ":") || (c == '.' && take_text(&text, "="))))
        return true;
    return (is_letter(c) && first_byte(text) == '(' && last != '{')
           || (depth > 1 && (is_empty(text) || is_one_of(*text.start, ", ]}")));
}

static bool opens_value(read_state *reader, substring text)
{
    const line *first = lines_peek(&reader->lines, 0);
    bool alone = length_of(first->text) == 1;
    char last = 0;
    int depth = 0;
    for (size_t ahead = 1; depth <= MAX_DEPTH;) {
        skip_spaces(&text);
        if (is_empty(text) || (depth > 0 && is_comment(text)) || take_text(&text, "//")) {
            const line *next = ahead <= MAX_DEPTH ? lines_peek(&reader->lines, ahead++) : NULL;
            if (!next || (line_is_blank(next) && (depth > 1 || !alone)))
                return false;
            text = first->has_margin ? next->text : next->prose;
        } else if (is_one_of(*text.start, "[({")) {
            last = *text.start++;
            depth++;
        } else {
            return starts_value(text, last, depth);
        }
    }
    return true;
}

/* `t_0`, `red`, `2.0` or a color, rather than a row of cells. */
static bool is_long_label(substring string, split_line *row)
{
    split_alone(string, PACKED, row);
    return is_ascii(first_byte(string)) && !has_byte(string, ' ')
           && (row->kind >= KIND_WORD || (row->kind == KIND_FIGURES && has_byte(string, '.'))
               || (first_byte(string) == '#' && hex_value(last_byte(string)) >= 0));
}

/* How many strings a list has, if one is too short for a row or all are long labels; or else 0. */
static int count_labels(read_state *reader, substring text)
{
    char separator = has_byte(text, ',') ? ',' : SPACED;
    bool has_short = false;
    bool all_are_long = true;
    int count = 0;
    for (bool more = true; more && count <= MAX_GRID_SIDE; count++) {
        substring string = take_field(&text, separator, &more);
        has_short = has_short || count_characters(string) <= 2;
        all_are_long = all_are_long && is_long_label(string, &reader->scratch[0]);
    }
    return has_short || all_are_long ? count : 0;
}

/* `['A', 'A', 'B']` beside another such line is a row of a grid, not a list of rows. A longer one
 * is that also if a foreign line stands between them. */
static bool is_printed_row(read_state *reader, substring text)
{
    trim_end(&text, ",");
    char open = first_byte(text);
    if (!is_one_of(open, "[{") || last_byte(text) != open + 2 || has_byte(text, ':'))
        return false;
    text = trimmed((substring){text.start + 1, text.end - 1});
    if (has_byte(text, '[') || !is_one_of(first_byte(text), "\"'"))
        return false;
    int count = count_labels(reader, text);
    const line *front = lines_peek(&reader->lines, 0);
    if (count == reader->last_grid.size.width && is_near_last_grid(reader, front))
        return true;
    for (size_t ahead = 1; count > 0 && ahead <= (count > 4 ? 2 : 1); ahead++) {
        const line *next = peek_row(reader, ahead);
        if (!next || is_like_title(&reader->above, next->text) || is_rule(next->text))
            return false;
        if (first_byte(next->text) == open)
            return has_any(next->text, "\"'");
    }
    return false;
}

/* MATLAB prints a cell array as `{'A'}   {'B'}` or `{[ 1]}   {[12]}`. */
static bool has_braced_cells(substring text)
{
    const char *close = first_byte(text) == '{' ? find_text(text, "}  ") : NULL;
    return close && !has_any((substring){text.start + 1, close}, "{,:=")
           && first_byte(trimmed((substring){close + 1, text.end})) == '{';
}

const char *find_nested(read_state *reader)
{
    substring text = lines_peek(&reader->lines, 0)->text;
    substring inner = text;
    if (take_text(&inner, "((") && has_byte(inner, ',')
        && (is_digit(first_byte(inner)) || is_one_of(first_byte(inner), "\"'")))
        return text.start; /* tuples of tuples */
    if ((!has_byte(text, '[') && !has_byte(text, '{')) || is_printed_row(reader, text)
        || has_braced_cells(text))
        return NULL;
    const char *start = text.start;
    for (; !is_empty(text) && text.start < start + LONGEST_PREFIX; text.start++) {
        bool is_type = text.start[0] == '[' && text.start[1] == ']' && has_byte(text, '{');
        bool may_open =
            text.start == start || is_one_of(text.start[-1], " =:(\t!&")
            || (*text.start == '{'
                && (text.start[-1] == ']' || find_text((substring){start, text.start}, "[]")));
        if (is_one_of(*text.start, "[{") && may_open && !is_type && opens_value(reader, text))
            return text.start;
    }
    return NULL;
}

static void enter_line(tokenizer *tokens, const line *next, const char *start)
{
    tokens->current = next;
    tokens->rest = (substring){start, next->cut ? next->whole.end : next->prose.end};
    tokens->column = line_span(next, (substring){start, start}).column;
}

void tokenizer_start(tokenizer *tokens, read_state *reader, const char *place)
{
    tokens->reader = reader;
    enter_line(tokens, lines_peek(&reader->lines, 0), place);
    tokens->has_margin = tokens->current->has_margin;
    tokens->first_line = tokens->current->number;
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
    if (next && !next->binary)
        enter_line(tokens, next, tokens->has_margin ? next->text.start : next->prose.start);
    return tokens->current;
}

/* False at the end of the stream, or of what can be spaces. */
static bool skip_to_token(tokenizer *tokens)
{
    for (size_t skipped = 0; skipped < MAX_LINE_BYTES; skipped++) {
        substring rest = tokens->rest;
        while (!is_empty(rest)
               && (*rest.start == ',' || *rest.start == ';' || is_space(*rest.start)))
            rest.start++;
        const char *close =
            first_byte(rest) == '/' && rest.start[1] == '*' ? find_text(rest, "*/") : NULL;
        if (close || (!is_empty(rest) && *rest.start != '#' && *rest.start != '/')) {
            advance_to(tokens, close ? close + 2 : rest.start);
            if (!close)
                return true;
        } else {
            skipped += length_of(tokens->rest);
            if (skipped >= MAX_LINE_BYTES)
                break;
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
    for (int i = 0; i < 4; i++, text->start++) {
        if (hex_value(first_byte(*text)) < 0)
            return 0xFFFD;
        unit = unit << 4 | (uint32_t)hex_value(*text->start);
    }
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
        if (text.start > slash + 1)
            utf8_append(
                out, is_one_of(slash[1], "bfnrt") || c < ' ' || c >> 11 == 0xD800 >> 11 ? ' ' : c);
    }
    append_substring(out, text);
    buffer_truncate(&tokens->clean, 0);
    append_visible(&tokens->clean, contents_of(out));
    if (out->failed || tokens->clean.failed)
        fail_memory(&tokens->reader->error);
    return contents_of(&tokens->clean);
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
    if (close || (is_letter(*word.start) && is_one_of(first_byte(*rest), "!{"))) {
        rest->start = close ? close : rest->start + (*rest->start == '!');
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
    while (tokens->kind == TOKEN_END && is_going(tokens->reader) && skip_to_token(tokens)) {
        substring rest = tokens->rest;
        tokens->start = rest.start;
        tokens->at = (span){tokens->current->number, tokens->column, 0};
        tokens->kind = take_any_token(tokens, &rest);
        if (tokens->kind >= TOKEN_STRING && first_byte(rest) != ','
            && (take_text(&rest, ":") || take_text(&rest, "=>") || take_text(&rest, "=")))
            tokens->kind = TOKEN_KEY;
        advance_to(tokens, rest.start);
        tokens->at.width = tokens->column - tokens->at.column;
    }
    bool is_cut_short = tokens->current && tokens->current->cut && tokens->kind != TOKEN_END
                        && tokens->rest.end - tokens->start > MAX_LINE_BYTES / 2
                        && (tokens->kind == TOKEN_BAD || is_empty(tokens->rest));
    if (is_cut_short)
        (void)fail_too_large(&tokens->reader->error, "a value has more than the limit of 16 MB");
    return tokens->kind = is_going(tokens->reader) ? tokens->kind : TOKEN_END;
}

int take_repeats(tokenizer *tokens)
{
    substring rest = tokens->rest;
    skip_any(&rest, ", ");
    if (rest.start == tokens->rest.start)
        return 0;
    substring period = {tokens->start, rest.start};
    int copies = take_copies(&rest, period);
    advance_to(tokens, tokens->rest.start + (size_t)copies * length_of(period));
    tokens->at.width = tokens->column - tokens->at.column;
    return copies;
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

void tokenizer_release(tokenizer *tokens)
{
    buffer_release(&tokens->unescaped);
    buffer_release(&tokens->clean);
}
