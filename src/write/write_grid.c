/* Writing the grid form. It has no quoting, so a label can pass for a separator and a lone row for
 * a title. Rather than list such cases, the writer reads its text back before it writes any. */
#include "base/utf8.h"
#include "write/forms.h"
#include "write/row_scan.h"

typedef struct grid_style {
    const char *empty;
    bool spaced;
    int label_width; /* that labels are padded to, in characters */
    bool framed;
} grid_style;

typedef struct grid_text {
    row_scan scan;
    grid_style style;
    buffer row; /* on its way to the reader, from `position` on */
    size_t position;
} grid_text;

static void append_cells(buffer *out, const char *label, int count, const grid_style *style)
{
    if (!style->spaced && label[1] == '\0') {
        buffer_repeat(out, *label, (size_t)count);
        return;
    }
    size_t start = out->length;
    buffer_repeat(out, ' ',
                  (size_t)max_int(style->label_width - utf8_count(label, strlen(label)), 0));
    buffer_append_text(out, label);
    buffer_repeat(out, ' ', style->spaced);
    size_t length = out->length - start;
    buffer_repeat(out, ' ', length * (size_t)(count - 1));
    for (size_t at = start + length; at < out->length; at++)
        out->data[at] = out->data[at - length];
}

/* Appends the next row, if there is one, and the title before the first. */
static void append_row(grid_text *text, buffer *out)
{
    const mondrian_tiling *tiling = text->scan.tiling;
    if (!row_scan_next(&text->scan))
        return;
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
}

static bool supply_rows(void *closure, void *data, size_t capacity, size_t *length)
{
    grid_text *text = closure;
    if (text->position == text->row.length) {
        buffer_truncate(&text->row, text->position = 0);
        append_row(text, &text->row);
    }
    size_t left = text->row.length - text->position;
    *length = left < capacity ? left : capacity;
    memcpy(data, buffer_text(&text->row) + text->position, *length);
    text->position += *length;
    return !text->row.failed;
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
static bool try_style(const mondrian_tiling *tiling, const write_settings *settings,
                      grid_style style, bool *reads_back)
{
    grid_text text = {.style = style};
    buffer_append_text(&text.row, "\n"); /* as if other boards came before it */
    mondrian_tiling *copy = row_scan_start(&text.scan, tiling)
                                ? settings->read_back(supply_rows, &text, style.empty)
                                : NULL;
    bool ok = copy != NULL;
    *reads_back = copy && !copy->origin.damaged && copy->origin.guess.listed.count == 0
                  && same_tiles(tiling, copy);
    mondrian_tiling_free(copy);
    buffer_release(&text.row);
    row_scan_release(&text.scan);
    return ok;
}

static bool choose_style(const mondrian_tiling *tiling, const write_settings *settings,
                         grid_style *style, mondrian_error *error)
{
    const char *empty_label = settings->empty_label;
    bool narrow = !empty_label;
    int widest = 0;
    for (size_t i = 0; !empty_label && i < tiling->tiles.count; i++) {
        const char *label = tile_label(tiling, i);
        narrow = narrow && !label[utf8_cluster_length(label, strlen(label))];
        widest = max_int(widest, utf8_count(label, strlen(label)));
    }
    for (int attempt = 0; attempt < 4; attempt++) {
        bool spaced = attempt % 2 == 1;
        *style = (grid_style){empty_label ? empty_label : "_", spaced, narrow ? 0 : widest,
                              .framed = attempt >= 2};
        bool reads_back = false;
        if ((spaced || narrow) && !try_style(tiling, settings, *style, &reads_back))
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
    if (!choose_style(tiling, settings, &text.style, error))
        return false;
    buffer lines = {0};
    bool ok = row_scan_start(&text.scan, tiling);

    for (int row = 0; ok && !out->failed && row < tiling->size.height; row++) {
        append_row(&text, &lines);
        ok = !lines.failed;
        if (ok)
            sink_write(out, lines.data, lines.length);
        buffer_truncate(&lines, 0);
    }
    row_scan_release(&text.scan);
    buffer_release(&lines);
    return ok || fail_memory(error);
}
