/* Boards with one line a row, and matrices that R, MATLAB or Octave print in blocks of columns. */
#include "read/block.h"
#include "read/block_start.h"
#include "read/forms/doubts.h"
#include "read/forms/forms.h"
#include "read/forms/grid.h"

enum {
    MAX_MATRIX_BYTES = 256 << 20
};

/* A row of all blocks so far, and where the last has it. */
typedef struct joined_row {
    buffer text;
    long line;
} joined_row;

typedef struct matrix {
    ARRAY(joined_row) rows;
    size_t bytes;
} matrix;

/* The first column of `Columns 5 through 8` or of R's `[,5] [,6]`, or 0. */
static int first_column_of(const line *caption)
{
    substring text = caption ? caption->text : substring_of("");
    int first = 0;
    int last;
    if (take_text(&text, "[,"))
        return take_int(&text, &first) && first_byte(text) == ']' ? first : 0;
    if (!take_keyword(&text, "column columns") || !take_int(&text, &first))
        return 0;
    bool is_range = take_keyword(&text, "through and to") && take_int(&text, &last);
    take_text(&text, ":");
    return is_empty(text) && (is_range || first > 1) ? first : 0;
}

static size_t count_blank_lines(read_state *reader, size_t from)
{
    size_t count = 0;
    for (const line *in; count < 2 && (in = peek_line(reader, from + count)) && line_is_blank(in);)
        count++;
    return count;
}

/* The cells of a matrix's row: numbers, or anything after R's `[1,]`. */
static bool find_matrix_row(const line *in, substring *text)
{
    int number;
    if (!in)
        return false;
    substring rest = *text = in->text;
    if (first_byte(rest) == '[')
        return find_text(rest, ",]") && take_row_number(text, &number);
    skip_any(&rest, "0123456789.e+- \t");
    return is_empty(rest) && !line_is_blank(in);
}

/* Takes a caption and the rows below it, and returns how many columns all blocks now have. */
static int join_block(read_state *reader, matrix *joined)
{
    for (size_t i = 1 + count_blank_lines(reader, 1); i > 0; i--)
        take_line(reader);
    substring text;
    for (size_t i = 0; is_going(reader) && find_matrix_row(peek_line(reader, 0), &text); i++) {
        if ((joined->bytes += length_of(text) + sizeof(joined_row)) > MAX_MATRIX_BYTES)
            return fail_too_large(&reader->error, "the matrix has more than the limit of 256 MB");
        if (i == joined->rows.count && !ARRAY_PUSH(&joined->rows, (joined_row){.line = 0}))
            return fail_memory(&reader->error);
        joined_row *row = &joined->rows.items[i];
        row->line = peek_line(reader, 0)->number;
        buffer_printf(&row->text, "%.*s ", (int)length_of(text), text.start);
        take_line(reader);
    }
    cells *first = &reader->scratch[0].cells;
    split_cells(first,
                joined->rows.count ? contents_of(&joined->rows.items[0].text) : substring_of(""),
                SPACED);
    return first->count;
}

static void read_matrix(read_state *reader, table *rows)
{
    matrix joined = {0};
    bool has_gaps = first_byte(peek_line(reader, 0)->text) != '[';
    int first = first_column_of(peek_line(reader, 0));
    int columns = 0;
    bool is_whole = true;
    for (size_t gap; is_going(reader) && columns <= MAX_GRID_SIDE && (columns == 0 || first > 1);) {
        is_whole = is_whole && first == columns + 1;
        columns = max_int(join_block(reader, &joined), 1);
        gap = has_gaps ? count_blank_lines(reader, 0) : 0;
        for (first = first_column_of(peek_line(reader, gap)); first > 1 && gap > 0; gap--)
            take_line(reader);
    }
    for (size_t i = 0; i < joined.rows.count; i++) {
        joined_row *row = &joined.rows.items[i];
        line whole = {.whole = contents_of(&row->text), .number = row->line, .first_column = 1};
        split_cells(&reader->scratch[0].cells, trimmed(whole.whole), SPACED);
        if (row->text.failed)
            fail_memory(&reader->error);
        if (is_going(reader) && table_add_row(reader, rows, &reader->scratch[0].cells, &whole))
            table_end_row(reader, rows, (span){row->line, 1, 1});
        buffer_release(&row->text);
    }
    free(joined.rows.items);
    if (!is_whole)
        damage(reader, (fault){.code = "ragged-row", .at = reader->origin.at},
               "some columns of this matrix are missing");
}

/* One that padding does not explain. */
static bool has_wide_gap(substring text)
{
    size_t least = SIZE_MAX;
    size_t most = 0;
    for (const char *end = take_token(&text).end; !is_empty(text); end = text.start) {
        size_t step = (size_t)(take_token(&text).end - end);
        least = step < least ? step : least;
        most = step > most ? step : most;
    }
    return most > 0 && most >= least + 2;
}

mondrian_tiling *read_rows(read_state *reader)
{
    table rows = {.is_separated = true, .declared = reader->above.declared};
    rows.is_grid = demands(reader, "grid");
    rows.is_list = reader->settings.form && !rows.is_grid;
    const line *front = peek_line(reader, 0);
    substring text;
    row_style style = {0};
    reading doubt = {0};
    if (first_column_of(front) > 0
        && find_matrix_row(peek_line(reader, 1 + count_blank_lines(reader, 1)), &text)) {
        read_matrix(reader, &rows);
    } else if (find_block(reader, &style)) {
        rows.is_separated = style.separator != PACKED;
        bool has_bars = style.frame == '|' && style.separator != '|';
        rows.is_grid =
            rows.is_separated ? rows.is_grid || (has_bars && !rows.is_list) : style.frame != '\0';
        rows.has_no_values = !rows.is_separated;
        rows.has_margins = rows.is_separated && style.separator != SPACED;
        rows.has_wide_gap = find_text(front->text, "   ") && has_wide_gap(front->text);
        doubt = doubt_of_start(reader, &style);
        read_block(reader, &style, &rows);
    }
    lines_widen(&reader->lines);
    if (reader->origin.at.line == 0)
        return NULL;
    mondrian_tiling *tiling = NULL;
    if (rows.rows.count > 0 && is_going(reader))
        tiling = finish_table(reader, &rows, doubt_of_block(reader, &style, &rows, doubt));
    table_release(&rows);
    refuse_unreadable_line(reader);
    return tiling || !reader->origin.damaged ? tiling : ruined_board(reader);
}
