#include "read/rect_line.h"

void rect_line_set(rect_line *found, field which, slice value)
{
    if (which == FIELD_LABEL || (which == FIELD_NAME && slice_is_empty(found->label)))
        found->label = value;
    else if (which == FIELD_BOARD)
        found->board = value;
    else
        set_field(&found->fields, which, value);
}

static bool take_number_as(slice *text, field which, field_values *fields)
{
    bool taken = take_int(text, &fields->values[which]);
    fields->given |= (unsigned)taken << which;
    return taken;
}

static bool take_product(slice *text, field first, field_values *fields)
{
    return take_number_as(text, first, fields) && take_times(text)
           && take_number_as(text, first + 1, fields);
}

static bool parse_two_products(slice text, field_values *fields)
{
    if (!take_product(&text, FIELD_Y0, fields) || !take_text(&text, ";"))
        return false;
    fields->broken = !take_product(&text, FIELD_HEIGHT, fields) || !slice_is_empty(text);
    return true;
}

static bool take_coordinate(slice *text, field unnamed, field_values *fields)
{
    skip_any(text, " \t([,");
    slice name;
    field which = take_word(text, &name) ? field_named(name) : unnamed;
    skip_any(text, " =:");
    return which <= FIELD_X0 && take_number_as(text, which, fields);
}

/* The word before a colon, or else the only word. */
static slice label_before(slice text)
{
    text = slice_trim(text);
    bool marked = take_suffix(&text, ":");
    slice label = {text.end, text.end};
    while (label.start > text.start && !is_space(label.start[-1]))
        label.start--;
    bool is_name = slice_length(label) <= 3 && !is_one_of(slice_first(label), "-*({[");
    take_suffix(&label, ".");
    return is_name && (marked || label.start == text.start) ? label : (slice){text.end, text.end};
}

static bool parse_size_at_place(slice text, rect_line *found)
{
    slice rest = text;
    for (; !slice_is_empty(rest); rest.start++) {
        slice after = rest;
        if (!is_digit(*rest.start) || (rest.start > text.start && !is_space(rest.start[-1]))
            || !take_product(&after, FIELD_HEIGHT, &found->fields)
            || !(take_keyword(&after, "at") || take_text(&after, "@")))
            continue;
        take_keyword(&after, "position");
        found->label = label_before((slice){text.start, rest.start});
        bool has_first = take_coordinate(&after, FIELD_Y0, &found->fields);
        bool has_both = has_first && is_one_of(slice_first(after), ", ")
                        && take_coordinate(&after, FIELD_X0, &found->fields);
        found->fields.broken = !has_both;
        return has_both || slice_is_empty(slice_trim(after)) || slice_first(after) == ',';
    }
    return false;
}

static slice take_value(slice *text)
{
    skip_any(text, " \t\"'");
    slice value = {text->start, text->start};
    while (value.end < text->end && !is_one_of(*value.end, " \t,;)]}\"'"))
        value.end++;
    text->start = value.end;
    return value;
}

static bool parse_named_values(slice text, rect_line *found)
{
    const char *first_name = NULL;
    for (slice rest = text; !slice_is_empty(rest);) {
        slice name;
        skip_spaces(&rest);
        if (!take_word(&rest, &name)) {
            rest.start += !slice_is_empty(rest);
            continue;
        }
        slice after = rest;
        if (!take_text(&after, "=") && !take_text(&after, ":"))
            continue;
        slice value = take_value(&after);
        field which = field_named(name);
        if (which == FIELD_OTHER || slice_has(value, '=') || slice_has(value, ':'))
            continue;
        first_name = first_name ? first_name : name.start;
        rect_line_set(found, which, value);
        rest = after;
    }
    if (first_name && slice_is_empty(found->label))
        found->label = label_before((slice){text.start, first_name});
    return count_measures(&found->fields) >= 3 && has_coordinate(&found->fields);
}

bool parse_rect_line(slice text, rect_line *found)
{
    const rect_line nothing = {.label = {text.start, text.start},
                               .board = {text.start, text.start}};
    *found = nothing;
    if (parse_two_products(text, &found->fields))
        return true;
    *found = nothing;
    if ((slice_has(text, ' ') || slice_has(text, '@')) && parse_size_at_place(text, found))
        return true;
    *found = nothing;
    return (slice_has(text, '=') || slice_has(text, ':')) && parse_named_values(text, found);
}
