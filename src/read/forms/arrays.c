/* Rectangles as one array for each field, as in `x = [0, 4]`, `int w[] = {4, 2};` or `h,2,5`. */
#include "read/forms/forms.h"
#include "read/rect_list.h"

enum {
    MAX_ARRAY_BYTES = 64 << 20,
    MAX_ARRAY_LINES = 100000,
    MAX_OTHER_LINES = 8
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

/* The field that a line starts an array of. Takes its name off the front, with a type before it and
 * what opens the array. */
static field take_array_name(substring *text, const field_arrays *arrays)
{
    substring name = {text->start,
                      text->start + strcspn(text->start, has_any(*text, "=<") ? "=<[" : ":,;\t ")};
    if (!is_letter(first_byte(*text)) || name.end >= text->end)
        return FIELD_OTHER;
    text->start = name.end + strspn(name.end, "[]" DIGITS) * (*name.end == '[');
    substring word = name;
    for (name = trimmed(name); !is_empty(name);)
        word = take_token(&name);
    text->start +=
        has_any(*text, "[({") ? strcspn(text->start, "[({") : strspn(text->start, " =:<-");
    field which = array_field(word);
    return which != FIELD_OTHER && arrays->values[which].length == 0 ? which : FIELD_OTHER;
}

/* Lines of numbers go on with the array above. Other lines may stand between those that a rectangle
 * needs. */
mondrian_tiling *read_arrays(read_state *reader)
{
    field_arrays arrays = {0};
    field which = FIELD_OTHER;
    size_t end = 0;
    bool is_open = false;
    int brackets = 0;
    for (size_t ahead = 0; ahead <= (end > 0 ? end + MAX_OTHER_LINES : 0) && ahead < MAX_ARRAY_LINES
                           && is_going(reader) && peek_line(reader, ahead);
         ahead++) {
        substring text = without_comment(peek_line(reader, ahead)->text);
        which = is_open ? which : take_array_name(&text, &arrays);
        if (ahead == 0 && which != FIELD_OTHER
            && (is_complete_header(peek_line(reader, 0)->text)
                || parse_rect_line(peek_line(reader, 0)->text, &(record){0})))
            break;
        if (which < NUMBER_FIELDS && !has_only(text, DIGITS "[](){},;.- \t") && !is_open)
            which = FIELD_OTHER;
        if (which == FIELD_OTHER && is_rect(&arrays.named))
            break;
        brackets =
            which == FIELD_OTHER || has_any(text, "])}") ? 0 : brackets + has_any(text, "[({");
        is_open = brackets > 0
                  || (which != FIELD_OTHER && is_empty(text)
                      && ahead < end + 4); /* as MATLAB prints it */
        end = which != FIELD_OTHER && (ahead == 0 || !is_empty(text)) ? ahead + 1 : end;
        for (substring value;
             which != FIELD_OTHER && (skip_any(&text, "[](){},;\"' \t"), !is_empty(text));
             text.start = value.end) {
            value = (substring){text.start, text.start + strcspn(text.start, "])},;\"' \t")};
            add_to_array(reader, &arrays, which, value);
        }
    }
    const buffer *xs =
        &arrays.values[FIELD_X0]; /* one value each may be the lines of one of many records */
    mondrian_tiling *tiling = NULL;
    if (is_rect(&arrays.named)
        && (strlen(buffer_text(xs)) + 1 != xs->length
            || has_byte(peek_line(reader, 0)->text, '['))) {
        take_lines(reader, end);
        tiling = finish_arrays(reader, &arrays, reader->above.declared);
    }
    arrays_release(&arrays);
    return tiling;
}
