/* Lines that describe one rectangle each, with no header to explain them. */
#include "read/forms/forms.h"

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
