#include "read/state.h"

/* A line that is no text damages the board that it is part of, or stands right above. */
static void report_flaw(read_state *reader)
{
    line *front = lines_peek(&reader->lines, 0);
    const char *encoding = reader->lines.bytes.decoder.encoding;
    fault flawed = {
        "not-text", {front->number, 1, 1}, .hint = "save the board as plain text or CSV"};
    if (front->flaw == FLAW_CONTROL)
        damage(reader, flawed, "this is not text: the line has control characters");
    flawed.hint = "name the text's encoding, as in --encoding windows-1252";
    if (front->flaw == FLAW_ENCODING)
        damage(reader, flawed, "this line is not in %s", encoding ? encoding : "UTF-8");
    reader->origin.ends_text |= front->flaw == FLAW_ENCODING;
    front->flaw = FLAWLESS;
}

/* The parts of one line are kept as one. */
void take_line_until(read_state *reader, const char *place)
{
    line *front = lines_peek(&reader->lines, 0);
    source *kept = &reader->origin.source;
    if (reader->origin.at.line == 0)
        reader->origin.at = line_span(front, front->text);
    size_t count = kept->lines.count;
    if (!source_keep(kept, front->number, front->first_column, front->whole.start,
                     (size_t)((place ? place : front->whole.end) - front->whole.start)))
        fail_memory(&reader->error);
    if (count > 0 && kept->lines.count > count
        && kept->lines.items[count - 1].number == front->number)
        kept->lines.items[count - 1].length += kept->lines.items[--kept->lines.count].length;
    report_flaw(reader);
    if (!place) {
        lines_drop(&reader->lines);
        return;
    }
    front->first_column = line_span(front, (substring){place, place}).column;
    front->whole.start = place;
    front->prose = front->text = trimmed(front->whole);
    reader->lines.dropped++;
}

void take_lines(read_state *reader, size_t count)
{
    while (count-- > 0 && lines_peek(&reader->lines, 0))
        take_line_until(reader, NULL);
}

void skip_line(read_state *reader)
{
    report_flaw(reader);
    preamble_note(&reader->above, lines_peek(&reader->lines, 0));
    lines_drop(&reader->lines);
}

void damage(read_state *reader, fault fault, const char *format, ...)
{
    span *start = &reader->origin.at;
    if (start->line == 0)
        *start = fault.at.line > 0 ? fault.at : (span){1, 1, 1};
    fault.at = fault.at.line > 0 ? fault.at : *start;
    fault.source = &reader->origin.source;
    va_list arguments;
    va_start(arguments, format);
    vdiagnose(&reader->origin.faults, &fault, format, arguments);
    va_end(arguments);
    reader->origin.damaged = true;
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
