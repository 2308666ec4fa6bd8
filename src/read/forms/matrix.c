/* Matrices that R, MATLAB, Octave and pandas print in blocks of columns, which are joined. */
#include "read/forms/forms.h"

enum {
    MAX_MATRIX_BYTES = 256 << 20,
    WIDEST_CONSOLE = 250
};

/* The line above a block. */
typedef struct caption {
    int first; /* column, counted as the line counts them; -1 if the line is no caption */
    int width; /* if it names each column, and else 0 */
} caption;

typedef ARRAY(buffer) joined_rows;

/* `Columns 5 through 8`, or indented names that count up: `[,5] [,6]`, `V5 V6`, `4 5`. */
static caption caption_at(read_state *reader, size_t ahead)
{
    const line *in = peek_line(reader, ahead);
    substring text = text_at(reader, ahead);
    int first;
    int last;
    if (take_keyword(&text, "column columns") && take_int(&text, &first)
        && (take_keyword(&text, "through and to") ? take_int(&text, &last) : first > 1)
        && has_only(text, ":"))
        return (caption){first, 0};
    take_suffix(&text, "\\"); /* pandas marks a block that goes on */
    if (is_empty(text) || length_of(text) > WIDEST_CONSOLE || text.start == in->whole.start)
        return (caption){-1, 0};
    split_text(&reader->scratch[0], in, trimmed(text), (row_shape){.separator = SPACED});
    return (caption){first_of_axis(&reader->scratch[0]), reader->scratch[0].shape.count};
}

static size_t skip_blank_lines(read_state *reader, size_t from)
{
    for (size_t end = from + 2;
         from < end && peek_line(reader, from) && line_is_blank(peek_line(reader, from));)
        from++;
    return from;
}

/* The cells of the block's row at an index, without its name; none if the line is no such row. R's
 * names of rows are margins. */
static substring cells_at(read_state *reader, size_t ahead, caption above, size_t index)
{
    const line *in = peek_line(reader, ahead);
    substring cells = text_at(reader, ahead);
    if (!in || above.width == 0)
        return has_only(cells, DIGITS ".e+- \t") ? cells : substring_of("");
    bool is_row = (in->has_margin && *in->prose.start == '[')
                  || ((size_t)axis_number(take_token(&cells)) - index <= 1
                      && (index < 2 || *in->whole.start != ' '
                          || caption_at(reader, ahead).first != above.first + above.width));
    return is_row ? cells : (substring){cells.end, cells.end};
}

/* Names of columns round a single block are those of any grid, and so not this form's. */
static bool starts_matrix(read_state *reader, caption first)
{
    if (first.first < 0 || first.width == 0)
        return first.first >= 0
               && !is_empty(cells_at(reader, skip_blank_lines(reader, 1), first, 0));
    size_t end = 1;
    while (first.first <= 1 && first.width > 2 && end <= MAX_GRID_SIDE
           && !is_empty(cells_at(reader, end, first, end - 1)))
        end++;
    return end > 2
           && caption_at(reader, skip_blank_lines(reader, end)).first == first.first + first.width;
}

/* Takes all blocks, and returns whether they follow each other. */
static bool join_blocks(read_state *reader, caption above, joined_rows *joined)
{
    int origin = min_int(above.first, 1);
    bool is_whole = true;
    size_t bytes = 0;
    for (size_t gap = 0; is_going(reader) && (bytes == 0 || above.first > 1);
         above = caption_at(reader, gap = skip_blank_lines(reader, 0))) {
        split_text(&reader->scratch[0], NULL,
                   joined->count ? contents_of(joined->items) : substring_of(""),
                   (row_shape){.separator = joined->count ? SPACED : PACKED});
        is_whole &= above.first == origin + reader->scratch[0].shape.count;
        take_lines(reader, skip_blank_lines(reader, gap + 1));
        substring text;
        for (size_t i = 0; !is_empty(text = cells_at(reader, 0, above, i));
             i++, take_line(reader)) {
            if ((bytes += length_of(text) + sizeof(buffer) + 100) > MAX_MATRIX_BYTES
                || reader->scratch[0].shape.count > MAX_GRID_SIDE)
                return fail_too_large(&reader->error,
                                      "the matrix passes the limit of 5,000 cells a side");
            if (i == joined->count && !ARRAY_PUSH(joined, (buffer){0}))
                return fail_memory(&reader->error);
            buffer_printf(&joined->items[i], " %.*s", (int)length_of(text), text.start);
        }
    }
    return is_whole;
}

mondrian_tiling *read_matrix(read_state *reader)
{
    caption first = caption_at(reader, 0);
    if (!starts_matrix(reader, first))
        return NULL;
    long number = peek_line(reader, skip_blank_lines(reader, 1))->number;
    joined_rows joined = {0};
    if (!join_blocks(reader, first, &joined))
        refuse(reader, "ragged-row", NULL, "some columns of this matrix are missing");
    table rows = {!demands_list(reader), demands_list(reader), .declared = reader->above.declared};
    for (size_t i = 0; i < joined.count; i++) {
        line whole = {contents_of(&joined.items[i]), .number = number + (long)i, .first_column = 1};
        split_text(&reader->scratch[0], &whole, whole.whole, (row_shape){.separator = SPACED});
        if (joined.items[i].failed)
            fail_memory(&reader->error);
        table_add_row(reader, &rows, &reader->scratch[0], false);
        buffer_release(&joined.items[i]);
    }
    free(joined.items);
    return finish_table(reader, &rows);
}
