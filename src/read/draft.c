/* What every form does while it reads a board: taking lines, and noting faults. */
#include "read/reader.h"

const line *peek_line(mondrian_reader *reader, size_t ahead)
{
    const line *found = input_peek(&reader->input, ahead);
    return found && !found->cut && !found->binary ? found : NULL;
}

/* The parts of one line are kept as one. */
static void keep_front(mondrian_reader *reader, const line *front, const char *end)
{
    source *kept = &reader->draft.source;
    if (reader->draft.at.line == 0)
        reader->draft.at = line_span(front, front->text);
    size_t count = kept->lines.count;
    if (!source_keep(kept, front->number, front->first_column, front->whole.start,
                     (size_t)(end - front->whole.start)))
        fail_memory(&reader->error);
    if (count > 0 && kept->lines.count > count
        && kept->lines.items[count - 1].number == front->number)
        kept->lines.items[count - 1].length += kept->lines.items[--kept->lines.count].length;
}

void take_line(mondrian_reader *reader)
{
    const line *front = input_peek(&reader->input, 0);
    if (front) {
        keep_front(reader, front, front->whole.end);
        input_drop(&reader->input);
    }
}

void take_line_until(mondrian_reader *reader, const char *place)
{
    keep_front(reader, input_peek(&reader->input, 0), place);
    input_drop_until(&reader->input, place);
}

/* The rows after a damaged one belong to its board, and must not become another. */
static void skip_rest_of_board(mondrian_reader *reader)
{
    size_t width = 0;
    input_drop(&reader->input);
    for (const line *next; (next = input_peek(&reader->input, 0)) && !next->cut
                           && !line_is_blank(next) && !is_comment(next->text);
         input_drop(&reader->input)) {
        if (!next->binary && width > 0 && slice_length(next->text) != width)
            return;
        width = next->binary ? width : slice_length(next->text);
    }
}

void refuse_unreadable_line(mondrian_reader *reader)
{
    const line *front = reader_is_ok(reader) ? input_peek(&reader->input, 0) : NULL;
    if (front && front->binary) {
        /* A file that starts so is no text at all. */
        reader->ended = front->number == 1 || front->cut;
        fault binary = {
            "not-text", {front->number, 1, 1}, .hint = "save the board as plain text or CSV"};
        damage(reader, binary, "this is not text: the line has control characters%s",
               reader->ended ? "; the rest of the file is not read" : "");
        if (!reader->ended)
            skip_rest_of_board(reader);
    } else if (front && front->cut && !is_one_of(slice_first(front->text), "[{")) {
        refuse_long_line(reader);
    }
}

void refuse_long_line(mondrian_reader *reader)
{
    if (reader->draft.at.line == 0)
        reader->draft.at = (span){input_peek(&reader->input, 0)->number, 1, 1};
    (void)fail_too_large(&reader->error, "a line is too long for the limit of 5,000 cells a side");
}

void damage(mondrian_reader *reader, fault fault, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fault.source = &reader->draft.source;
    vdiagnose(&reader->draft.faults, &fault, format, arguments);
    va_end(arguments);
    reader->draft.damaged = true;
    if (reader->draft.at.line == 0)
        reader->draft.at = fault.at;
}

mondrian_tiling *ruined_board(mondrian_reader *reader)
{
    return reader_is_ok(reader) ? tiling_new((size){0, 0}, &reader->error) : NULL;
}

bool check_label(mondrian_reader *reader, slice label)
{
    return slice_length(label) <= MAX_LABEL_BYTES
           || fail_too_large(&reader->error, "a label has more than the limit of 200 bytes");
}

bool is_empty_label(const mondrian_reader *reader, slice label)
{
    const char *empty = reader->settings.empty_label;
    return empty && slices_equal(label, slice_of(empty));
}

void draft_release(draft *draft)
{
    source_release(&draft->source);
    diagnostics_release(&draft->faults);
    *draft = (struct draft){0};
}
