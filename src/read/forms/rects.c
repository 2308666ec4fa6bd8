/* Lists of rectangles, one a line: under a header that names the columns, or each describing
 * itself. Numbers that nothing explains come by way of the rows form. */
#include "read/blocks/row_style.h"
#include "read/forms/forms.h"
#include "read/forms/rect_line.h"
#include "read/rect_list.h"

enum {
    LOOKAHEAD_LINES = 100,
    LONGEST_HEADER = 1000, /* bytes, in a comment */
    MAX_REMARKS = 2        /* lines of prose between two rectangles; more may be another board */
};

/* Without columns, there is no header. */
typedef struct header {
    char separator;
    bool is_complete;
    bool has_margin;
    field_list columns;
} header;

typedef struct listing {
    rect_list list;
    buffer board; /* the value in the column that tells boards apart */
    buffer label;
} listing;

/* Leading tabs are empty fields. A first field may look like a margin, as a time does. */
static substring fields_of(const line *in, const header *above)
{
    substring text = above->has_margin ? in->text : in->prose;
    if (above->has_margin && take_text(&text, "("))
        trim_end(&text, "), ");
    while (above->separator == '\t' && text.start > in->whole.start && text.start[-1] == '\t')
        text.start--;
    return above->separator == SPACED ? without_comment(text) : text;
}

/* Looking names up is slow, and most lines start with a number, a repeat or a single word. */
static bool may_name_fields(substring text)
{
    substring first = take_atom(&text);
    substring second = take_atom(&text);
    return !is_empty(second) && !is_digit(*first.start) && !same_text(first, second)
           && !(is_digit(*second.start) && is_empty(take_atom(&text)));
}

/* A header that lacks a column is one still, and its rows are refused. */
static bool parse_header(const line *in, header *found)
{
    record named;
    rect box;
    if (!may_name_fields(in->text))
        return false;
    found->separator = guess_separator(in->text);
    found->has_margin = in->has_margin;
    if (!parse_field_list(fields_of(in, found), found->separator, &found->columns, &named))
        return false;
    found->is_complete = record_rect(&named, &box) != NO_RECTANGLE;
    return found->is_complete || count_measures(&named) >= 3
           || (has_field(&named, FIELD_HEIGHT) && has_field(&named, FIELD_WIDTH)
               && found->separator != SPACED);
}

/* Under a header, true if any of the line's numbers is one, and it is no spreadsheet's total. */
static bool parse_line(const header *above, const line *in, record *found)
{
    if (!in || is_comment(in->text))
        return false;
    if (above->columns.count == 0)
        return parse_rect_line(without_comment(in->text), found);
    substring text = fields_of(in, above);
    substring first = text;
    *found = (record){0};
    bool more = true;
    for (size_t i = 0; more && i < above->columns.count; i++)
        set_field(found, above->columns.items[i], take_field(&text, above->separator, &more));
    skip_any(&text, " \t,;|");
    found->is_overlong = !is_empty(text) && !is_comment(text) && above->columns.count < MAX_FIELDS;
    found->is_broken |= found->is_overlong;
    return (has_coordinate(found) || count_measures(found) > 1)
           && !(is_one_of(first_byte(first), "TtSs") && take_keyword(&first, "total totals sum"));
}

static bool is_filler(const line *in)
{
    substring text = in->text;
    skip_any(&text, ",;\"- \t");
    return is_empty(text) || is_comment(in->text) || is_rule(in->text);
}

/* `Time 0.01` has a number where a header of spaced names expects one. */
static bool is_remark(const header *above, const rect_list *rects, const line *in,
                      const record *found)
{
    bool is_between = rects->items.count == 0 || has_no_gaps(rects);
    if (above->columns.count == 0 || above->separator != SPACED)
        return false;
    if (!found->is_broken)
        return is_between && count_measures(found) == 1;
    bool lacks_first = above->columns.items[0] < NUMBER_FIELDS && !is_digit(first_byte(in->text));
    if (count_measures(found) < 3 || has_byte(in->text, ':'))
        return is_between || lacks_first;
    return lacks_first && has_no_gaps(rects)
           && is_word_label(take_token(&(substring){in->text.start, in->text.end}), 0);
}

/* The distance to the list's next rectangle, or -1. Under a header, blank lines may come first. A
 * list that fills a square does not wait on a pipe for what may come after them. */
static int find_next(read_state *reader, const header *above, const rect_list *rects, record *found)
{
    bool is_full = fills_square(rects);
    for (int ahead = 0, remarks = 0; ahead < LOOKAHEAD_LINES && remarks <= MAX_REMARKS; ahead++) {
        if (is_full && ahead > 0 && !lines_are_ready(&reader->lines, (size_t)ahead))
            return -1;
        const line *next = peek_line(reader, (size_t)ahead);
        header fresh;
        rect box;
        if (parse_line(above, next, found) && !is_remark(above, rects, next, found)) {
            bool apart = ahead > 0 && line_is_blank(peek_line(reader, (size_t)ahead - 1));
            return !(apart || is_full) || record_rect(found, &box) != NO_RECTANGLE ? ahead : -1;
        }
        if (!next || (parse_header(next, &fresh) && fresh.is_complete)
            || (above->columns.count == 0 && line_is_blank(next)))
            return -1;
        remarks += !is_filler(next);
    }
    return -1;
}

/* Whether the lines before the next rectangle are the title of another board. */
static bool starts_over(read_state *reader, const rect_list *rects, int ahead, const record *next)
{
    bool has_prose = false;
    for (int i = 0; i < ahead; i++) {
        const line *in = peek_line(reader, (size_t)i);
        if (!is_filler(in) && rects->items.count > 1 && !reader->origin.damaged
            && is_like_title(&reader->above, in->text))
            return true;
        has_prose = has_prose || !is_filler(in);
    }
    return ahead > 0 && (has_no_gaps(rects) || (has_prose && !reader->origin.damaged))
           && lands_on_list(rects, next);
}

/* A spreadsheet shows `'=A` as text, so that is how `=A` is written. */
static substring without_guard(substring label)
{
    substring rest = label;
    skip_any(&rest, "'");
    label.start += rest.start > label.start && is_one_of(first_byte(rest), "=+-@");
    return label;
}

static void take_rect(read_state *reader, listing *rects, record found)
{
    const line *in = peek_line(reader, 0);
    if (!is_empty(found.label))
        found.label = without_guard(unquoted_field(found.label, &rects->label));
    if (rects->board.length == 0)
        append_substring(&rects->board, found.board);
    take_line(reader);
    add_record(reader, &rects->list, &found, line_span(in, in->text));
}

/* Packing programs list the board too, and tell it by a column of types. */
static bool is_bin_row(const header *above, const line *in)
{
    substring text = in->text;
    return above->columns.count > 0 && above->columns.items[0] == FIELD_OTHER
           && take_keyword(&text, "bin");
}

static mondrian_tiling *read_listing(read_state *reader, const header *above)
{
    listing rects = {.list.declared = reader->above.declared};
    record found;
    for (int ahead;
         is_going(reader) && (ahead = find_next(reader, above, &rects.list, &found)) >= 0;) {
        bool is_bin = is_bin_row(above, peek_line(reader, (size_t)ahead));
        if (starts_over(reader, &rects.list, ahead, &found)
            || (is_bin && rects.list.items.count > 0)
            || (rects.board.length > 0 && !is_empty(found.board)
                && !same_text(found.board, contents_of(&rects.board))))
            break;
        while (ahead-- > 0)
            (is_filler(peek_line(reader, 0)) ? take_line : refuse_interruption)(reader);
        if (is_bin && record_size(&found, &rects.list.declared))
            take_line(reader);
        else
            take_rect(reader, &rects, found);
    }
    if (reader->lines.waiting > 0)
        refuse_unreadable_line(reader);
    preamble_set_title(&reader->above, contents_of(&rects.board));
    if (rects.board.failed || rects.label.failed)
        fail_memory(&reader->error);
    buffer_release(&rects.board);
    buffer_release(&rects.label);
    return rect_list_finish(reader, &rects.list, NULL);
}

/* One header may serve many boards. */
static mondrian_tiling *read_next_listing(read_state *reader, void *above)
{
    record found;
    int ahead = find_next(reader, above, &(rect_list){0}, &found);
    for (int i = 0; i < ahead; i++) {
        preamble_note(&reader->above, peek_line(reader, 0));
        lines_drop(&reader->lines);
    }
    return ahead >= 0 ? read_listing(reader, above) : NULL;
}

/* pandas and R number the rows, in a column that has no name. */
static bool has_row_names(read_state *reader, const line *names, const line *first,
                          const header *above)
{
    cells *row = &reader->upper.cells;
    split_cells(row, first->text, above->separator);
    int number;
    substring text = first->text;
    return above->separator == SPACED && above->columns.count + 1 == (size_t)row->count
           && row->count < MAX_FIELDS && take_row_number(&text, &number) && number <= 1
           && (indent_of(names) > indent_of(first) || first_byte(first->text) == '"');
}

/* `x y w h` could be the first row of a grid, so numbers must follow, or nothing. */
static bool starts_with_header(read_state *reader, const line *first, header *above)
{
    if (!parse_header(first, above))
        return false;
    const line *next = peek_line(reader, 1);
    if (next && has_row_names(reader, first, next, above)) {
        memmove(above->columns.items + 1, above->columns.items,
                above->columns.count * sizeof(field));
        above->columns.items[0] = FIELD_OTHER;
        above->columns.count++;
    }
    record found;
    return parse_line(above, next, &found)
           || (above->is_complete && length_of(first->text) > 2 * above->columns.count + 1)
           || (next && is_filler(next) && parse_line(above, peek_line(reader, 2), &found));
}

/* The header is in --from, or in a comment, as NumPy writes it. */
static bool has_header_elsewhere(read_state *reader, const line *first, header *above)
{
    substring title = contents_of(&reader->above.title);
    if (reader->fields.count > 0)
        above->columns = reader->fields;
    else if (is_empty(title) || length_of(title) > LONGEST_HEADER || has_byte(title, ':')
             || !parse_header(&(line){title, title, .text = title}, above) || !above->is_complete)
        return false;
    above->separator = guess_separator(first->text);
    above->has_margin = true;
    record found;
    rect box;
    if (is_one_of(first_byte(first->text), "[{|") || !parse_line(above, first, &found)
        || is_remark(above, &(rect_list){0}, first, &found)
        || (record_rect(&found, &box) == NO_RECTANGLE && !found.has_fraction
            && (reader->fields.count > 0 || count_measures(&found) < 3
                || above->columns.items[0] >= NUMBER_FIELDS)))
        return false;
    if (reader->fields.count == 0)
        buffer_truncate(&reader->above.title, 0);
    return true;
}

mondrian_tiling *read_rects(read_state *reader)
{
    const line *first = peek_line(reader, 0);
    header above;
    above.columns.count = 0;
    record found;
    if (!first)
        return NULL;
    if (parse_line(&above, first, &found))
        return read_listing(reader, &above);
    bool has_header = reader->fields.count == 0 && starts_with_header(reader, first, &above);
    if (!has_header && !has_header_elsewhere(reader, first, &above))
        return NULL;
    header *kept = allocate_for(reader, 1, sizeof *kept);
    if (!kept)
        return NULL;
    *kept = above;
    reader->continuation = (continuation){read_next_listing, free, kept};
    if (has_header)
        take_line(reader);
    return read_listing(reader, kept);
}
