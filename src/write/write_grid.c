/* Writing the grid form. It has no quoting, so a label can pass for a separator and a lone row for
 * a title. Rather than list such cases, the writer reads its text back before it writes any. */
#include "read/forms.h"
#include "write/forms.h"
#include "write/row_scan.h"

#include <mondrian/board.h>

typedef struct grid_style {
    const char *empty;
    bool spaced;
    int label_width; /* that labels are padded to, in characters */
    bool framed;
} grid_style;

typedef struct grid_text {
    row_scan scan;
    grid_style style;
} grid_text;

static void append_cells(buffer *out, const char *label, int count, const grid_style *style)
{
    slice text = slice_of(label);
    if (!style->spaced && slice_length(text) == 1) {
        buffer_repeat(out, *label, (size_t)count);
        return;
    }
    size_t start = out->length;
    buffer_repeat(out, ' ', (size_t)max_int(style->label_width - slice_characters(text), 0));
    buffer_append_slice(out, text);
    buffer_repeat(out, ' ', style->spaced);
    size_t length = out->length - start;
    buffer_repeat(out, ' ', length * (size_t)(count - 1));
    for (size_t at = start + length; at < out->length; at++)
        out->data[at] = out->data[at - length];
}

/* A supplier of one row at a time, with the title before the first. */
static bool supply_row(void *closure, buffer *out)
{
    grid_text *text = closure;
    const mondrian_tiling *tiling = text->scan.tiling;
    if (!row_scan_next(&text->scan))
        return true;
    if (text->scan.next_row == 1 && tiling->title)
        buffer_printf(out, "# %s\n", tiling->title);
    buffer_repeat(out, '|', text->style.framed);
    for (int column = 0, count; column < tiling->size.width; column += count) {
        uint32_t owner = text->scan.tiles[column];
        count = row_scan_run(&text->scan, column);
        append_cells(out, owner == NO_TILE ? text->style.empty : tile_label(tiling, owner), count,
                     &text->style);
    }
    buffer_truncate(out, out->length - text->style.spaced);
    buffer_append_text(out, text->style.framed ? "|\n" : "\n");
    return true;
}

static bool same_tiles(const mondrian_tiling *a, const mondrian_tiling *b)
{
    if (a->size.height != b->size.height || a->size.width != b->size.width
        || a->tiles.count != b->tiles.count)
        return false;
    for (size_t i = 0; i < a->tiles.count; i++)
        if (a->tiles.items[i].area != b->tiles.items[i].area
            || strcmp(tile_label(a, i), tile_label(b, i)) != 0)
            return false;
    return true;
}

/* False when memory runs out. */
static bool try_style(const mondrian_tiling *tiling, grid_style style, bool *reads_back)
{
    grid_text text = {.style = style};
    mondrian_reader *reader = NULL;
    mondrian_tiling *copy = NULL;
    if (row_scan_start(&text.scan, tiling))
        reader = reader_from(supply_row, &text, &(read_settings){.empty_label = style.empty}, NULL);
    if (reader) {
        reader->input.finished_lines = 1; /* as if other boards came before it */
        copy = mondrian_reader_next(reader, NULL);
    }
    bool ok = copy != NULL;
    *reads_back = copy && !copy->origin.damaged && same_tiles(tiling, copy);
    mondrian_tiling_free(copy);
    mondrian_reader_free(reader);
    row_scan_release(&text.scan);
    return ok;
}

static bool choose_style(const mondrian_tiling *tiling, const char *empty_label, grid_style *style,
                         mondrian_error *error)
{
    bool narrow = !empty_label;
    int widest = 0;
    for (size_t i = 0; !empty_label && i < tiling->tiles.count; i++) {
        slice label = slice_of(tile_label(tiling, i));
        narrow = narrow && is_one_character(label);
        widest = max_int(widest, slice_characters(label));
    }
    for (int attempt = 0; attempt < 4; attempt++) {
        bool spaced = attempt % 2 == 1;
        *style = (grid_style){empty_label ? empty_label : "_", spaced, narrow ? 0 : widest,
                              .framed = attempt >= 2};
        bool reads_back = false;
        if ((spaced || narrow) && !try_style(tiling, *style, &reads_back))
            return fail_memory(error);
        if (reads_back)
            return true;
    }
    return fail_as(error, MONDRIAN_REFUSED, "unwritable",
                   "as a grid, this board's labels would read as something else; "
                   "the forms json and rects can hold it");
}

bool write_grid(const mondrian_tiling *tiling, const write_settings *settings, sink *out,
                mondrian_error *error)
{
    if (longer(tiling->size) > MAX_GRID_SIDE)
        return fail_too_large(error, "the board has more than the grid form's limit of 5,000 cells "
                                     "a side; the forms json and rects can hold it");
    grid_text text;
    if (!choose_style(tiling, settings->empty_label, &text.style, error))
        return false;
    buffer lines = {0};
    bool ok = row_scan_start(&text.scan, tiling);

    for (int row = 0; ok && !out->failed && row < tiling->size.height; row++) {
        ok = supply_row(&text, &lines) && !lines.failed;
        if (ok)
            sink_write(out, lines.data, lines.length);
        buffer_truncate(&lines, 0);
    }
    row_scan_release(&text.scan);
    buffer_release(&lines);
    return ok || fail_memory(error);
}

char *mondrian_board_text(const mondrian_board *board, mondrian_error *error)
{
    mondrian_tiling *tiling = mondrian_board_tiling(board, error);
    buffer text = {0};
    sink out = {buffer_write, &text, false};
    bool written = tiling && write_grid(tiling, &(write_settings){0}, &out, error);
    mondrian_tiling_free(tiling);
    char *whole = written ? buffer_take(&text) : NULL;
    if (written && !whole)
        fail_memory(error);
    buffer_release(&text);
    return whole;
}
