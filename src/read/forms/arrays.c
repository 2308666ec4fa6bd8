#include "read/forms/arrays.h"

#include "read/forms/forms.h"
#include "read/forms/rect_line.h"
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

bool arrays_make_rects(const field_arrays *arrays)
{
    rect box;
    return record_rect(&arrays->named, &box) != NO_RECTANGLE;
}

mondrian_tiling *finish_arrays(read_state *reader, field_arrays *arrays, size declared)
{
    rect_list list = {.declared = declared};
    size_t used[FIELD_BOARD] = {0};
    while (is_going(reader) && !reader->origin.damaged) {
        record fields = {0};
        for (field which = 0; which < FIELD_BOARD; which++) {
            if (used[which] == arrays->values[which].length)
                continue;
            substring value = substring_of(arrays->values[which].data + used[which]);
            used[which] += length_of(value) + 1;
            set_field(&fields, which, value);
        }
        if (fields.given == 0 && !fields.is_broken)
            break;
        if (!fields.is_broken && count_measures(&fields) < count_measures(&arrays->named))
            damage(reader, (fault){.code = "bad-rectangle", .at = reader->origin.at},
                   "these arrays differ in length: one ends after %zu values", list.items.count);
        else
            add_record(reader, &list, &fields, reader->origin.at);
    }
    arrays_release(arrays);
    if (rect_list_fit(&list) == FIT_NONE && (size_t)declared.height == list.items.count)
        list.declared = (size){0, 0}; /* `n = 5` was their count */
    return rect_list_finish(reader, &list, NULL);
}

void arrays_release(field_arrays *arrays)
{
    for (size_t i = 0; i < COUNT_OF(arrays->values); i++)
        buffer_release(&arrays->values[i]);
    arrays->named = (record){0};
}

/* Takes `int x[] = {`, `x <- c(`, `x:` or `x,` off the front. */
static field take_array_name(substring *text, bool *is_open)
{
    const char *sign = text->start + strcspn(text->start, "=:<");
    substring name = {text->start,
                      sign < text->end ? sign : text->start + strcspn(text->start, ",;\t ")};
    if (name.end >= text->end)
        return FIELD_OTHER;
    text->start = name.end;
    name.end = has_byte(name, '[') ? find_text(name, "[") : name.end;
    substring word = name;
    for (name = trimmed(name); !is_empty(name);)
        word = take_token(&name);
    const char *open = text->start + strcspn(text->start, has_byte(*text, '[') ? "[" : "({");
    *is_open = open < text->end;
    text->start = *is_open ? open : text->start;
    skip_any(text, *is_open ? "[({" : "=:<-");
    return array_field(word);
}

/* Adds the array at a line, and returns how many lines it has; 0 if it is none. */
static size_t scan_array(read_state *reader, size_t ahead, field_arrays *arrays)
{
    const line *in = peek_line(reader, ahead);
    substring text = without_comment(in->text);
    bool is_open = false;
    field which = take_array_name(&text, &is_open);
    if (which == FIELD_OTHER || arrays->values[which].length > 0)
        return 0;
    size_t lines = 1;
    while (is_empty(text) && !is_open && lines < 3 && (in = peek_line(reader, ahead + lines++)))
        text = in->text; /* MATLAB prints the values below the name */
    for (size_t count = 0; is_going(reader);) {
        skip_any(&text, " \t,;\"'");
        substring value = {text.start, text.start};
        while (!is_empty(text) && !is_one_of(*text.start, " \t,;\"'])}"))
            value.end = ++text.start;
        if (!is_empty(value) && (which >= NUMBER_FIELDS || is_number(value))) {
            add_to_array(reader, arrays, which, value);
            count++;
        } else if (is_empty(value) && (!is_empty(text) || !is_open) && count > !is_open) {
            return lines;
        } else if (is_empty(value) && is_empty(text) && is_open && lines < MAX_ARRAY_LINES
                   && (in = peek_line(reader, ahead + lines++)) && !line_is_blank(in)
                   && !has_byte(in->text, '=')) {
            text = without_comment(in->text);
        } else {
            break;
        }
    }
    buffer_truncate(&arrays->values[which], 0);
    arrays->named.given &= ~(1U << which);
    return 0;
}

/* Blank lines and other assignments may stand between the arrays that a rectangle needs. */
mondrian_tiling *read_arrays(read_state *reader)
{
    const line *in = peek_line(reader, 0);
    if (!in || !is_letter(first_byte(in->text)))
        return NULL;
    field_arrays arrays = {0};
    size_t end = scan_array(reader, 0, &arrays);
    for (size_t others = 0;
         end > 0 && others < MAX_OTHER_LINES && (in = peek_line(reader, end + others));) {
        size_t lines = scan_array(reader, end + others, &arrays);
        if (lines == 0
            && (arrays_make_rects(&arrays)
                || !(line_is_blank(in) || is_one_of(*in->text.start, "#%") || in->has_margin
                     || has_byte(in->text, '='))))
            break;
        end += lines > 0 ? others + lines : 0;
        others = lines > 0 ? 0 : others + 1;
    }
    substring first = peek_line(reader, 0)->text;
    if (!arrays_make_rects(&arrays) || is_complete_header(first)
        || parse_rect_line(first, &(record){0})) {
        arrays_release(&arrays);
        return NULL;
    }
    take_lines(reader, end);
    return finish_arrays(reader, &arrays, reader->above.declared);
}
