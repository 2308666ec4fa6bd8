#include "base/source.h"

#include "base/geometry.h"
#include "base/utf8.h"

#include <limits.h>
#include <string.h>

enum {
    USUAL_BYTES = 500,
    KEPT_BYTES = 256 * 1024,
    QUOTED_LINES = 10,
    QUOTED_COLUMNS = 100,
    LEAD_COLUMNS = 20
};

bool source_keep(source *source, long number, int first_column, const char *text, size_t length)
{
    size_t used = source->text.length + source->lines.count * sizeof(source_line);
    if (used >= KEPT_BYTES)
        return true;
    source_line line = {number, first_column, source->text.length,
                        length < KEPT_BYTES ? length : KEPT_BYTES};
    if (source->text.capacity == 0
        && !array_grow(&source->text.data, &source->text.capacity, USUAL_BYTES, 1))
        return false;
    buffer_append(&source->text, text, line.length);
    return !source->text.failed && ARRAY_PUSH(&source->lines, line);
}

bool source_keep_lines(source *source, long number, size_t count, const char *text, size_t length,
                       size_t stride)
{
    if (!ARRAY_RESERVE(&source->lines, source->lines.count + count))
        return false;
    for (size_t i = 0; i < count; i++)
        source->lines.items[source->lines.count++] =
            (source_line){number + (long)i, 1, source->text.length + i * stride, length};
    buffer_append(&source->text, text, count * stride);
    return !source->text.failed;
}

void source_release(source *source)
{
    free(source->lines.items);
    buffer_release(&source->text);
    *source = (struct source){0};
}

/* The symbol for each column of one line's quoted part. */
typedef struct underline {
    int first_column;
    char symbols[QUOTED_COLUMNS];
} underline;

/* False when nothing on the line is marked. A long line is quoted from near its first mark. */
static bool find_underline(const source_line *line, const mark *marks, size_t count, underline *out)
{
    int first = INT_MAX;
    for (size_t i = 0; i < count; i++)
        if (marks[i].at.line == line->number && marks[i].at.column >= line->first_column)
            first = min_int(first, marks[i].at.column);
    if (first == INT_MAX)
        return false;
    bool far = first - line->first_column > QUOTED_COLUMNS - LEAD_COLUMNS;
    out->first_column = far ? first - LEAD_COLUMNS : line->first_column;
    memset(out->symbols, ' ', sizeof out->symbols);
    for (size_t i = 0; i < count; i++) {
        if (marks[i].at.line != line->number)
            continue;
        int start = marks[i].at.column - out->first_column;
        int width = max_int(marks[i].at.width, 1);
        for (int at = max_int(start, 0); at < QUOTED_COLUMNS && at - start < width; at++)
            out->symbols[at] = marks[i].symbol;
    }
    return true;
}

/* Writes the line's quoted part to `text`, and to `symbols` what a terminal shows just below it. */
static void lay_out(const source *source, const source_line *line, const underline *under,
                    buffer *text, buffer *symbols)
{
    const char *at = source->text.data + line->offset;
    const char *end = at + line->length;
    if (under->first_column > 1) {
        buffer_append_text(text, "…");
        buffer_append_text(symbols, " ");
    }
    for (int place = line->first_column - under->first_column; place < QUOTED_COLUMNS; place++) {
        uint32_t character = ' ';
        size_t length = utf8_decode(at, (size_t)(end - at), &character);
        if (length == 0 && at < end)
            length = 1;
        if (place >= 0) {
            utf8_append_clean(text, at, length);
            buffer_repeat(symbols, under->symbols[place], (size_t)unicode_width(character));
        }
        at += length;
    }
    if (at < end)
        buffer_append_text(text, "…");
    while (symbols->length > 0 && symbols->data[symbols->length - 1] == ' ')
        buffer_truncate(symbols, symbols->length - 1);
}

static void flush_symbols(buffer *symbols, buffer *out)
{
    if (symbols->length > 0)
        buffer_printf(out, "      | %s\n", symbols->data);
    out->failed |= symbols->failed;
    buffer_release(symbols);
}

/* Lines that follow each other with the same marks share one underline, so tiles keep their
 * shape. */
void source_quote(const source *source, const mark *marks, size_t count, buffer *out)
{
    buffer pending = {0};
    long previous = 0;
    int quoted = 0;
    for (size_t i = 0; i < source->lines.count && quoted <= QUOTED_LINES; i++) {
        const source_line *line = &source->lines.items[i];
        underline under;
        if (!find_underline(line, marks, count, &under) || ++quoted > QUOTED_LINES)
            continue;
        buffer text = {0};
        buffer symbols = {0};
        lay_out(source, line, &under, &text, &symbols);
        if (line->number != previous + 1
            || strcmp(buffer_text(&symbols), buffer_text(&pending)) != 0)
            flush_symbols(&pending, out);
        buffer_printf(out, "%5ld | %s\n", line->number, buffer_text(&text));
        out->failed |= text.failed || symbols.failed;
        buffer_release(&text);
        buffer_release(&pending);
        pending = symbols;
        previous = line->number;
    }
    flush_symbols(&pending, out);
    if (quoted > QUOTED_LINES)
        buffer_append_text(out, "      | …\n");
}
