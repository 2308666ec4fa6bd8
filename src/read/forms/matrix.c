/* Matrices as R, MATLAB, Octave and pandas print them: with names for the rows, or in blocks of
 * columns, which are joined. */
#include "read/blocks/axes.h"
#include "read/forms/forms.h"
#include "read/forms/grid.h"

enum {
    MAX_MATRIX_BYTES = 256 << 20,
    WIDEST_CONSOLE = 250
};

/* The line above a block. */
typedef struct caption {
    int first;      /* column, counted as the line counts them */
    bool has_names; /* of each column, and then the rows have them too */
    int row_indent; /* of the first row below it */
} caption;

/* A row of all blocks so far, and where the last has it. */
typedef struct joined_row {
    buffer text;
    long line;
} joined_row;

typedef struct matrix {
    ARRAY(joined_row) rows;
    size_t bytes;
} matrix;

/* `Columns 5 through 8`, or names that count up: `[,5] [,6]`, `V5 V6`, `e f`. */
static bool parse_caption(const line *in, caption *found)
{
    substring text = in ? in->text : substring_of("");
    int last;
    found->has_names = !take_keyword(&text, "column columns");
    if (!found->has_names) {
        bool is_range =
            take_int(&text, &found->first)
            && (take_keyword(&text, "through and to") ? take_int(&text, &last) : found->first > 1);
        take_text(&text, ":");
        return is_range && is_empty(text);
    }
    take_suffix(&text, "\\"); /* pandas marks a block that goes on */
    if (!axis_value(take_token(&text), &found->first))
        return false;
    for (int next = found->first + 1; !is_empty(text = trimmed(text)); next++)
        if (!axis_value(take_token(&text), &last) || last != next)
            return false;
    return true;
}

static size_t count_blank_lines(read_state *reader, size_t from)
{
    size_t count = 0;
    for (const line *in; count < 2 && (in = peek_line(reader, from + count)) && line_is_blank(in);)
        count++;
    return count;
}

/* A row can count up too, but it has no blank corner before it. */
static bool is_next_caption(const line *in, caption above)
{
    if (first_byte(in->text) == '[')
        return in->text.start[1] == ',';
    return indent_of(in) > above.row_indent && parse_caption(in, &above);
}

/* The cells of a row: what follows its name, or numbers, or MATLAB's `{'A'}`. */
static bool find_cells(const line *in, caption above, substring *cells)
{
    substring rest = *cells = in ? in->text : substring_of("");
    int number;
    if (above.has_names)
        return axis_value(take_token(cells), &number) && !is_empty(*cells)
               && !is_next_caption(in, above);
    skip_any(&rest, "0123456789.e+- \t");
    return !is_empty(*cells) && (is_empty(rest) || (*rest.start == '{' && last_byte(rest) == '}'));
}

static size_t count_tokens(substring text)
{
    size_t count = 0;
    while (!is_empty(take_token(&text)))
        count++;
    return count;
}

/* The distance to the line after the rows whose names count up from the start. */
static size_t end_of_named_rows(read_state *reader, caption above, size_t width)
{
    size_t end = 1;
    for (int last = 0, name; end <= MAX_GRID_SIDE; last = name, end++) {
        const line *in = peek_line(reader, end);
        substring cells;
        if (!find_cells(in, above, &cells)
            || !axis_value(take_token(&(substring){in->text.start, cells.start}), &name)
            || (end == 1 ? name > 1 || count_tokens(cells) != width : name != last + 1))
            break;
    }
    return end;
}

/* Plain numbers round a single block are the axes of any grid, and so not this form's. */
static bool starts_matrix(read_state *reader, caption *first)
{
    const line *front = peek_line(reader, 0);
    substring cells;
    if (!front || !parse_caption(front, first))
        return false;
    first->row_indent = indent_of(peek_line(reader, 1));
    if (!first->has_names || first_byte(front->text) == '[')
        return find_cells(peek_line(reader, 1 + count_blank_lines(reader, 1)), *first, &cells);
    size_t width = count_tokens(front->text) - (last_byte(front->text) == '\\');
    if (width <= 2 || length_of(front->text) >= WIDEST_CONSOLE)
        return false;
    size_t end = end_of_named_rows(reader, *first, width);
    caption next;
    return end > 2 && first->first <= 1
           && (is_letter(*peek_line(reader, 1)->text.start)
               || (parse_caption(peek_line(reader, end + count_blank_lines(reader, end)), &next)
                   && next.first == first->first + (int)width));
}

static void split_matrix_row(cells *row, substring text)
{
    split_cells(row, trimmed(text), first_byte(trimmed(text)) == '{' ? ATOMS : SPACED);
}

/* Takes a caption and the rows below it, and returns how many columns all blocks now have. */
static int join_block(read_state *reader, caption above, matrix *joined)
{
    take_lines(reader, 1 + count_blank_lines(reader, 1));
    substring text;
    for (size_t i = 0; is_going(reader) && find_cells(peek_line(reader, 0), above, &text); i++) {
        if ((joined->bytes += length_of(text) + sizeof(joined_row)) > MAX_MATRIX_BYTES)
            return fail_too_large(&reader->error, "the matrix has more than the limit of 256 MB");
        if (i == joined->rows.count && !ARRAY_PUSH(&joined->rows, (joined_row){.line = 0}))
            return fail_memory(&reader->error);
        joined_row *row = &joined->rows.items[i];
        row->line = peek_line(reader, 0)->number;
        buffer_printf(&row->text, "%.*s ", (int)length_of(text), text.start);
        take_line(reader);
    }
    cells *first = &reader->upper.cells;
    split_matrix_row(first, joined->rows.count ? contents_of(&joined->rows.items[0].text)
                                               : substring_of(""));
    return first->count;
}

/* False if some block is missing. */
static bool join_blocks(read_state *reader, caption above, matrix *joined)
{
    int origin = min_int(above.first, 1);
    bool is_whole = above.first == origin;
    for (;;) {
        int columns = join_block(reader, above, joined);
        size_t gap = count_blank_lines(reader, 0);
        const line *next = peek_line(reader, gap);
        bool is_sure = next && (!above.has_names || first_byte(next->text) == '[');
        if (!is_going(reader) || columns > MAX_GRID_SIDE || !parse_caption(next, &above)
            || (is_sure ? above.first <= 1
                        : above.first != origin + columns
                              || !find_cells(peek_line(reader, gap + 1), above, &(substring){0})))
            return is_whole;
        is_whole = is_whole && above.first == origin + columns;
        take_lines(reader, gap);
    }
}

mondrian_tiling *read_matrix(read_state *reader)
{
    caption first;
    if (!starts_matrix(reader, &first))
        return NULL;
    matrix joined = {0};
    bool is_whole = join_blocks(reader, first, &joined);
    table rows = table_of_block(reader);
    for (size_t i = 0; i < joined.rows.count; i++) {
        joined_row *row = &joined.rows.items[i];
        line whole = {.whole = contents_of(&row->text), .number = row->line, .first_column = 1};
        split_matrix_row(&reader->upper.cells, whole.whole);
        if (row->text.failed)
            fail_memory(&reader->error);
        if (is_going(reader) && table_add_row(reader, &rows, &reader->upper.cells, &whole))
            table_end_row(reader, &rows, (span){row->line, 1, 1});
        buffer_release(&row->text);
    }
    free(joined.rows.items);
    if (!is_whole)
        damage(reader, (fault){.code = "ragged-row", .at = reader->origin.at},
               "some columns of this matrix are missing");
    return finish_block(reader, &(row_style){0}, &rows, (reading){0});
}
