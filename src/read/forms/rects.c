/* Lists of rectangles, one a line: under a header that names the columns, or each describing
 * itself. Numbers that nothing explains come by way of a block. */
#include "read/forms/forms.h"

enum {
    LOOKAHEAD_LINES = 100,
    MAX_REMARKS = 2 /* lines of prose between two rectangles; more may be another board */
};

/* Without columns, there is no header. */
typedef struct header {
    char separator;
    bool has_margin;
    field_list columns;
} header;

static bool take_number_as(substring *text, field which, record *fields)
{
    bool taken = take_int(text, &fields->values[which]);
    fields->given |= (unsigned)taken << which;
    return taken;
}

static bool take_product(substring *text, field first, record *fields)
{
    return take_number_as(text, first, fields) && take_times(text)
           && take_number_as(text, first + 1, fields);
}

/* `0x4;5x2`, or `2x5+4+0` as X11 and ImageMagick write it. */
static bool parse_products(substring text, record *fields)
{
    bool has_place = take_product(&text, FIELD_Y0, fields);
    if (has_field(fields, FIELD_Y0) && take_text(&text, ";")) {
        bool has_size = take_product(&text, FIELD_HEIGHT, fields) && is_empty(text);
        fields->is_broken = !has_place || !has_size;
        return has_place || has_size;
    }
    set_number(fields, FIELD_WIDTH, fields->values[FIELD_Y0]);
    set_number(fields, FIELD_HEIGHT, fields->values[FIELD_X0]);
    return has_place && take_text(&text, "+") && take_number_as(&text, FIELD_X0, fields)
           && take_text(&text, "+") && take_number_as(&text, FIELD_Y0, fields) && is_empty(text);
}

static bool take_coordinate(substring *text, field unnamed, record *fields)
{
    skip_any(text, " \t([,");
    substring name;
    field which = take_word(text, &name) ? field_named(name) : unnamed;
    skip_any(text, " =:");
    return which <= FIELD_X0 && take_number_as(text, which, fields);
}

/* The word before a colon, or else the only word. */
static substring label_before(substring text)
{
    text = trimmed(text);
    bool marked = take_suffix(&text, ":");
    substring label = {text.end, text.end};
    while (label.start > text.start && !is_space(label.start[-1]))
        label.start--;
    bool is_name = length_of(label) <= 3 && !is_one_of(first_byte(label), "-*({[");
    take_suffix(&label, ".");
    return is_name && (marked || label.start == text.start) ? label
                                                            : (substring){text.end, text.end};
}

static bool parse_size_at_place(substring text, record *found)
{
    for (substring rest = text; !is_empty(rest); rest.start++) {
        substring after = rest;
        if (!is_digit(*rest.start) || (rest.start > text.start && !is_space(rest.start[-1]))
            || !take_product(&after, FIELD_HEIGHT, found)
            || !(take_keyword(&after, "at") || take_text(&after, "@")))
            continue;
        take_keyword(&after, "position");
        found->label = label_before((substring){text.start, rest.start});
        bool has_first = take_coordinate(&after, FIELD_Y0, found);
        bool has_both = has_first && is_one_of(first_byte(after), ", ")
                        && take_coordinate(&after, FIELD_X0, found);
        found->is_broken = !has_both;
        return has_both || is_empty(trimmed(after)) || is_one_of(first_byte(after), ",)");
    }
    return false;
}

static bool parse_named_values(substring text, record *found)
{
    const char *first_name = NULL;
    for (substring rest = text; !is_empty(rest);) {
        substring name = take_atom(&rest);
        substring after = rest;
        skip_any(&after, "\"'");
        if (is_empty(name) || (!take_text(&after, "=") && !take_text(&after, ":")))
            continue;
        bool is_quoted = take_text(&after, "\"") || take_text(&after, "'");
        skip_any(&after, is_quoted ? "" : SPACES);
        substring value = {after.start, after.start};
        while (!is_empty(after) && !is_one_of(*after.start, is_quoted ? "\"'" : " \t,;)]}"))
            value.end = ++after.start;
        field which = field_named(name);
        if (which == FIELD_OTHER || (!is_quoted && has_any(value, "=:")))
            continue;
        first_name = first_name ? first_name : name.start;
        found->is_broken |= which < FIELD_SIDE && has_field(found, which);
        set_field(found, which, value);
        rest = after;
    }
    if (first_name && is_empty(found->label))
        found->label = label_before((substring){text.start, first_name});
    return count_measures(found) >= 3 && has_coordinate(found);
}

bool parse_rect_line(substring text, record *found)
{
    *found = (record){0};
    if (parse_products(text, found))
        return true;
    *found = (record){0};
    if (has_any(text, " @") && parse_size_at_place(text, found))
        return true;
    *found = (record){0};
    return has_any(text, "=:") && parse_named_values(text, found);
}

/* Leading tabs are empty fields. A first field may look like a margin, as a time does. */
static substring fields_of(const line *in, const header *above)
{
    substring text = above->has_margin || first_byte(in->prose) == '[' ? in->text : in->prose;
    if (above->has_margin && take_text(&text, "("))
        trim_end(&text, "), ");
    while (above->separator == '\t' && text.start > in->whole.start && text.start[-1] == '\t')
        text.start--;
    return above->separator == SPACED ? without_comment(text) : text;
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
    if (above->separator == SPACED && above->columns.items[0] < NUMBER_FIELDS
        && is_letter(first_byte(text)))
        return false; /* a remark, such as `Time 0.01` */
    *found = (record){0};
    bool more = true;
    for (size_t i = 0; more && i < above->columns.count; i++)
        set_field(found, above->columns.items[i], take_field(&text, above->separator, &more));
    skip_any(&text, " \t,;|");
    found->is_overlong = !is_empty(text) && !is_comment(text) && above->columns.count < MAX_FIELDS;
    found->is_broken |= found->is_overlong;
    return count_measures(found) > (above->separator == SPACED ? 2 : !has_coordinate(found))
           && !take_keyword(&first, "total totals sum");
}

static bool is_filler(const line *in)
{
    return has_only(in->text, ",;\"- \t") || is_comment(in->text) || is_rule(in->text);
}

/* The distance to the list's next rectangle, or -1. Under a header, blank lines may come first. A
 * list without gaps does not wait on a pipe for what may come after them. */
static int find_next(read_state *reader, const header *above, bool is_full, record *found)
{
    bool follows_blank = false;
    for (int ahead = 0, remarks = 0; ahead < LOOKAHEAD_LINES && remarks <= MAX_REMARKS; ahead++) {
        bool may_peek = !is_full || ahead == 0 || lines_are_ready(&reader->lines, (size_t)ahead);
        const line *next = may_peek ? peek_line(reader, (size_t)ahead) : NULL;
        if (parse_line(above, next, found))
            return is_rect(found) || !follows_blank ? ahead : -1;
        if (!next || is_complete_header(next->text)
            || (above->columns.count == 0 && line_is_blank(next)))
            return -1;
        remarks += !is_filler(next);
        follows_blank = line_is_blank(next);
    }
    return -1;
}

/* A spreadsheet shows `'=A` as text, so that is how `=A` is written. */
static substring without_guard(substring label)
{
    substring rest = label;
    skip_any(&rest, "'");
    label.start += rest.start > label.start && is_one_of(first_byte(rest), "=+-@");
    return label;
}

/* A list ends where its column of boards changes, or where other lines lead to a rectangle that
 * lands on it. Packing programs list the board too, in a row of the type BIN. */
static mondrian_tiling *read_listing(read_state *reader, const header *above)
{
    rect_list list = {.declared = reader->above.declared};
    buffer board = {0};
    buffer label = {0};
    record found;
    bool is_full = false;
    for (int ahead; is_going(reader) && (ahead = find_next(reader, above, is_full, &found)) >= 0;
         is_full = list.area > 0 && list.area == (double)rect_area(list.bounds)) {
        const line *in = peek_line(reader, (size_t)ahead);
        bool is_bin = above->columns.count > 0 && above->columns.items[0] == FIELD_OTHER
                      && take_keyword(&(substring){in->text.start, in->text.end}, "bin");
        rect box;
        if ((ahead > 0 && is_full && record_rect(&found, &box)
             && rect_is_inside(box, (size){MAX_SIDE, MAX_SIDE}) && rects_overlap(box, list.bounds))
            || (is_bin && list.items.count > 0)
            || (board.length > 0 && !is_empty(found.board)
                && !same_text(found.board, contents_of(&board))))
            break;
        for (; ahead > 0; ahead--) {
            const line *other = peek_line(reader, 0);
            take_line(reader);
            fault remark = {"bad-rectangle", line_span(other, other->text),
                            .hint = "write `# ` before a remark, and a blank line between boards"};
            if (!is_filler(other))
                damage(reader, remark, "this line is in a list of rectangles, but is none");
        }
        if (!is_empty(found.label))
            found.label = without_guard(unquoted_field(found.label, &label));
        if (board.length == 0 && !is_empty(found.board))
            append_substring(&board, found.board);
        take_line(reader);
        if (!is_bin || !record_size(&found, &list.declared))
            add_record(reader, &list, &found, line_span(in, in->text));
    }
    preamble_set_title(&reader->above, contents_of(&board));
    if (board.failed || label.failed)
        fail_memory(&reader->error);
    buffer_release(&board);
    buffer_release(&label);
    return rect_list_finish(reader, &list, NULL);
}

/* One header may serve many boards. */
static mondrian_tiling *read_next_listing(read_state *reader, void *above)
{
    record found;
    int ahead = find_next(reader, above, false, &found);
    for (int i = 0; i < ahead; i++)
        skip_line(reader);
    return ahead >= 0 ? read_listing(reader, above) : NULL;
}

/* A header that lacks a column is one still, and its rows are refused. `x y w h` could be the first
 * row of a grid, so numbers must follow, or nothing. pandas and R number the rows, in a column that
 * has no name. */
static bool starts_with_header(read_state *reader, const line *first, header *above)
{
    record named;
    field_list *columns = &above->columns;
    above->has_margin = first->has_margin;
    if (!parse_field_list(fields_of(first, above), above->separator, columns, &named)
        || !(is_rect(&named) || count_measures(&named) >= 3
             || (has_field(&named, FIELD_HEIGHT) && has_field(&named, FIELD_WIDTH)
                 && above->separator != SPACED)))
        return false;
    const line *next = peek_line(reader, 1);
    row *cells = &reader->scratch[0];
    if (next && columns->count < MAX_FIELDS
        && split_like(cells, next, (row_shape){(int)columns->count + 1, .separator = SPACED})
        && (unsigned)axis_number(cells->runs.items[0].label) <= 1
        && is_one_of(*first->whole.start, " \"")) {
        memmove(columns->items + 1, columns->items, columns->count++ * sizeof(field));
        columns->items[0] = FIELD_OTHER;
    }
    record found;
    return parse_line(above, next, &found)
           || (is_rect(&named) && above->separator != SPACED
               && length_of(first->text) > 2 * above->columns.count + 1)
           || (next && is_filler(next) && parse_line(above, peek_line(reader, 2), &found));
}

mondrian_tiling *read_rects(read_state *reader)
{
    const line *first = peek_line(reader, 0);
    if (!first)
        return NULL;
    header above = {find_separator(first->text), .has_margin = true};
    record found;
    if (parse_line(&above, first, &found))
        return read_listing(reader, &above);
    above.columns = reader->fields;
    bool has_header = reader->fields.count == 0;
    if (has_header ? !starts_with_header(reader, first, &above)
                   : is_one_of(*first->text.start, "[{|") || !parse_line(&above, first, &found)
                         || !is_rect(&found))
        return NULL;
    header *kept = allocate_for(reader, 1, sizeof *kept);
    if (!kept)
        return NULL;
    *kept = above;
    reader->continuation = (continuation){read_next_listing, free, kept};
    take_lines(reader, has_header);
    return read_listing(reader, kept);
}
