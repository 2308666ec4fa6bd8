#include "read/blocks/last_grid.h"

#include "read/blocks/inner_row.h"
#include "read/blocks/row_style.h"

/* From 1 to 63, and another for each letter or small number. */
static int code_of(substring label)
{
    int code = 0;
    for (; !is_empty(label); label.start++)
        code = (10 * code + (unsigned char)*label.start) % 63;
    return code + 1;
}

static int code_of_group(const assembly *parts, uint32_t number)
{
    return code_of(substring_of(parts->labels.data + parts->groups.items[number].label));
}

/* How a grid's top row meets the bottom row of the last. */
typedef struct seam {
    uint64_t labels; /* that go on across it */
    int columns;
} seam;

/* Makes the rows the reader's last grid. */
static seam follow_last_grid(read_state *reader, const table *rows)
{
    const assembly *parts = &rows->grid.parts;
    unsigned char *bottom = reader->last_row;
    seam found = {0};
    grid_summary own = {{rows->has_margins ? rows->filled.height : (int)rows->rows.count,
                         rows->rows.items[0].width},
                        rows->rows.items[rows->rows.count - 1].at.line,
                        .is_unwrapped = rows->is_unwrapped,
                        .title = title_stem(contents_of(&reader->above.title))};
    for (size_t i = 0; i < parts->pieces.count; i++) {
        const piece *each = &parts->pieces.items[i];
        int code = code_of_group(parts, each->tile);
        own.labels |= UINT64_C(1) << code;
        for (int k = each->box.column; each->box.row == 0 && k < rect_right(each->box); k++) {
            found.labels |= (uint64_t)(bottom[k] == code) << code;
            found.columns += bottom[k] == code;
        }
    }
    memset(bottom, 0, (size_t)rows->grid.size.width);
    for (size_t i = 0; i < rows->grid.above.count; i++) {
        const run *each = &rows->grid.above.items[i];
        memset(bottom + each->column, code_of_group(parts, each->group), (size_t)each->width);
    }
    reader->last_grid = own;
    return found;
}

/* Two parts of one board share only the labels of the tiles that were cut, where two boards use the
 * same labels anywhere. Boards of one set also have like titles. */
bool continues_last_grid(read_state *reader, const table *rows)
{
    grid_summary above = reader->last_grid;
    seam cut = follow_last_grid(reader, rows);
    grid_summary own = reader->last_grid;
    int width = own.size.width;
    if (above.size.height == 1 && same_size(above.size, own.size) && 2 * cut.columns > width
        && width > 4 && rows->rows.items[0].at.line == above.last_line + 2 && own.title != 0)
        return true; /* a logger may write a line before each row */
    if (above.size.width != width || width < 4 || rows->rows.items[0].at.line != above.last_line + 2
        || reader->above.rank == TITLE_FROM_COMMENT || (own.title != 0 && own.title == above.title)
        || same_size(rows->declared, own.size))
        return false;
    uint64_t shared = above.labels & own.labels;
    bool shares_cut_tiles = shared == cut.labels;
    if (above.size.height == width && own.size.height == width)
        return own.title != 0 && shares_cut_tiles && 2 * cut.columns > width
               && shared != above.labels;
    bool has_loose_numbers =
        !rows->has_no_values && 2 * (int64_t)rows->grid.parts.pieces.count > size_area(own.size);
    bool may_be_list = above.is_open_list ? !table_has_origin(rows, 0) : has_loose_numbers;
    bool makes_square = above.size.height + own.size.height == width;
    return (shares_cut_tiles || 4 * cut.columns > 3 * width || (may_be_list && own.title != 0))
           && (own.title != 0 || (makes_square && above.labels != own.labels));
}

/* It may have lost or gained a cell, and then only its labels tell. */
static bool is_next_row(const read_state *reader, const cells *row)
{
    const grid_summary *above = &reader->last_grid;
    int width = above->size.width;
    uint64_t labels = 0;
    int common = 0;
    for (int i = 0, column = 0; i < (int)row->runs.count; i++) {
        int code = code_of(row->runs.items[i].label);
        labels |= UINT64_C(1) << code;
        for (int end = column + row->runs.items[i].count; column < end; column++)
            common += column < width && reader->last_row[column] == code;
    }
    int repeated = cells_repeated(row);
    if (above->is_list)
        return false;
    if (has_word_labels(row) && repeated == 0)
        return row->count == width && common + 1 >= width;
    return (row->count == width && 2 * common >= width)
           || (abs(row->count - width) <= 1 && repeated > 0 && labels & above->labels);
}

uint32_t wording_of(substring text)
{
    int numbers = 0;
    for (substring rest = text, part; !is_empty(part = take_word_or_number(&rest));)
        numbers += is_number(part) && (*part.start != '0' || length_of(part) == 1);
    if (numbers < RECT_NUMBERS - 1 || has_byte(text, '%'))
        return 0;
    substring word = take_atom(&text);
    return is_letter(*word.start) && length_of(word) > 1 ? (uint32_t)code_of(word) + 1 : 1;
}

bool belongs_to_last_grid(read_state *reader, const line *in)
{
    const grid_summary *above = &reader->last_grid;
    cells *row = &reader->upper.cells;
    int width = above->size.width;
    substring candidate;
    if (!is_near_last_grid(reader, in) || line_is_blank(in) || is_comment(in->text)
        || (is_letter(*in->text.start) && title_stem(in->text) == above->title))
        return false;
    if (above->wording)
        return wording_of(in->text) == above->wording;
    row_style style = guess_style(in, false);
    split_row(in, &style, &reader->upper);
    if ((reader->upper.kind < KIND_HEADING ? style.separator != PACKED || is_letter(*in->text.start)
                                           : style.separator != PACKED && has_like_words(row))
        && is_next_row(reader, row))
        return true;
    if (!above->is_unwrapped && !above->is_open_list && !in->has_margin
        && !take_row_number(&(substring){in->text.start, in->text.end}, &(int){0}))
        return false;
    for (int packed = 0; packed < 2; packed++)
        for (substring rest = in->prose;
             take_candidate(&rest, packed ? PACKED : ATOMS, &candidate);) {
            split_cells(row, candidate, packed ? PACKED : ATOMS);
            bool has_caption = !packed && candidate.start > in->prose.start + 3;
            if (packed
                && (above->is_list || !is_letter(*candidate.start) || is_packed_word(candidate, row)
                    || (!same_text(candidate, in->text) && !mostly_repeats(row))))
                continue;
            if ((above->is_open_list && !packed && !has_caption
                 && row->count >= max_int(RECT_NUMBERS, width - 1))
                || (!has_caption && is_next_row(reader, row))
                || (row->count == width && 3 * cells_repeated(row) > width))
                return true;
        }
    return false;
}
