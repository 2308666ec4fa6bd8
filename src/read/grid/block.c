/* Blocks: runs of lines with one separator and one count of cells. The first few are surveyed to
 * see whether they are rows. Then they go into a table one by one, so a huge block streams. */
#include "read/grid/grid.h"

typedef enum role {
    NO_ROW,
    ROW,
    RAGGED_ROW
} role;

typedef struct block {
    read_state *reader;
    bool is_literal;  /* under --from grid */
    bool is_numbered; /* each row starts with its name */
    size_t start;     /* the first line of the shape: below the names of columns, or one odd row */
    row_shape shape;
    unsigned kinds; /* of the characters in the first rows */
    row *last;
    row *next;

    /* What the first lines have. */
    int rows;
    int wordy;
    int least_numbers; /* in one line */
    int column_width;
    bool shows_tiles;
    bool is_csv;
    bool is_blank; /* or only dots */
    bool has_wide_gaps;
    bool stands_apart;
} block;

static bool carries_on(const row *a, const row *b)
{
    return 2 * count_shared(a, b) >= a->shape.count;
}

static bool is_blank_row(const row *cells)
{
    return cells->runs.count == 1 && is_empty(cells->runs.items[0].label);
}

static bool is_apart(const line *in)
{
    return !in || is_gap(in) || is_comment(in->text);
}

/* Whether the line at a distance is text of the block's shape. It is then in the third row. */
static bool fits(const block *lines, size_t ahead)
{
    const line *in = peek_line(lines->reader, ahead);
    return !is_apart(in) && split_like(&lines->reader->scratch[2], in, lines->shape);
}

static void move_on(block *lines)
{
    row *spare = lines->last;
    lines->last = lines->next;
    lines->next = spare;
}

/* Whether a line of its neighbor's shape is no row. `#` is a label among single characters.
 * `others` are the kinds in the other rows. */
static bool is_caption(const row *cells, const row *beside, unsigned others)
{
    substring text = cells->in->text;
    int count = cells->shape.count;
    if (is_rule(text))
        return true;
    if (is_comment(text))
        return count < 3 || count_characters(text) != 2 * count - 1
               || count_characters(beside->text) != 2 * count - 1 || is_wordy(cells, 0)
               || kinds_of(text) & LETTERS_AND_DIGITS & ~others
               || is_size((substring){text.start + 1, text.end});
    if (carries_on(cells, beside) || cells->shape.has_bars)
        return false;
    if (cells->shape.separator == PACKED)
        return is_wordy(cells, others) && !shows_tiles(cells);
    bool is_spaced = cells->shape.separator == SPACED;
    if (count > 1 && (unsigned)first_of_axis(cells) <= 1) /* names of columns */
        return is_digit(*text.start)
                   ? beside->in->has_margin > cells->in->has_margin || !(others & DIGIT)
                   : !is_spaced && has_any(text, DIGITS)
                         && *cells->runs.items[0].label.start
                                != first_byte(beside->runs.items[0].label);
    int plain = count_cells(cells, is_plain_label) - count_cells(cells, is_empty);
    if (!is_spaced) /* a title in one field, a score or a header */
        return is_wordy(cells, 0) && !shows_tiles(cells)
               && (is_wordy(beside, 0)
                       ? cells->runs.count == 2 && is_empty(cells->runs.items[1].label)
                       : 2 * plain <= count);
    int numbers = count_cells(cells, is_number);
    return is_wordy(cells, others) && !shows_tiles(cells)
           && (!is_wordy(beside, 0) || (shows_tiles(beside) && count_shared(cells, beside) == 0))
           && (numbers < 3
               || !(is_digit(*text.start) || numbers == count_cells(beside, is_number)
                    || (count == RECT_NUMBERS && !shows_tiles(beside))))
           && (column_width(cells) == 0 || column_width(cells) != column_width(beside));
}

/* Whether the next line, which has the block's shape, is no part of it. Where each character is a
 * cell, a caption comes last, or below a square and above a line that does not carry it on. */
static bool ends_block(const block *lines, size_t ahead, int height)
{
    bool is_square = height == lines->shape.count - lines->is_numbered;
    return !lines->is_literal
           && ((is_square && is_blank_row(lines->next))
               || (is_caption(lines->next, lines->last,
                              lines->kinds
                                  | (height > 1 || lines->shape.count > 4 ? 0 : LETTERS_AND_DIGITS))
                   && (is_apart(lines->next->in) || lines->shape.separator != PACKED
                       || !fits(lines, ahead + 1)
                       || (is_square && !carries_on(lines->next, &lines->reader->scratch[2])))));
}

/* Narrows the next line to a word, or to its first cells, if that acts as a row. */
static bool find_inner_row(const block *lines)
{
    row *cells = lines->next;
    const line *in = cells->in;
    row_shape shape = lines->shape;
    bool is_packed = shape.separator == PACKED;
    if (shape.count < 3 || shape.has_bars || is_prompt(in->text)
        || !(is_packed || (shape.separator == SPACED && is_wordy(cells, 0))))
        return false;
    for (substring rest = in->text, part;
         !is_empty(part = is_packed ? take_atom(&rest) : take_token(&rest));) {
        for (int i = 1; !is_packed && i < shape.count; i++)
            part.end = take_token(&rest).end;
        rest.start = is_packed ? rest.start : rest.end;
        split_text(cells, in, part, shape);
        if (cells->shape.count == shape.count && !(kinds_of(part) & ~lines->kinds)
            && (is_packed || !is_wordy(cells, 0))
            && (carries_on(cells, lines->last)
                || 2 * count_repeats(cells) + count_shared(cells, lines->last) >= shape.count))
            return true;
    }
    split_like(cells, in, shape);
    return false;
}

/* Whether the next line is up to three numbers that give the size of the rows below it. */
static bool is_size_line(const block *lines, size_t ahead)
{
    substring text = lines->next->text;
    int count = lines->next->shape.count;
    int height = 0;
    while (count <= 3 - (ahead > 0) && count_cells(lines->next, is_number) == count
           && height < SURVEYED_LINES && fits(lines, ahead + 1 + (size_t)height))
        height++;
    bool has_height = height == SURVEYED_LINES;
    bool has_width = lines->next->shape.separator == PACKED;
    for (int number; height > 0 && take_int(&text, &number); skip_any(&text, ",;")) {
        has_height |= number == height;
        has_width |= number == lines->shape.count;
    }
    return has_height && has_width;
}

/* What the next line is, which has another shape than the block. */
static role role_of_odd_line(const block *lines, size_t ahead)
{
    row *cells = lines->next;
    int width = lines->shape.count;
    bool is_packed = lines->shape.separator == PACKED;
    if (lines->is_literal || is_apart(cells->in))
        return lines->is_literal && !is_gap(cells->in) ? RAGGED_ROW : NO_ROW;
    if (find_inner_row(lines))
        return ROW;
    if (is_packed && width > 3 && count_characters(cells->text) == width
        && !(kinds_of(cells->text) & ~lines->kinds)) {
        split_text(cells, cells->in, cells->text,
                   (row_shape){0}); /* spaces stand for its empty cells */
        bool is_row = carries_on(cells, lines->last) || shows_tiles(cells);
        split_line(cells, cells->in);
        return is_row ? RAGGED_ROW : NO_ROW;
    }
    int count = cells->shape.count;
    int shared = count_shared(cells, lines->last);
    if ((cells->shape.separator != lines->shape.separator && count > 1)
        || (lines->is_numbered && first_of_axis(cells) >= 0)
        || (cells->shape.separator == PACKED && has_only(cells->text, DIGITS)
            && count < min_int(3, width - 1))
        || (shared == 0 && !(kinds_of(cells->text) & LETTERS_AND_DIGITS) && abs(count - width) > 1)
        || is_size_line(lines, ahead))
        return NO_ROW;
    bool has_tiles = count > 2 && shows_tiles(cells);
    if (!is_wordy(cells, lines->kinds))
        return abs(count - width) <= 1 || has_tiles || shared == count
                       || (ahead > 0 && fits(lines, ahead + 1))
                   ? RAGGED_ROW
                   : NO_ROW;
    bool is_ragged =
        is_packed ? has_tiles && count > 3 && !(kinds_of(cells->text) & SIGN_KIND & ~lines->kinds)
        : is_wordy(lines->last, 0) ? shows_tiles(cells) || (shared > 0 && lines->is_csv)
                                   : has_tiles && count > width;
    return is_ragged ? RAGGED_ROW : NO_ROW;
}

/* Names of columns stand above rows that start with a name, so their corner is blank. */
static bool find_axes(block *lines, const line *below)
{
    row_shape shape = lines->shape;
    size_t start = is_rule(below->text) ? 2 : 1;
    if (lines->is_literal || shape.count < 2 || shape.separator == PACKED
        || (unsigned)first_of_axis(lines->last) > 1)
        return false;
    shape.count += !is_empty(lines->last->runs.items[0].label);
    int names[2];
    for (size_t i = 0; i < 2; i++) {
        const line *in = peek_line(lines->reader, start + i);
        if (is_apart(in) || !split_like(lines->next, in, shape))
            return false;
        names[i] = axis_number(lines->next->runs.items[0].label);
    }
    lines->is_numbered = (unsigned)names[0] <= 1 && names[1] == names[0] + 1;
    lines->shape = lines->is_numbered ? shape : lines->shape;
    lines->start = lines->is_numbered ? start : 0;
    return lines->is_numbered;
}

/* Settles the block's shape. False if the front line is no part of a block. */
static bool find_start(block *lines, const line *front)
{
    split_line(lines->last, front);
    lines->shape = lines->last->shape;
    const line *below = peek_line(lines->reader, 1);
    if (!below || (line_is_blank(below) && !has_byte(below->whole, '\t'))
        || (!is_apart(front) && find_axes(lines, below)))
        return !is_apart(front);
    if (!split_like(lines->next, below, lines->shape))
        split_line(lines->next, below);
    else if (!lines->is_literal && is_one_of(lines->shape.separator, "\t;,")
             && is_complete_header(below->text))
        return false;
    if (split_like(lines->last, front, lines->next->shape)) {
        lines->shape = lines->last->shape;
        unsigned others = kinds_of(lines->next->text);
        size_t ahead = 2;
        for (; ahead <= (size_t)min_int(lines->shape.count, 8) && !is_apart(below)
               && fits(lines, ahead);
             ahead++)
            others |= kinds_of(lines->reader->scratch[2].text);
        others |= ahead > 2 || lines->shape.count > 4
                      ? 0
                      : LETTERS_AND_DIGITS; /* too few cells to tell */
        return (lines->is_literal && !is_comment(front->text))
               || (is_apart(below) && !is_apart(front))
               || !is_caption(lines->last, lines->next, others);
    }
    if (is_apart(front) || is_apart(below))
        return !is_apart(front);

    /* The front line may be an odd row of the block below it. */
    block lower = {lines->reader,         lines->is_literal, .start = 1,  lines->next->shape,
                   kinds_of(below->text), lines->next,       lines->last, .is_csv = true};
    bool is_row_below = !is_wordy(lower.last, 0);
    bool is_part =
        (is_row_below || lower.shape.separator != PACKED) && role_of_odd_line(&lower, 0) != NO_ROW;
    bool is_block = (is_part || is_row_below) && fits(&lower, 2);
    *lines = is_block && is_part ? lower : *lines;
    return is_part || !(is_block || (is_row_below && has_only(front->text, DIGITS " ")));
}

static void weigh_row(block *lines, const row *cells)
{
    substring text = cells->text;
    char separator = lines->shape.separator;
    bool is_first = lines->rows++ == 0;
    int numbers = count_cells(cells, is_number);
    bool has_words = is_wordy(cells, 0);
    int width = (is_first || lines->column_width > 0) && !(has_words && numbers > 0)
                    ? column_width(cells)
                    : 0;
    lines->wordy += has_words;
    lines->kinds |= kinds_of(text);
    lines->least_numbers = is_first ? numbers : min_int(lines->least_numbers, numbers);
    lines->column_width = is_first || width == lines->column_width ? width : 0;
    lines->shows_tiles = lines->shows_tiles || shows_tiles(cells);
    lines->is_blank =
        (is_first || lines->is_blank) && has_only(text, is_blank_row(cells) ? ",;|\t\" " : ".");
    lines->is_csv = (is_first || lines->is_csv) && is_one_of(separator, ",;")
                    && !find_text(text, separator == ',' ? ", " : "; ")
                    && !has_any(text, ":=()[]{}<>'/!?$%`")
                    && !(has_words && (kinds_of(text) == DIGIT || count_cells(cells, is_size) > 0));
    /* Single characters have no padding, so only another board can stand further off. */
    const char *gap = separator == SPACED && !lines->shape.has_bars ? find_text(text, "  ") : NULL;
    lines->has_wide_gaps = (is_first || lines->has_wide_gaps) && gap && column_width(cells) == 0
                           && gap - text.start > 3
                           && (int)(gap - text.start) == 2 * ((lines->shape.count + 1) / 2) - 1;
}

/* Surveys up to a caption, or up to where prose of the same shape gives way to rows. */
static void survey(block *lines)
{
    size_t ahead = lines->start;
    const line *in = peek_line(lines->reader, ahead);
    for (size_t bytes = 0; ahead < SURVEYED_LINES && bytes < SURVEYED_BYTES;
         in = peek_line(lines->reader, ++ahead)) {
        if (!in || (line_is_blank(in) && !has_byte(in->whole, '\t'))
            || !split_like(lines->next, in, lines->shape))
            break;
        bool is_prose = lines->wordy == lines->rows && !lines->shows_tiles && !lines->is_csv
                        && !lines->is_literal && lines->shape.separator != PACKED;
        if (lines->rows > 0
            && (ends_block(lines, ahead, lines->is_blank ? 0 : lines->rows)
                || (is_prose && is_caption(lines->last, lines->next, DIGIT))))
            break;
        weigh_row(lines, lines->next);
        move_on(lines);
        bytes += length_of(in->text);
    }
    lines->stands_apart =
        lines->reader->above.last_line != LINE_TEXT && (ahead == SURVEYED_LINES || is_apart(in));
}

/* One row, or two columns of numbers, may as well be a word, a size or a score. */
static bool is_slight(block *lines)
{
    read_state *reader = lines->reader;
    const row *cells = lines->last;
    const preamble *above = &reader->above;
    int width = lines->shape.count;
    bool are_numbers = lines->least_numbers == width;
    if (lines->shape.has_bars || lines->start > 0
        || same_size(above->stated, (size){lines->rows, width})
        || (reader->settings.form && lines->stands_apart))
        return false;
    if (lines->rows > 1)
        return width < 3 && are_numbers && !lines->stands_apart
               && !(lines->rows == width && lines->shows_tiles);
    const line *below = peek_line(reader, 1);
    bool has_letters = lines->kinds & LETTERS_AND_DIGITS;
    bool shows_itself = has_letters && lines->shows_tiles && width > 2;
    if (!is_apart(below) && !split_like(lines->next, below, lines->shape)
        && role_of_odd_line(lines, 1) != NO_ROW && (shows_itself || fits(lines, 2)) && has_letters)
        return false;
    if (!lines->stands_apart)
        return !shows_itself || lines->wordy > 0 || width < 4
               || (above->last_data > 0 && above->last_data == cells->in->number - 1);
    if (cells->runs.count == 1 && width > 2 && has_only(cells->text, "#*+-\" "))
        return reader->boards > 0 || (below && peek_line(reader, 2)); /* it only draws a line */
    if (shows_itself || (has_letters && lines->shape.separator != PACKED && !are_numbers))
        return false;
    bool is_first = reader->boards == 0 && below && to_lower(first_byte(cells->text)) != 'a';
    const line *next = is_first ? peek_line(reader, 2) : NULL;
    bool is_uneven = lines->column_width == 0 && length_of(cells->text) >= 2 * (size_t)width;
    if (are_numbers && (width < 4 || is_uneven || (next && next->has_margin)))
        return above->has_prose || reader->boards > 0 || next; /* unless it is the whole text */
    bool is_heading = next && !are_numbers && cells->runs.count > 1
                      && !is_apart(peek_line(reader, 3))
                      && (is_one_of(first_byte(next->text), "Aa01") || has_returning_label(cells));
    return (above->has_prose || is_heading) && above->last_line != LINE_COMMENT
           && !(width < 4 && first_byte(cells->text) == 'A');
}

/* Takes the block's lines, and returns the number of the line after them. The row above always
 * stays at the front while the next is looked at. */
static long take_rows(block *lines, table *rows)
{
    read_state *reader = lines->reader;
    bool has_rules = lines->shape.has_bars || lines->shape.separator == '|';
    take_lines(reader, lines->is_numbered ? lines->start : 0);
    split_like(lines->last, peek_line(reader, !lines->is_numbered && lines->start > 0),
               lines->shape);
    if (!split_like(lines->next, peek_line(reader, 0), lines->shape))
        role_of_odd_line(lines, 0);
    for (size_t ahead = 1;; take_lines(reader, ahead)) {
        table_add_row(reader, rows, lines->next, lines->is_numbered);
        move_on(lines);
        const line *in = peek_line(reader, ahead = 1);
        if (in && has_rules && is_rule(in->text) && has_any(in->text, "+|:\xE2") && fits(lines, 2)
            && !lines->shape.is_raw)
            in = peek_line(reader, ++ahead); /* between the rows of a drawn table */
        if (!in || (line_is_blank(in) && !has_byte(in->whole, '\t')) || table_is_full(rows)
            || !is_going(reader))
            break;
        if (split_like(lines->next, in, lines->shape)
                ? ends_block(lines, ahead, rows->filled.height)
                : role_of_odd_line(lines, ahead) == NO_ROW)
            break;
    }
    long end = lines->last->in->number + 1;
    take_line(reader);
    return end;
}

/* What the lines round a grid say against it. */
static void check_grid(const block *lines, const mondrian_tiling *grid, long end)
{
    read_state *reader = lines->reader;
    size stated = reader->above.stated;
    size found = grid->size;
    if (lines->has_wide_gaps)
        refuse(reader, "ambiguous", "give each board lines of its own, or use --from grid",
               "a wide gap runs through these rows, so they may be boards side by side");
    else if (stated.height > found.height && stated.width == found.width
             && found.height != found.width)
        refuse(reader, "size-mismatch", "add the missing rows, or write `# ` before the line above",
               "the line above says %d × %d, but the board has %d rows", stated.height,
               stated.width, found.height);
    else
        check_cut(reader, grid, lines->shape, end);
}

mondrian_tiling *read_block(read_state *reader)
{
    const line *front = peek_line(reader, 0);
    block lines = {reader, demands(reader, "grid"), .last = &reader->scratch[0],
                   &reader->scratch[1]};
    /* A comment may be a row if it starts as single characters between spaces do. */
    bool may_be_cells = front && length_of(front->text) > 4
                        && (front->text.start[3] == ' ' || !is_ascii(front->text.start[2]));
    if (!front || front->number <= reader->prose_until
        || (line_is_blank(front) && !has_byte(front->whole, '\t'))
        || (is_comment(front->text) && !may_be_cells))
        return NULL;
    if (find_motley_grid(reader, &lines.shape))
        lines.is_literal = true;
    else if (!find_start(&lines, front))
        return NULL;
    survey(&lines);
    char separator = lines.shape.separator;
    bool is_table = (lines.rows > 1 && lines.is_csv)
                    || (lines.column_width > 0 && lines.stands_apart
                        && (lines.rows > 1
                            || (!reader->above.has_prose
                                && (lines.shape.count > 2 || first_byte(front->whole) == ' '))));
    bool is_rows = lines.is_literal
                   || (!demands_list(reader) && !lines.is_blank
                       && (2 * lines.wordy < lines.rows || lines.shows_tiles || is_table));
    bool may_be_list =
        separator != PACKED && lines.least_numbers >= 3 && lines.shape.count >= RECT_NUMBERS
        && (demands_list(reader) || (lines.rows > 2 && lines.shape.count <= MOST_FIELDS));
    bool may_be_part = lines.rows == 1 && lines.start == 0 && lines.shape.count > 2
                       && (is_rows || lines.is_csv) && lines.kinds & LETTERS_AND_DIGITS
                       && ((front->number == reader->last_grid.end + 1
                            && reader->last_grid.shape.count == lines.shape.count)
                           || (lines_are_ready(&reader->lines, 2) && fits(&lines, 2)));
    if (lines.rows == 0 || (!is_rows && !may_be_list && !may_be_part)) {
        reader->prose_until = lines.start == 0 ? front->number + lines.rows - 1 : 0;
        return NULL;
    }
    /* A slight row is no board, but it may be what a line has cut off one. */
    bool is_doubtful = is_rows ? !lines.is_literal && is_slight(&lines) : !may_be_list;
    if (is_doubtful && !may_be_part)
        return NULL;

    table rows = {lines.is_literal || demands_cells(reader)
                      || (lines.shape.has_bars && separator != '|'),
                  demands_list(reader),
                  !is_rows && may_be_list && !demands_list(reader),
                  separator == PACKED,
                  .is_aligned = lines.column_width > 0,
                  .has_rims = is_one_of(separator, "\t;,|") && !lines.is_literal,
                  .declared = reader->above.declared};
    long end = take_rows(&lines, &rows);
    mondrian_tiling *board = finish_table(reader, &rows);
    if (board && rows.is_grid && !lines.is_literal && !reader->origin.damaged && is_going(reader))
        check_grid(&lines, board, end);
    reader->above.has_prose |= !board;
    if (!is_doubtful || reader->origin.damaged)
        return board;
    mondrian_tiling_free(board);
    return NULL;
}
