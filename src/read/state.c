#include "read/state.h"

/* The parts of one line are kept as one. */
static void keep_front(read_state *reader, const line *front, const char *end)
{
    source *kept = &reader->origin.source;
    if (reader->origin.at.line == 0)
        reader->origin.at = line_span(front, front->text);
    size_t count = kept->lines.count;
    if (!source_keep(kept, front->number, front->first_column, front->whole.start,
                     (size_t)(end - front->whole.start)))
        fail_memory(&reader->error);
    if (count > 0 && kept->lines.count > count
        && kept->lines.items[count - 1].number == front->number)
        kept->lines.items[count - 1].length += kept->lines.items[--kept->lines.count].length;
}

void take_line(read_state *reader)
{
    const line *front = lines_peek(&reader->lines, 0);
    if (front) {
        keep_front(reader, front, front->whole.end);
        lines_drop(&reader->lines);
    }
}

void take_line_until(read_state *reader, const char *place)
{
    keep_front(reader, lines_peek(&reader->lines, 0), place);
    lines_drop_until(&reader->lines, place);
}

void take_lines(read_state *reader, size_t count)
{
    while (count-- > 0)
        take_line(reader);
}

/* The rows after a damaged one belong to its board, and must not become another. */
static void skip_rest_of_board(read_state *reader)
{
    size_t width = 0;
    lines_drop(&reader->lines);
    for (const line *next; (next = lines_peek(&reader->lines, 0)) && !next->cut
                           && !line_is_blank(next) && !is_comment(next->text);
         lines_drop(&reader->lines)) {
        if (!next->binary && width > 0 && length_of(next->text) != width)
            return;
        width = next->binary ? width : length_of(next->text);
    }
}

void refuse_unreadable_line(read_state *reader)
{
    const line *front = is_going(reader) ? lines_peek(&reader->lines, 0) : NULL;
    fault binary = {.code = "not-text", .hint = "save the board as plain text or CSV"};
    if (front && front->binary && (front->number == 1 || front->cut)) {
        set_error(&reader->error, MONDRIAN_REFUSED, binary.code,
                  "this is not text: the line has control characters");
        reader->origin.at = (span){front->number, 1, 1};
    } else if (front && front->binary) {
        binary.at = (span){front->number, 1, 1};
        damage(reader, binary, "this is not text: the line has control characters");
        skip_rest_of_board(reader);
    } else if (front && front->cut && !is_one_of(first_byte(front->text), "[{")) {
        refuse_long_line(reader);
    }
}

void refuse_long_line(read_state *reader)
{
    if (reader->origin.at.line == 0)
        reader->origin.at = (span){lines_peek(&reader->lines, 0)->number, 1, 1};
    (void)fail_too_large(&reader->error, "a line is too long for the limit of 5,000 cells a side");
}

void damage(read_state *reader, fault fault, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fault.source = &reader->origin.source;
    vdiagnose(&reader->origin.faults, &fault, format, arguments);
    va_end(arguments);
    reader->origin.damaged = true;
    if (reader->origin.at.line == 0)
        reader->origin.at = fault.at;
}

mondrian_tiling *ruined_board(read_state *reader)
{
    return is_going(reader) ? tiling_new((size){0, 0}, &reader->error) : NULL;
}

bool check_label(read_state *reader, substring label)
{
    return length_of(label) <= LONGEST_LABEL
           || fail_too_large(&reader->error, "a label has more than the limit of 200 bytes");
}

bool is_empty_label(const read_state *reader, substring label)
{
    const char *empty = reader->settings.empty_label;
    return empty && same_text(label, substring_of(empty));
}

void drop_board(read_state *reader)
{
    origin_release(&reader->origin);
    reader->origin = (origin){0};
}

bool check_board_side(read_state *reader, size board)
{
    return longer(board) <= MAX_SIDE
           || fail_too_large(&reader->error,
                             "the board has more than the limit of 1,000,000 cells a side");
}

void *allocate_for(read_state *reader, size_t count, size_t item_size)
{
    void *room = allocate(count, item_size);
    if (!room)
        fail_memory(&reader->error);
    return room;
}
