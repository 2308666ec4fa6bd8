/* Rectangles as one array for each field: `x = [0, 4]`, `int w[] = {4, 2};` or `h <- c(2, 5)`. */
#include "read/forms/forms.h"

enum {
    MAX_ARRAY_BYTES = 64 << 20,
    MAX_ARRAY_LINES = 100000
};

field array_field(substring name)
{
    substring singular = name;
    field which = take_suffix(&singular, "s") ? field_named(singular) : FIELD_OTHER;
    which = which == FIELD_OTHER ? field_named(name) : which;
    return which == FIELD_BOARD ? FIELD_OTHER : which;
}

void add_to_array(read_state *reader, field_arrays *arrays, field which, substring value)
{
    buffer *values = &arrays->values[which];
    append_substring(values, value);
    buffer_repeat(values, '\0', 1);
    if (which < NUMBER_FIELDS)
        set_number(&arrays->named, which, 1);
    if (values->failed)
        fail_memory(&reader->error);
    else if (values->length > MAX_ARRAY_BYTES)
        (void)fail_too_large(&reader->error, "an array has more than the limit of 64 MB");
}

mondrian_tiling *finish_arrays(read_state *reader, const field_arrays *arrays, size declared)
{
    rect_list list = {.declared = declared};
    size_t used[FIELD_BOARD] = {0};
    while (is_going(reader) && !reader->origin.damaged) {
        record fields = {0};
        for (field which = 0; which < FIELD_BOARD; which++)
            if (used[which] < arrays->values[which].length) {
                substring value = substring_of(arrays->values[which].data + used[which]);
                used[which] += length_of(value) + 1;
                set_field(&fields, which, value);
            }
        if (fields.given == 0 && !fields.is_broken)
            break;
        if (!fields.is_broken && count_measures(&fields) < count_measures(&arrays->named))
            refuse(reader, "bad-rectangle", NULL,
                   "these arrays differ in length: one ends after %zu values", list.items.count);
        else
            add_record(reader, &list, &fields, reader->origin.at);
    }
    if ((size_t)declared.height == list.items.count && rect_list_fit(reader, &list) == FIT_NONE)
        list.declared = (size){0, 0}; /* `n = 5` was their count */
    return rect_list_finish(reader, &list, NULL);
}

void arrays_release(field_arrays *arrays)
{
    for (size_t i = 0; i < COUNT_OF(arrays->values); i++)
        buffer_release(&arrays->values[i]);
    arrays->named = (record){0};
}

/* Adds the array that starts at a line, and returns how many lines it has; 0 if it is none. */
static size_t scan_array(read_state *reader, size_t ahead, field_arrays *arrays)
{
    const line *in = peek_line(reader, ahead);
    substring text = in->text;
    substring names = {text.start, text.start + strcspn(text.start, "=<[:")};
    substring name = names;
    while (!is_empty(names = trimmed(names)))
        name = take_token(&names);
    text.start = names.start + (*names.start == '[' ? strcspn(names.start, "=") : 0);
    text.start += strcspn(text.start, "[({");
    field which = text.start < text.end ? array_field(name) : FIELD_OTHER;
    if (which == FIELD_OTHER || arrays->values[which].length > 0
        || parse_rect_line(in->text, &(record){0}))
        return 0;
    for (size_t lines = 1; lines < MAX_ARRAY_LINES && is_going(reader); text = in->text) {
        while (skip_any(&text, "[({,;\"' \t"), !is_empty(text) && !is_one_of(*text.start, "])}#")) {
            const char *start = text.start;
            text.start += strcspn(start, "])},;\"' \t");
            add_to_array(reader, arrays, which, (substring){start, text.start});
            text.end = text.end < text.start ? text.start : text.end;
        }
        if (is_one_of(first_byte(text), "])}") || !(in = peek_line(reader, ahead + lines++)))
            return lines - !in;
    }
    return 0;
}

/* A few other lines may stand between the arrays that a rectangle needs. */
mondrian_tiling *read_arrays(read_state *reader)
{
    field_arrays arrays = {0};
    size_t end = is_letter(first_byte(text_at(reader, 0))) ? scan_array(reader, 0, &arrays) : 0;
    for (size_t others = 0;
         end > 0 && others < (is_rect(&arrays.named) ? 1 : 8) && peek_line(reader, end + others);) {
        size_t lines = scan_array(reader, end + others, &arrays);
        end += lines > 0 ? others + lines : 0;
        others = lines > 0 ? 0 : others + 1;
    }
    bool is_list = is_rect(&arrays.named);
    take_lines(reader, is_list ? end : 0);
    mondrian_tiling *tiling =
        is_list ? finish_arrays(reader, &arrays, reader->above.declared) : NULL;
    arrays_release(&arrays);
    return tiling;
}
