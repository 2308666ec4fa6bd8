/* Lists of rectangles, one a line: under a header that names the columns, or each describing
 * itself. Four numbers that nothing explains come by way of the grid form. */
#include "read/forms.h"
#include "read/rect_line.h"

enum {
    MAX_COLUMNS = 64,
    LOOKAHEAD_LINES = 100,
    MAX_REMARKS = 2 /* lines of prose between two rectangles; more may be another board */
};

/* Without columns, there is no header. */
typedef struct header {
    char separator;
    bool is_complete;
    size_t count;
    field columns[MAX_COLUMNS];
} header;

typedef struct listing {
    rect_list list;
    buffer board; /* the value in the column that tells boards apart */
    buffer label;
    rect bounds;
    double area;
} listing;

/* Leading tabs are empty fields. */
static slice fields_of(const line *in, char separator)
{
    slice text = in->text;
    while (separator == '\t' && text.start > in->whole.start && text.start[-1] == '\t')
        text.start--;
    return separator == SPACED ? without_comment(text) : text;
}

static bool parse_header(const line *in, header *found)
{
    found->separator = guess_separator(in->text);
    found->count = 0;
    slice text = fields_of(in, found->separator);

    field_values named = {0};
    for (bool more = found->separator != PACKED; more && found->count < MAX_COLUMNS;) {
        slice name = take_field(&text, found->separator, &more);
        if (is_digit(slice_first(name)))
            return false;
        field which = field_named(name);
        if (which < NUMBER_FIELDS && has_field(&named, which))
            return false;
        set_field(&named, which, slice_of("1"));
        found->columns[found->count++] = which;
    }

    /* A header that lacks a column is one still, and its rows are refused. */
    listed_rect item;
    found->is_complete = fields_to_rect(&named, &item);
    return found->is_complete || count_measures(&named) >= 3
           || (has_field(&named, FIELD_HEIGHT) && has_field(&named, FIELD_WIDTH)
               && found->separator != SPACED);
}

/* The row of sums that a spreadsheet ends with. */
static bool is_total(const line *in)
{
    slice text = in->text;
    return is_one_of(slice_first(text), "TtSs") && take_keyword(&text, "total totals sum");
}

/* True if any of the line's numbers is one. */
static bool parse_under_header(const header *above, const line *in, rect_line *found)
{
    slice text = fields_of(in, above->separator);
    *found = (rect_line){.label = {text.start, text.start}, .board = {text.start, text.start}};
    bool more = true;
    for (size_t i = 0; more && i < above->count; i++)
        rect_line_set(found, above->columns[i], take_field(&text, above->separator, &more));
    skip_any(&text, " \t,;|");
    found->fields.broken |=
        !slice_is_empty(text) && !is_comment(text) && above->count < MAX_COLUMNS;
    return (has_coordinate(&found->fields) || count_measures(&found->fields) > 1) && !is_total(in);
}

static bool parse_line(const header *above, const line *in, rect_line *found)
{
    if (!in || is_comment(in->text))
        return false;
    return above->count > 0 ? parse_under_header(above, in, found)
                            : parse_rect_line(without_comment(in->text), found);
}

/* Whether a rectangle lands on a list that has no gaps, as the first of the next board does. */
static bool starts_over(const listing *rects, const rect_line *next)
{
    listed_rect item;
    return rects->area > 0 && rects->area == (double)rect_area(rects->bounds)
           && fields_to_rect(&next->fields, &item)
           && rects_overlap(listed_box(&item, item.order), rects->bounds);
}

static bool is_filler(const line *in)
{
    slice text = in->text;
    skip_any(&text, ",;\"- \t");
    return slice_is_empty(text) || is_comment(in->text) || is_rule(in->text);
}

/* The distance to the list's next rectangle, or -1. Under a header, blank lines may come first. */
static int find_next(mondrian_reader *reader, const header *above, rect_line *found)
{
    for (int ahead = 0, remarks = 0; ahead < LOOKAHEAD_LINES && remarks <= MAX_REMARKS; ahead++) {
        const line *next = peek_line(reader, (size_t)ahead);
        header fresh;
        if (parse_line(above, next, found)) {
            listed_rect item;
            bool apart = ahead > 0 && line_is_blank(peek_line(reader, (size_t)ahead - 1));
            return !apart || fields_to_rect(&found->fields, &item) ? ahead : -1;
        }
        if (!next || (parse_header(next, &fresh) && fresh.is_complete)
            || (above->count == 0 && line_is_blank(next)))
            return -1;
        remarks += !is_filler(next);
    }
    return -1;
}

/* CSV doubles a quote within quotes. */
static slice unescaped_label(listing *rects, const line *in, slice label)
{
    if (!slice_has(label, '"') || label.start == in->whole.start || label.start[-1] != '"')
        return label;
    buffer_truncate(&rects->label, 0);
    for (const char *at = label.start; at < label.end; at += *at == '"' ? 2 : 1)
        buffer_append(&rects->label, at, 1);
    return buffer_slice(&rects->label);
}

static void take_rect(mondrian_reader *reader, listing *rects, const rect_line *found)
{
    const line *in = peek_line(reader, 0);
    span at = line_span(in, in->text);
    slice label = unescaped_label(rects, in, found->label);
    if (rects->board.length == 0 && !slice_is_empty(found->board))
        buffer_append_slice(&rects->board, found->board);
    size_t before = rects->list.items.count;
    take_line(reader);
    add_named_rect(reader, &rects->list, &found->fields, label, at);
    if (rects->list.items.count == before)
        return;
    const listed_rect *item = &rects->list.items.items[before];
    rect box = listed_box(item, item->order);
    if (!rect_is_inside(box, (size){MAX_SIDE, MAX_SIDE}))
        return;
    rects->bounds = rects->area == 0 ? box : rect_union(rects->bounds, box);
    rects->area += (double)rect_area(box);
}

static void take_interruption(mondrian_reader *reader)
{
    const line *in = peek_line(reader, 0);
    fault stray = {"bad-rectangle", line_span(in, in->text),
                   .hint = "write `# ` before a remark, and a blank line between boards"};
    bool harmless = is_filler(in);
    take_line(reader);
    if (!harmless)
        damage(reader, stray, "this line is in a list of rectangles, but is none");
}

static mondrian_tiling *read_listing(mondrian_reader *reader, const header *above)
{
    listing rects = {.list.declared = reader->above.declared};
    rect_line found;
    for (int ahead; reader_is_ok(reader) && (ahead = find_next(reader, above, &found)) >= 0;) {
        if ((ahead > 0 && starts_over(&rects, &found))
            || (rects.board.length > 0 && !slice_is_empty(found.board)
                && !slices_equal(found.board, buffer_slice(&rects.board))))
            break;
        while (ahead-- > 0)
            take_interruption(reader);
        take_rect(reader, &rects, &found);
    }
    refuse_unreadable_line(reader);
    if (rects.board.length > 0)
        preamble_set_title(&reader->above, buffer_slice(&rects.board));
    if (rects.board.failed || rects.label.failed)
        fail_memory(&reader->error);
    buffer_release(&rects.board);
    buffer_release(&rects.label);
    return rect_list_finish(reader, &rects.list);
}

/* One header may serve many boards. */
static mondrian_tiling *read_next_listing(mondrian_reader *reader, void *state)
{
    rect_line found;
    int ahead = find_next(reader, state, &found);
    for (int i = 0; i < ahead; i++) {
        preamble_note(&reader->above, peek_line(reader, 0));
        input_drop(&reader->input);
    }
    return ahead >= 0 ? read_listing(reader, state) : NULL;
}

/* `x y w h` could be the first row of a grid, so numbers must follow, or nothing. */
static bool starts_with_header(mondrian_reader *reader, const line *first, header *above)
{
    if (!parse_header(first, above))
        return false;
    const line *next = peek_line(reader, 1);
    rect_line found;
    return parse_line(above, next, &found)
           || (above->is_complete && slice_length(first->text) > 2 * above->count + 4)
           || (next && is_filler(next) && parse_line(above, peek_line(reader, 2), &found));
}

/* NumPy writes a header as a comment. */
static bool follows_commented_header(mondrian_reader *reader, const line *first, header *above)
{
    slice title = buffer_slice(&reader->above.title);
    if (!is_digit(slice_first(first->text))
        || !parse_header(&(line){.whole = title, .text = title}, above))
        return false;
    above->separator = guess_separator(first->text);
    rect_line found;
    listed_rect item;
    if (!parse_line(above, first, &found) || !fields_to_rect(&found.fields, &item))
        return false;
    buffer_truncate(&reader->above.title, 0);
    return true;
}

mondrian_tiling *read_rects(mondrian_reader *reader)
{
    const line *first = peek_line(reader, 0);
    header above = {0};
    rect_line found;
    if (!first)
        return NULL;
    if (parse_line(&above, first, &found))
        return read_listing(reader, &above);
    bool has_header = starts_with_header(reader, first, &above);
    if (!has_header && !follows_commented_header(reader, first, &above))
        return NULL;
    header *kept = allocate(1, sizeof *kept);
    if (!kept) {
        fail_memory(&reader->error);
        return NULL;
    }
    *kept = above;
    reader->sequel = (sequel){read_next_listing, free, kept};
    if (has_header)
        take_line(reader);
    return read_listing(reader, kept);
}
