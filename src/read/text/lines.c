#include "read/text/lines.h"

#include "base/geometry.h"
#include "read/text/margins.h"

enum {
    LIST_PART_BYTES = 64 << 10,
    SHORTEST_RECORD = 8, /* in less, a quote may as well be a label */
    LONGEST_QUOTED_FIELD = 2000
};

static const char field_ends[] = ",;|\t";

/* The length of the terminal's escape sequence at the front, or 0. */
static size_t escape_length(substring text)
{
    substring rest = text;
    if (first_byte(text) != '\033' || !take_text(&rest, "\033["))
        return 0;
    skip_any(&rest, "0123456789;:?");
    return is_letter(first_byte(rest)) ? (size_t)(rest.start + 1 - text.start) : 0;
}

static bool is_invisible(uint32_t c)
{
    return c == 0xFEFF || c == 0x200B || c == 0x200E || c == 0x200F || c == 0x2060 || c == 0x1A;
}

/* Only a quoted field has a line end in it. */
static bool is_special_space(uint32_t c)
{
    return c == '\f' || c == '\n' || c == 0xA0 || c == 0x202F || c == 0x3000
           || (c >= 0x2000 && c <= 0x200A);
}

bool append_visible(buffer *out, substring text)
{
    bool readable = true;
    bool is_quoted = false;
    bool colored = false;
    bool has_blocks = false;
    const char *pending = text.start;
    for (size_t length; !is_empty(text); text.start += length > 0 ? length : 1) {
        uint32_t c = 0;
        size_t escape = escape_length(text);
        length = escape ? escape : utf8_decode(text.start, length_of(text), &c);
        bool dropped = escape > 0 || is_invisible(c) || c == '\r';
        bool control = !dropped && !is_special_space(c) && c != '\t' && utf8_is_control(c);
        if (dropped || control || is_special_space(c)) {
            append_substring(out, (substring){pending, text.start});
            buffer_repeat(out, ' ', !dropped);
            pending = text.start + (length > 0 ? length : 1);
        }
        /* JSON allows these in a string. */
        readable = readable && (!control || (c >= 0x7F && is_quoted));
        is_quoted = is_quoted || c == '"';
        colored = colored || escape > 0;
        has_blocks = has_blocks || (c >= 0x2580 && c <= 0x2588);
    }
    append_substring(out, (substring){pending, text.end});

    /* Blocks that differ only in color would all read as one tile. */
    return readable && !(colored && has_blocks);
}

/* Skips printable ASCII, eight bytes at a time. Any other byte has its top bit set after adding 1
 * or taking away a space. */
static size_t skip_printable(const char *bytes, size_t at, size_t end)
{
    const uint64_t ones = UINT64_MAX / 0xFF;
    for (uint64_t word; at + sizeof word <= end; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        if ((word | (word + ones) | (word - ' ' * ones)) & 0x80 * ones)
            break;
    }
    while (at < end && bytes[at] >= ' ' && bytes[at] <= '~')
        at++;
    return at;
}

/* Where the line ends from `at` on, or the limit. Clears `ascii` unless it needs no cleaning. */
static size_t find_line_end(stream *in, size_t at, size_t limit, bool *ascii)
{
    for (substring bytes; at < limit && length_of(bytes = stream_peek(in, at + 1)) > at;) {
        size_t known = length_of(bytes) < limit ? length_of(bytes) : limit;
        for (; (at = skip_printable(bytes.start, at, known)) < known; at++) {
            if (bytes.start[at] == '\n' || bytes.start[at] == '\r')
                return at;
            *ascii = *ascii && bytes.start[at] == '\t';
        }
    }
    return at;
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

/* RFC 4180 lets a quoted field hold line ends. The length of the record, if this line opens one
 * that is closed as a field is. */
static size_t record_length(stream *in, size_t length, bool *ascii)
{
    const char *text = stream_peek(in, 0).start;
    size_t open = length;
    for (size_t at = 0; at < length; at++)
        if (text[at] == '"' && !(open < length && at + 1 < length && text[at + 1] == '"' && ++at))
            open = open < length ? length : at;
    if (open == length || (open > 0 && !is_one_of(text[open - 1], field_ends))
        || (length < SHORTEST_RECORD && (open + 1 == length || !is_letter(text[open + 1])))
        || (open + 1 < length && (is_one_of(text[open + 1], field_ends) || text[open + 1] == '"')))
        return length;
    for (size_t at = length; at < length + LONGEST_QUOTED_FIELD; at++) {
        substring rest = stream_peek(in, at + 1);
        if (length_of(rest) <= at)
            break;
        if (rest.start[at] != '"')
            continue;
        size_t end = find_line_end(in, at, MAX_LINE_BYTES, ascii);
        rest = (substring){stream_peek(in, 0).start + at + 1, stream_peek(in, 0).start + end};
        if (first_byte(rest) == '"' && ++at)
            continue;
        if (open > 0 ? !is_empty(rest) && !is_one_of(*rest.start, field_ends)
                     : length_of(rest) < 2 || !is_one_of(*rest.start, field_ends))
            break;
        *ascii = false;
        return end < (size_t)2 * LONGEST_QUOTED_FIELD ? record_length(in, end, ascii) : end;
    }
    return length;
}

/* The length of the next row in a line of several. The last one has what closes the line. */
static size_t take_row_length(line_queue *lines)
{
    const char *start = stream_peek(&lines->bytes, 0).start;
    substring rest = {start, start + lines->unbroken};
    const char *found = find_text(rest, lines->row_break);
    const char *end = found && *found == '<' ? find_text((substring){found, rest.end}, ">") : found;
    rest.start = end ? end + (*end == '\\' ? 2 : 1) : rest.end;
    size_t length = (size_t)(rest.start - start);
    skip_any(&rest, "\"';,+)] \t");
    length = is_empty(rest) ? lines->unbroken : length;
    lines->unbroken -= length;
    return length;
}

/* A list or object is read in parts, so that one line can hold any number of boards. */
static size_t measure_line(line_queue *lines, line *next)
{
    stream *in = &lines->bytes;
    bool is_list = lines->was_cut || is_one_of(first_byte(stream_peek(in, 1)), "[{");
    next->ascii = lines->unbroken == 0;
    next->cut = false;
    if (lines->unbroken > 0)
        return take_row_length(lines);
    size_t length = 0;
    for (size_t limit = is_list ? LIST_PART_BYTES : MAX_LINE_BYTES;
         (length = find_line_end(in, length, limit, &next->ascii)) == limit;
         limit = MAX_LINE_BYTES) {
        size_t whole = whole_tokens_length(stream_peek(in, 0).start, length);
        next->cut = whole > 0 || limit == MAX_LINE_BYTES;
        if (next->cut)
            return whole > 0 ? whole : utf8_valid_length(stream_peek(in, 0).start, length);
    }
    substring text = {stream_peek(in, 0).start, stream_peek(in, 0).start + length};
    lines->row_break = lines->was_cut ? NULL : row_break_in(text);
    lines->unbroken = lines->row_break ? length : 0;
    if (lines->row_break)
        return take_row_length(lines);
    bool may_go_on = !is_list && has_byte(text, '"') && !is_comment(trimmed(text));
    return may_go_on ? record_length(in, length, &next->ascii) : length;
}

/* CR CR LF is what a CRLF becomes when Windows converts it again. */
static void drop_line_end(stream *in)
{
    if (first_byte(stream_peek(in, 1)) == '\n') {
        stream_drop(in, 1);
        return;
    }
    size_t returns = 0;
    substring bytes;
    while (length_of(bytes = stream_peek(in, returns + 1)) > returns && returns < 2
           && bytes.start[returns] == '\r')
        returns++;
    bool has_newline = length_of(bytes) > returns && bytes.start[returns] == '\n';
    stream_drop(in, has_newline ? returns + 1 : returns > 0);
}

/* HTML aligns cells with these. In a title, a field or a string they are text. */
static void replace_space_entities(buffer *text)
{
    char *out = text->data;
    substring rest = contents_of(text);
    if (!has_byte(rest, '&') || has_any(rest, ",\"#"))
        return;
    for (const char *found; (found = find_text(rest, "&nbsp;"));
         rest.start = found + strlen("&nbsp;")) {
        out = (char *)memmove(out, rest.start, (size_t)(found - rest.start)) + (found - rest.start);
        *out++ = ' ';
    }
    if (out != text->data)
        buffer_truncate(text,
                        (size_t)((char *)memmove(out, rest.start, length_of(rest)) - text->data)
                            + length_of(rest));
}

static void find_content(line_queue *lines, line *next)
{
    replace_space_entities(&next->storage);
    next->whole = contents_of(&next->storage);
    next->prose = next->text = trimmed(next->whole);
    if (!lines->was_cut) {
        if (lines->unbroken > 0 && *lines->row_break != '<')
            take_suffix(&next->prose, lines->row_break);
        next->prose = without_markup(next->prose);
        next->text = without_margin(next->prose, lines->had_margin);
    }
    next->content = next->text;
    next->is_narrowed = false;
    next->has_margin = lines->all_have_margins || next->text.start != next->prose.start
                       || (lines->finished_columns > 0 && lines->had_margin);
    lines->had_margin = next->has_margin;
}

/* Most lines are only letters, or equal the one above, and have nothing to take off. */
static bool read_plain_line(line_queue *lines, const line *above, line *next)
{
    substring bytes = stream_peek(&lines->bytes, 1);
    size_t length = above ? length_of(above->whole) : 0;
    bool repeats = above && above->ascii && !above->has_margin && above->first_column == 1
                   && length_of(bytes) > length && bytes.start[length] == '\n'
                   && memcmp(bytes.start, above->whole.start, length) == 0;
    for (length = repeats ? length : 0; is_letter(bytes.start[length]);)
        length++;
    if (bytes.start[length] != '\n' || lines->finished_columns > 0 || lines->was_cut
        || lines->all_have_margins)
        return false;
    buffer storage = next->storage;
    buffer_truncate(&storage, 0);
    buffer_append(&storage, bytes.start, length);
    substring whole = contents_of(&storage);
    substring content = repeats ? moved_part(above->content, above, whole.start) : whole;
    *next = (line){whole,
                   repeats ? moved_part(above->prose, above, whole.start) : whole,
                   content,
                   content,
                   ++lines->finished_lines,
                   1,
                   .ascii = true,
                   .storage = storage};
    lines->had_margin = false;
    stream_drop(&lines->bytes, length + 1);
    return true;
}

static bool read_line(line_queue *lines, line *next)
{
    if (is_empty(stream_peek(&lines->bytes, 1)))
        return false;
    if (read_plain_line(lines, lines->waiting > 0 ? line_at(lines, lines->waiting - 1) : NULL,
                        next))
        return !next->storage.failed || fail_memory(lines->bytes.error);
    size_t length = measure_line(lines, next);
    substring bytes = stream_peek(&lines->bytes, 0);
    bytes.end = bytes.start + length;
    buffer_truncate(&next->storage, 0);
    if (next->ascii)
        append_substring(&next->storage, bytes);
    next->binary = !next->ascii && !append_visible(&next->storage, bytes);
    find_content(lines, next);

    next->number = lines->finished_lines + 1;
    next->first_column = lines->finished_columns + 1;
    for (; !next->ascii && (bytes.start = find_text(bytes, "\n")); bytes.start++)
        lines->finished_lines++;
    stream_drop(&lines->bytes, length);
    lines->was_cut = next->cut;
    if (next->cut || lines->unbroken > 0) {
        lines->finished_columns =
            min_int(lines->finished_columns + line_span(next, next->whole).width, HUGE_NUMBER);
    } else {
        drop_line_end(&lines->bytes);
        lines->finished_lines++;
        lines->finished_columns = 0;
    }
    return !next->storage.failed || fail_memory(lines->bytes.error);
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
    lines->ring.items[lines->front].line = spare;
    lines->front += lines->ring.count++ > 0;
    return true;
}

const line *lines_read_ahead(line_queue *lines, size_t ahead)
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
    lines->front = lines->front + 1 < lines->ring.count ? lines->front + 1 : 0;
    lines->waiting--;
    lines->dropped++;
}

void lines_drop_until(line_queue *lines, const char *place)
{
    line *front = line_at(lines, 0);
    front->first_column = line_span(front, (substring){place, place}).column;
    front->whole.start = place;
    front->prose = front->content = front->text = trimmed(front->whole);
    lines->dropped++;
}

void lines_narrow(line_queue *lines, size_t ahead, substring text)
{
    line_at(lines, ahead)->text = text;
    line_at(lines, ahead)->is_narrowed = true;
    lines->narrowed = ahead < lines->narrowed ? lines->narrowed : ahead + 1;
}

void lines_widen(line_queue *lines)
{
    for (size_t i = 0; i < lines->narrowed && i < lines->waiting; i++) {
        line_at(lines, i)->text = line_at(lines, i)->content;
        line_at(lines, i)->is_narrowed = false;
    }
    lines->narrowed = 0;
}

void lines_release(line_queue *lines)
{
    for (size_t i = 0; i < lines->ring.count; i++) {
        buffer_release(&lines->ring.items[i].line->storage);
        free(lines->ring.items[i].line);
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
