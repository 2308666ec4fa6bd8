/* What every form does while it reads a board: taking lines, and noting faults. */
#include "text/reader.h"

const line *peek_line(mondrian_reader *reader, size_t ahead)
{
    const line *found = input_peek(&reader->input, ahead);
    return found && !found->cut && !found->binary ? found : NULL;
}

void take_line(mondrian_reader *reader)
{
    const line *front = input_peek(&reader->input, 0);
    if (!front)
        return;
    if (reader->draft.at.line == 0)
        reader->draft.at = line_span(front, front->text);
    if (!source_keep(&reader->draft.source, front->number, front->first_column, front->whole.start,
                     slice_length(front->whole)))
        fail_memory(&reader->error);
    input_drop(&reader->input);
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
