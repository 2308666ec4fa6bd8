#include "read/text/lines.h"

#include "base/geometry.h"

enum {
    LIST_PART_BYTES = 64 << 10,
    LONGEST_QUOTED_FIELD = 2000
};

/* The length of the terminal's escape sequence at the front, or 0. */
static size_t escape_length(substring text)
{
    substring rest = text;
    if (first_byte(text) != '\033' || !take_text(&rest, "\033["))
        return 0;
    skip_any(&rest, DIGITS ";:?");
    return is_letter(first_byte(rest)) ? (size_t)(rest.start + 1 - text.start) : 0;
}

static bool is_invisible(uint32_t c)
{
    return c == 0xFEFF || c == 0x200B || c == 0x200E || c == 0x200F || c == 0x2060 || c == 0x1A
           || c == '\r';
}

/* Only a quoted field has a line end in it. */
static bool is_special_space(uint32_t c)
{
    return c == '\f' || c == '\n' || c == 0xA0 || c == 0x202F || c == 0x3000
           || (c >= 0x2000 && c <= 0x200A);
}

/* Appends text without what nobody sees: terminal colors, byte-order marks, special spaces. A
 * malformed byte or any other control character becomes U+FFFD, and is the text's flaw. */
static flaw append_visible(buffer *out, substring text)
{
    flaw worst = FLAWLESS;
    bool is_quoted = false;
    bool is_colored = false;
    bool has_blocks = false;
    const char *pending = text.start;
    for (size_t length; !is_empty(text); text.start += length) {
        uint32_t c = 0;
        size_t escape = escape_length(text);
        length = escape ? escape : utf8_decode(text.start, length_of(text), &c);
        const char *instead = NULL;
        if (escape > 0 || is_invisible(c)) {
            instead = "";
        } else if (is_special_space(c) || (is_quoted && c >= 0x7F && utf8_is_control(c))) {
            instead = " "; /* JSON allows those control characters in a string */
        } else if (c != '\t' && utf8_is_control(c)) {
            instead = "\uFFFD";
            worst = length == 0 && worst != FLAW_CONTROL ? FLAW_ENCODING : FLAW_CONTROL;
            length += length == 0;
        }
        if (instead) {
            append_substring(out, (substring){pending, text.start});
            buffer_append_text(out, instead);
            pending = text.start + length;
        }
        is_quoted |= c == '"';
        is_colored |= escape > 0;
        has_blocks |= c >= 0x2580 && c <= 0x2588;
    }
    append_substring(out, (substring){pending, text.end});

    /* Blocks that differ only in color would all read as one tile. */
    return is_colored && has_blocks ? FLAW_CONTROL : worst;
}

/* Takes off Markdown's quote marks, a `<br>` and the quotes round a comment in CSV. */
static substring without_markup(substring text)
{
    while (first_byte(text) == '>' && (length_of(text) == 1 || is_space(text.start[1])))
        text = trimmed((substring){text.start + 1, text.end});
    substring inner = text;
    if (first_byte(text) == '"' && take_text(&inner, "\"# ") && take_suffix(&inner, "\""))
        return (substring){text.start + 1, inner.end};
    if (last_byte(text) != '>' || is_comment(text))
        return text;
    trim_end(&inner, "> /");
    return take_suffix(&inner, "<br") || take_suffix(&inner, "<BR") ? trimmed(inner) : text;
}

/* The length of the date, time, level or `[tag]` at the front, or 0. Python writes `INFO:root:`. */
static size_t stamp_length(substring text)
{
    substring rest = text;
    substring token = take_token(&rest);
    if (first_byte(text) == '[') {
        substring tag = {text.start + 1, find_text(text, "] ")};
        bool is_tag =
            tag.end && last_byte(text) != ']' && !has_any(tag, "[]{\"';") && !find_text(tag, ", ");
        return is_tag ? length_of(tag) + 2 : 0;
    }
    const char *at = token.start;
    if (length_of(token) >= 8 && has_only(token, DIGITS "-+:.,TZ") && is_digit(*at))
        return is_digit(at[6]) && ((at[4] == '-' && at[7] == '-') || (at[2] == ':' && at[5] == ':'))
                   ? length_of(token)
                   : 0;
    substring level;
    rest = token;
    if (!take_word(&rest, &level) || !is_upper(last_byte(level))
        || !is_among(level, "trace debug info warn warning error"))
        return 0;
    if (!take_text(&rest, ":"))
        return is_empty(rest) ? length_of(token) : 0;
    return (size_t)((has_byte(rest, ':') ? find_text(rest, ":") + 1 : rest.start) - text.start);
}

/* The same for `//`, a row's number, or a logger's `name:` or `- name -` after a stamp. One sign
 * may as well be a cell, so it counts only before a single word. */
static size_t mark_length(substring text, bool is_stamped)
{
    substring rest = text;
    substring mark = take_token(&rest);
    mark = is_among(mark, "row") && is_digit(first_byte(trimmed(rest))) ? take_token(&rest) : mark;
    substring number = {mark.start, mark.end - !is_empty(mark)};
    rest = trimmed(rest);
    bool has_row = length_of(rest) > 2 && !is_number(rest);
    substring after = rest;
    if (is_stamped && is_among(mark, "-") && length_of(take_token(&after)) > 2
        && take_text(&after, "- "))
        return (size_t)(after.start - text.start) - (stamp_length(rest) > 0 ? 0 : 2);
    bool is_name = is_stamped && length_of(mark) > 3 && is_lower(last_byte(mark));
    if (((is_name && take_text(&rest, "- "))
         || (has_only(mark, DIGITS) && take_text(&rest, "| ") && !has_byte(rest, '|')))
        && length_of(rest) > 2 && !is_number(rest))
        return (size_t)(rest.start - text.start);
    bool is_mark =
        is_among(mark, "// /// //!") || (has_row && is_among(mark, "% *") && !has_byte(rest, ' '))
        || (has_row && is_stamped && last_byte(mark) == ':' && length_of(mark) > 3)
        || (!is_empty(number) && has_only(number, DIGITS) && !is_empty(rest)
            && (last_byte(mark) == ':' || (last_byte(mark) == '|' && !has_byte(rest, '|'))));
    return is_mark ? (size_t)(mark.end - text.start) : 0;
}

/* A margin stays if it is all that a short line has, and the line above had none. */
static substring without_margin(substring text, bool above_had_one)
{
    if (length_of(text) > 64 && strcspn(text.start, " \t:[") > 64) /* no margin is so long */
        return text;
    substring content = text;
    bool is_stamped = false;
    for (size_t length = 1; length > 0;
         content = trimmed((substring){content.start + length, text.end})) {
        length = stamp_length(content);
        is_stamped |= length > 0;
        length = length > 0 ? length : mark_length(content, is_stamped);
    }
    return is_empty(content) && !above_had_one && length_of(text) < sizeof "WARNING" ? text
                                                                                     : content;
}

/* A lone character after the # is a cell of a grid that has # for a label. */
substring without_comment(substring text)
{
    const char *at = is_empty(text) ? NULL : memchr(text.start, '#', length_of(text));
    if (!at || at == text.start || !is_space(at[-1]) || !is_comment((substring){at, text.end}))
        return text;
    for (const char *next = at + 2; next + 1 < text.end; next++)
        if (!is_space(next[0]) && !is_space(next[1]))
            return trimmed((substring){text.start, at});
    return text;
}

/* Where the line ends from `at` on, or the limit. */
static size_t find_line_end(stream *in, size_t at, size_t limit)
{
    for (substring bytes; at < limit && length_of(bytes = stream_peek(in, at + 1)) > at
                          && !is_one_of(bytes.start[at], "\r\n");)
        at += 1 + strcspn(bytes.start + at + 1, "\r\n");
    return at < limit ? at : limit;
}

/* The length up to the last comma or bracket outside quotes, or 0. */
static size_t whole_tokens_length(const char *text, size_t length)
{
    size_t whole = 0;
    char quote = '\0';
    for (size_t at = 0; at < length; at++) {
        if (quote && text[at] == '\\')
            at++;
        else if (quote ? text[at] == quote : text[at] == '"' || text[at] == '\'')
            quote = (char)(quote ? '\0' : text[at]);
        else if (!quote && (text[at] == ',' || text[at] == ']' || text[at] == '['))
            whole = at + 1;
    }
    return whole;
}

/* RFC 4180 lets a quoted field hold line ends. The length of the record, if this line opens such a
 * field before a word, and a later one closes it. */
static size_t record_length(stream *in, size_t length)
{
    const char *text = stream_peek(in, 0).start;
    size_t quotes = 0;
    bool opens = false;
    for (size_t at = 0; at < length; at++)
        if (text[at] == '"' && quotes++ % 2 == 0 && (at == 0 || text[at - 1] != '"'))
            opens = at == 0 ? is_letter(text[1]) && is_lower(text[2])
                            : is_one_of(text[at - 1], ",;\t") && length > 6;
    for (size_t at = length; opens && quotes % 2 == 1 && at < length + LONGEST_QUOTED_FIELD; at++) {
        substring rest = stream_peek(in, at + 2);
        if (length_of(rest) <= at || rest.start[at] != '"' || ++quotes % 2 == 1)
            continue;
        if (strchr(",;\t\r\n", rest.start[at + 1])) {
            size_t end = find_line_end(in, at, MAX_LINE_BYTES);
            return end < 2 * (size_t)LONGEST_QUOTED_FIELD ? record_length(in, end) : end;
        }
        quotes += rest.start[at + 1] == '"' && ++at;
    }
    return length;
}

/* A list or object is read in parts, so that one line can hold any number of boards. */
static size_t measure_line(line_queue *lines, line *next)
{
    stream *in = &lines->bytes;
    bool is_list = lines->was_cut || is_one_of(first_byte(stream_peek(in, 1)), "[{");
    next->cut = false;
    size_t length = 0;
    for (size_t limit = is_list ? LIST_PART_BYTES : MAX_LINE_BYTES;
         (length = find_line_end(in, length, limit)) == limit; limit = MAX_LINE_BYTES) {
        size_t whole = whole_tokens_length(stream_peek(in, 0).start, length);
        next->cut = whole > 0 || limit == MAX_LINE_BYTES;
        if (next->cut)
            return whole > 0 ? whole : utf8_valid_length(stream_peek(in, 0).start, length);
    }
    substring text = {stream_peek(in, 0).start, stream_peek(in, 0).start + length};
    bool may_go_on = !is_list && has_byte(text, '"') && !is_comment(trimmed(text));
    return may_go_on ? record_length(in, length) : length;
}

/* CR CR LF is what a CRLF becomes when Windows converts it again. */
static void drop_line_end(stream *in)
{
    size_t returns = 0;
    while (returns < 2 && stream_peek(in, returns + 1).start[returns] == '\r')
        returns++;
    in->position += stream_peek(in, returns + 1).start[returns] == '\n' ? returns + 1 : returns > 0;
}

static bool read_line(line_queue *lines, line *next)
{
    if (is_empty(stream_peek(&lines->bytes, 1)))
        return false;
    size_t length = measure_line(lines, next);
    substring bytes = stream_peek(&lines->bytes, 0);
    bytes.end = bytes.start + length;
    unsigned char others = 0; /* bytes that may need cleaning */
    for (const char *at = bytes.start; at < bytes.end; at++)
        others |= (unsigned char)(*at - ' ') > '~' - ' ' && *at != '\t';
    next->ascii = !others;
    buffer_truncate(&next->storage, 0);
    if (next->ascii)
        append_substring(&next->storage, bytes);
    next->flaw = next->ascii ? FLAWLESS : append_visible(&next->storage, bytes);
    next->whole = contents_of(&next->storage);
    next->prose = next->text = trimmed(next->whole);
    if (!lines->was_cut) {
        next->prose = without_markup(next->prose);
        next->text = without_margin(next->prose, lines->had_margin);
        lines->had_margin = next->text.start != next->prose.start;
    }
    next->has_margin = lines->had_margin;

    next->number = lines->finished_lines + 1;
    next->first_column = lines->finished_columns + 1;
    for (; !next->ascii && (bytes.start = find_text(bytes, "\n")); bytes.start++)
        lines->finished_lines++;
    lines->bytes.position += length;
    lines->was_cut = next->cut;
    lines->finished_columns =
        next->cut
            ? min_int(lines->finished_columns + line_span(next, next->whole).width, HUGE_NUMBER)
            : 0;
    if (!next->cut) {
        lines->ends_in_line = is_empty(stream_peek(&lines->bytes, 1));
        drop_line_end(&lines->bytes);
        lines->finished_lines++;
    }
    return !next->storage.failed || fail_memory(lines->bytes.error);
}

static line *line_at(const line_queue *lines, size_t ahead)
{
    return lines->ring.items[(lines->front + ahead) % lines->ring.count];
}

/* Puts a spare line between the last waiting one and the front one. */
static bool widen_ring(line_queue *lines)
{
    line *spare = allocate(1, sizeof *spare);
    if (!spare || !ARRAY_RESERVE(&lines->ring, lines->ring.count + 1)) {
        free(spare);
        return fail_memory(lines->bytes.error);
    }
    for (size_t i = lines->ring.count; i > lines->front; i--)
        lines->ring.items[i] = lines->ring.items[i - 1];
    lines->ring.items[lines->front] = spare;
    lines->front += lines->ring.count++ > 0;
    return true;
}

line *lines_peek(line_queue *lines, size_t ahead)
{
    for (; lines->waiting <= ahead; lines->waiting++)
        if (lines->bytes.error->status != MONDRIAN_OK
            || (lines->waiting == lines->ring.count && !widen_ring(lines))
            || !read_line(lines, line_at(lines, lines->waiting)))
            return NULL;
    return line_at(lines, ahead);
}

void lines_drop(line_queue *lines)
{
    lines->front = (lines->front + 1) % lines->ring.count;
    lines->waiting--;
    lines->dropped++;
}

void lines_release(line_queue *lines)
{
    for (size_t i = 0; i < lines->ring.count; i++) {
        buffer_release(&line_at(lines, i)->storage);
        free(line_at(lines, i));
    }
    free(lines->ring.items);
    stream_release(&lines->bytes);
}

span line_span(const line *in, substring part)
{
    substring before = {in->whole.start, part.start};
    if (in->ascii)
        return (span){in->number, in->first_column + (int)length_of(before), (int)length_of(part)};
    return (span){in->number, in->first_column + count_characters(before), count_characters(part)};
}
