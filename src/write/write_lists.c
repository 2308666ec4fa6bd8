/* Writing a board as a list of rectangles, in JSON or as CSV. A tile of another shape is several
 * rectangles with its label. */
#include "base/ascii.h"
#include "base/json.h"
#include "write/write.h"

enum {
    BATCH_BYTES = 64 << 10
};

/* The color is that which the input gave, or NULL. */
typedef void rect_writer(buffer *out, const char *label, rect box, const char *color);

void append_csv_field(buffer *out, const char *prefix, const char *text, bool quoted)
{
    buffer_repeat(out, '"', quoted);
    buffer_append_text(out, prefix);
    for (; *text; text++)
        buffer_repeat(out, *text, quoted && *text == '"' ? 2 : 1);
    buffer_repeat(out, '"', quoted);
}

/* Whether a spreadsheet would see a formula in a field of this line. */
static bool holds_formula(const char *line)
{
    for (; *line; line++)
        if (is_one_of(*line, ",;") && is_one_of(line[1 + strspn(line + 1, " \"")], "=+-@"))
            return true;
    return false;
}

static void append_json_rect(buffer *out, const char *label, rect box, const char *color)
{
    json_open(out, NULL, '{');
    json_text(out, "label", label);
    json_number(out, "row", box.row);
    json_number(out, "column", box.column);
    json_number(out, "height", box.height);
    json_number(out, "width", box.width);
    if (color)
        json_text(out, "color", color);
    buffer_append_text(out, "}");
}

static void append_csv_rect(buffer *out, const char *label, rect box, const char *color)
{
    (void)color;
    bool is_formula = is_one_of(label[strspn(label, "'")], "=+-@");
    bool is_plain = !strpbrk(label, ",;:\"'#<> ") && !starts_in_any_case(label, "total")
                    && !starts_in_any_case(label, "sum");
    append_csv_field(out, is_formula ? "'" : "", label, !is_plain);
    int numbers[] = {box.row, box.column, box.height, box.width};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        buffer_repeat(out, ',', 1);
        buffer_append_number(out, numbers[i]);
    }
    buffer_append_text(out, "\n");
}

/* `text` holds the head of the list, and is released. */
static bool write_list(const mondrian_tiling *tiling, buffer *text, rect_writer *append,
                       const char *tail, sink *out, mondrian_error *error)
{
    if (tiling->pieces.count > MAX_RECTS) {
        buffer_release(text);
        return fail_too_large(error, "the board's tiles take more than the limit of 3,000,000 "
                                     "rectangles; the grid form can hold it");
    }
    for (size_t i = 0; i < tiling->pieces.count && !text->failed && !out->failed; i++) {
        piece part = tiling->pieces.items[i];
        append(text, tile_label(tiling, part.tile), part.box,
               origin_color(&tiling->origin, part.tile));
        if (text->length >= BATCH_BYTES && !text->failed) {
            sink_write(out, text->data, text->length);
            buffer_truncate(text, 0);
        }
    }
    buffer_append_text(text, tail);
    bool ok = !text->failed || fail_memory(error);
    if (ok)
        sink_write(out, text->data, text->length);
    buffer_release(text);
    return ok;
}

bool write_json(const mondrian_tiling *tiling, const write_settings *settings, sink *out,
                mondrian_error *error)
{
    buffer text = {0};
    buffer_append_text(&text, "{");
    json_text(&text, "title", tiling->title);
    json_number(&text, "rows", tiling->size.height);
    json_number(&text, "columns", tiling->size.width);
    json_number(&text, "score",
                settings->breaks_rules ? MONDRIAN_NONE : mondrian_tiling_score(tiling));
    json_open(&text, "rects", '[');
    return write_list(tiling, &text, append_json_rect, "]}\n", out, error);
}

bool write_rects(const mondrian_tiling *tiling, const write_settings *settings, sink *out,
                 mondrian_error *error)
{
    (void)settings;
    buffer text = {0};
    if (tiling->title)
        append_csv_field(&text, "# ", tiling->title, holds_formula(tiling->title));
    buffer_repeat(&text, '\n', tiling->title != NULL);
    if (tiling->coverage < size_area(tiling->size))
        buffer_printf(&text, "board %d x %d\n", tiling->size.height, tiling->size.width);
    buffer_append_text(&text, "label,row,column,height,width\n");
    return write_list(tiling, &text, append_csv_rect, "", out, error);
}
