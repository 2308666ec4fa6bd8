/* Writing the grid form. Rows stand bare where the rules of reading can take them for nothing else.
 * All others get bars, between which only quotes have a meaning. */
#include "read/grid/grid.h"
#include "write/write.h"

/* What all labels have in common. */
typedef struct label_survey {
    unsigned kinds;  /* of their characters; OTHER_SIGN for what has none */
    bool are_narrow; /* one character each, which needs no quotes */
    bool are_plain;
    size_t numbers;
    int widest; /* in characters, with any quotes */
} label_survey;

enum {
    OTHER_SIGN = 2 * SIGN_KIND
};

typedef struct grid_style {
    const char *empty;
    bool is_spaced;
    bool has_bars;
    bool quotes_all;
    int label_width; /* that labels are padded to */
    int width;       /* of the board */
    buffer row;
    sink *out;
} grid_style;

/* Whether a label could pass for separators, brackets, a rule, another number or an accent. */
static bool needs_quotes(substring label)
{
    uint32_t first = 0;
    utf8_decode(label.start, length_of(label), &first);
    return has_any(label, " ;,|\"'[]()") || (has_only(label, "-=~:+*") && has_any(label, "-=~"))
           || find_text(label, "\xE2\x94") || find_text(label, "\xE2\x95")
           || (is_number(label) && has_any(label, ".+")) || unicode_width(first) == 0
           || (first >= 0x1F3FB && first <= 0x1F3FF) || take_suffix(&label, "\u200D");
}

/* Fails for a label that would read as an empty cell. */
static bool survey_labels(const mondrian_tiling *tiling, const char *empty, label_survey *found,
                          mondrian_error *error)
{
    *found = (label_survey){.are_narrow = true, .are_plain = true};
    for (size_t i = 0; i < tiling->tiles.count; i++) {
        substring label = substring_of(tile_label(tiling, i));
        if (is_among(label, "_ .") || same_text(label, substring_of(empty)))
            return fail_as(error, MONDRIAN_REFUSED, "unwritable",
                           "in a grid, the label %.*s would be an empty cell; the forms json and "
                           "rects can hold it",
                           QUOTED(label));
        bool is_quoted = needs_quotes(label);
        unsigned kinds = kinds_of(label);
        found->kinds |= !is_ascii(*label.start) ? CASELESS_LETTER : kinds ? kinds : OTHER_SIGN;
        found->are_narrow &=
            !is_quoted && utf8_cluster_length(label.start, length_of(label)) == length_of(label);
        found->are_plain &= !is_quoted && is_plain_label(label) && !is_row_of_letters(label);
        found->numbers += is_number(label);
        found->widest = max_int(found->widest, count_characters(label) + 2 * is_quoted);
    }
    return true;
}

/* Whether tiles reach inward from half of the first and of the last row, or lie along them. */
static bool has_sure_ends(const mondrian_tiling *tiling)
{
    int width = tiling->size.width;
    int inward[2] = {0, 0};
    int along[2] = {0, 0};
    for (size_t i = 0; i < tiling->pieces.count; i++) {
        rect box = tiling->pieces.items[i].box;
        bool touches[2] = {box.row == 0, rect_bottom(box) == tiling->size.height};
        for (int end = 0; end < 2; end++) {
            inward[end] += touches[end] && box.height > 1 ? box.width : 0;
            along[end] += touches[end] ? box.width - 1 : 0;
        }
    }
    return (2 * inward[0] >= width || 2 * along[0] >= width - 1)
           && (2 * inward[1] >= width || 2 * along[1] >= width - 1);
}

/* `form_regions` tells that the tiles are too large or too few in a row for a list, and that no two
 * have one label. */
static bool may_stand_bare(const mondrian_tiling *tiling, label_survey labels, bool is_spaced,
                           bool form_regions)
{
    size board = tiling->size;
    bool is_tall = board.height >= PROGRESS_ROWS && board.height > board.width;
    if (!is_spaced
        && (labels.kinds == CAPITAL_LETTER || labels.kinds == SMALL_LETTER
            || labels.kinds == CASELESS_LETTER || labels.kinds == 0))
        return true;
    if (board.height == 1 || (tiling->title && is_complete_header(substring_of(tiling->title))))
        return false;
    if (!is_spaced)
        return labels.kinds == DIGIT ? !is_tall
                                     : !(labels.kinds & SIGN_KIND)
                                           && board.width > (labels.kinds & DIGIT ? MOST_FIELDS : 2)
                                           && has_sure_ends(tiling);
    if (!labels.are_plain || board.width == 1 || labels.kinds & (SIGN_KIND | OTHER_SIGN))
        return false;
    return labels.numbers == 0 ? board.width > 4 || labels.widest < 3
                               : labels.numbers == tiling->tiles.count && !is_tall
                                     && (form_regions || board.width > MOST_FIELDS);
}

static void append_cells(buffer *out, const char *label, int count, const grid_style *style)
{
    if (!style->is_spaced && label[1] == '\0') {
        buffer_repeat(out, *label, (size_t)count);
        return;
    }
    size_t start = out->length;
    bool is_quoted = style->quotes_all || needs_quotes(substring_of(label));
    int padding = style->label_width - utf8_count(label, strlen(label)) - 2 * is_quoted;
    buffer_repeat(out, ' ', (size_t)max_int(padding, 0));
    append_csv_field(out, "", label, is_quoted);
    buffer_repeat(out, ' ', style->is_spaced);
    size_t length = out->length - start;
    buffer_repeat(out, ' ', length * (size_t)(count - 1));
    for (size_t at = start + length; at < out->length; at++)
        out->data[at] = out->data[at - length];
}

static bool write_run(void *closure, const char *label, int column, int count)
{
    grid_style *style = closure;
    buffer *text = &style->row;
    buffer_repeat(text, '|', style->has_bars && column == 0);
    append_cells(text, label ? label : style->empty, count, style);
    if (column + count == style->width && !text->failed) {
        buffer_truncate(text, text->length - style->is_spaced);
        buffer_append_text(text, style->has_bars ? "|\n" : "\n");
        sink_write(style->out, text->data, text->failed ? 0 : text->length);
        buffer_truncate(text, 0);
    }
    return !text->failed && !style->out->failed;
}

bool write_grid(const mondrian_tiling *tiling, const write_settings *settings, sink *out,
                mondrian_error *error)
{
    if (longer(tiling->size) > MAX_GRID_SIDE)
        return fail_too_large(error, "the board has more than the grid form's limit of 5,000 cells "
                                     "a side; the forms json and rects can hold it");
    grid_style style = {settings->empty_label ? settings->empty_label : "_",
                        .width = tiling->size.width, .out = out};
    label_survey labels;
    if (!survey_labels(tiling, style.empty, &labels, error))
        return false;
    size_t tiles = tiling->tiles.count;
    size_t distinct = labels.numbers > 0 ? count_labels(tiling, error) : tiles;
    style.is_spaced = settings->empty_label || !labels.are_narrow;
    style.has_bars = !may_stand_bare(
        tiling, labels, style.is_spaced,
        distinct == tiles && (2 * (int64_t)tiles <= tiling->coverage || tiling->size.width < 4));
    style.quotes_all = style.is_spaced && tiling->size.width == 1;
    style.label_width = style.is_spaced && !settings->empty_label ? labels.widest : 0;

    if (tiling->title)
        buffer_printf(&style.row, "# %s\n", tiling->title);
    bool ok = (distinct > 0 || tiles == 0) && visit_runs(tiling, write_run, &style);
    buffer_release(&style.row);
    return ok || out->failed || fail_memory(error);
}
