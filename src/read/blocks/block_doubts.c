#include "read/blocks/block_doubts.h"

#include "read/blocks/inner_row.h"
#include "read/blocks/last_grid.h"

/* Whether a recent line has the fields of the block's lines, and a rectangle's numbers. */
static bool is_listed(read_state *reader, size_t back, const row_style *style)
{
    substring text = contents_of(&reader->above.recent[back]);
    split_line *row = &reader->lower;
    return split_line_into_cells(&(line){.whole = text, .text = text}, style, row)
           && row->cells.count == style->width && kind_of(row) == KIND_ROW;
}

/* A doubt that the rules may confirm is none for a block that turns out square. */
reading doubt_of_start(read_state *reader, const row_style *style)
{
    const line *front = peek_line(reader, 0);
    for (size_t i = 0; i < COUNT_OF(reader->above.recent); i++) {
        if (reader->above.recent[i].length == 0)
            continue;
        split_line_into_cells(front, style, &reader->upper);
        kinship found = holds_row_like(contents_of(&reader->above.recent[i]), front,
                                       &reader->upper.cells, &reader->lower.cells);
        if (found != SURELY_LIKE && style->width >= 4 && style->separator != PACKED
            && is_listed(reader, i, style))
            found = i > 0 ? SURELY_LIKE : MAY_BE_LIKE;
        if (found != UNLIKE)
            return (reading){.doubt = "a line above it looks like one more row",
                             .hint = "mend that row, or write `# ` before it",
                             .rules_may_confirm = found == MAY_BE_LIKE};
    }
    if (style->separator == PACKED && find_text(front->text, "</"))
        return (reading){.doubt = "it has tags among its cells"};
    reading weak = {.rules_may_confirm = true};
    substring before = parts_of(front, front->text).before;
    const line *next = peek_row(reader, 1);
    if (front->is_narrowed && !has_byte(before, ':')
        && (is_letter(last_byte(before)) || is_digit(last_byte(before))))
        weak.doubt = "the word before each row was left out";
    else if (front->number > 1 && !style->frame && reader->above.rank != TITLE_FROM_COMMENT
             && style->width > 2 && may_be_abbreviation(front->text)
             && (!next || length_of(next->text) != length_of(front->text)))
        weak.doubt = "it is one line, and may be a word";
    return weak;
}

reading doubt_of_block(read_state *reader, const row_style *style, const table *rows,
                       reading of_start)
{
    if (style->double_spaced)
        return (reading){.doubt = "blank lines stand between its rows",
                         .hint = "remove them; or read each row as a board with --from grid",
                         .rules_may_confirm = true};
    if (continues_last_grid(reader, rows))
        return (reading){.doubt = "it may be the lower part of the board above it",
                         .hint = "remove the line between them; or keep both with --from grid"};
    bool is_square = rows->rows.count == (size_t)style->width;
    return is_square && of_start.rules_may_confirm ? (reading){0} : of_start;
}
