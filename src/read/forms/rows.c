/* Boards with one line a row. */
#include "read/blocks/block.h"
#include "read/blocks/block_doubts.h"
#include "read/blocks/block_start.h"
#include "read/forms/forms.h"
#include "read/forms/grid.h"

/* One that padding does not explain. */
static bool has_wide_gap(substring text)
{
    size_t least = SIZE_MAX;
    size_t most = 0;
    size_t longest = 0;
    for (const char *end = take_token(&text).end; !is_empty(text); end = text.start) {
        substring cell = take_token(&text);
        size_t step = (size_t)(cell.end - end);
        least = step < least ? step : least;
        most = step > most ? step : most;
        longest = length_of(cell) > longest ? length_of(cell) : longest;
    }
    return most > 0 && most > least + (longest > 1);
}

mondrian_tiling *read_rows(read_state *reader)
{
    const line *front = peek_line(reader, 0);
    row_style style = {0};
    if (!find_block(reader, &style)) {
        lines_widen(&reader->lines);
        return NULL;
    }
    table rows = table_of_block(reader);
    rows.is_separated = style.separator != PACKED;
    bool has_bars = style.frame == '|' && style.separator != '|';
    rows.is_grid =
        rows.is_separated ? rows.is_grid || (has_bars && !rows.is_list) : style.frame != '\0';
    rows.is_unwrapped = front->is_narrowed;
    rows.has_no_values = !rows.is_separated;
    rows.has_margins = rows.is_separated && style.separator != SPACED;
    rows.has_wide_gap = find_text(front->text, "  ") && has_wide_gap(front->text);
    reading doubt = doubt_of_start(reader, &style);
    read_block(reader, &style, &rows);
    lines_widen(&reader->lines);
    return reader->origin.at.line > 0 ? finish_block(reader, &style, &rows, doubt) : NULL;
}
