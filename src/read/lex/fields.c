/* The names of a rectangle's numbers, and the rectangle that they make. */
#include "read/lex/lex.h"

/* Without `_`, `-` and `.`, and each between two spaces. */
static const char *const names[] = {
    [FIELD_Y0] = " row y top r y0 r0 row0 ymin miny minrow rowmin startrow rowstart ypos posy ",
    [FIELD_X0] =
        " column x col left c x0 c0 col0 xmin minx mincol colmin startcol colstart xpos posx ",
    [FIELD_Y1] = " y1 r1 row1 ",
    [FIELD_X1] = " x1 c1 col1 ",
    [FIELD_Y2] = " y2 r2 row2 bottom ymax maxy maxrow rowmax endrow rowend ",
    [FIELD_X2] = " x2 c2 col2 right xmax maxx maxcol colmax endcol colend endcolumn ",
    [FIELD_HEIGHT] = " height h rows dy nrows rowspan ly leny ylen sizey ysize ",
    [FIELD_WIDTH] = " width w columns cols dx ncols colspan lx lenx xlen sizex xsize ",
    [FIELD_SIDE] = " size side s n ",
    [FIELD_AREA] = " area ",
    [FIELD_LABEL] = " label letter ",
    [FIELD_NAME] = " name id tile piece rect rectangle ",
    [FIELD_COLOR] = " color colour fill ",
    [FIELD_BOARD] = " board solution tiling boardid solutionid ",
};

field field_named(substring name)
{
    char bare[20] = " ";
    size_t length = 1;
    for (; !is_empty(name) && !is_one_of(*name.start, "([") && length < sizeof bare - 2;
         name.start++)
        if (!is_one_of(*name.start, "_-. "))
            bare[length++] = to_lower(*name.start);
    bare[length] = ' ';
    for (size_t i = 0; length > 1 && i < COUNT_OF(names); i++)
        if (strstr(names[i], bare))
            return (field)i;
    return FIELD_OTHER;
}

bool parse_field_list(substring text, char separator, field_list *list, record *named)
{
    list->count = 0;
    *named = (record){0};
    for (bool more = separator != PACKED; more && list->count < MAX_FIELDS;) {
        substring name = take_field(&text, separator, &more);
        field which = is_digit(first_byte(name)) ? FIELD_OTHER : field_named(name);
        bool is_repeated = which < NUMBER_FIELDS && has_field(named, which);
        if (is_repeated && length_of(name) == 2 && is_rect(named))
            which = FIELD_OTHER;
        else if (is_digit(first_byte(name)) || is_repeated)
            return false;
        set_field(named, which, substring_of("1"));
        list->items[list->count++] = which;
    }
    return true;
}

bool is_complete_header(substring text)
{
    field_list list;
    record named;
    return parse_field_list(text, find_separator(text), &list, &named) && is_rect(&named);
}

bool take_field_order(substring *text, field order[RECT_NUMBERS])
{
    record named = {0};
    for (substring name; !is_empty(name = take_atom(text));) {
        field which = is_digit(*name.start) ? FIELD_OTHER : field_named(name);
        if (which >= FIELD_SIDE || has_field(&named, which))
            named.given = 0;
        if (which >= FIELD_SIDE)
            continue;
        order[count_measures(&named)] = which;
        set_number(&named, which, 1);
        if (count_measures(&named) == RECT_NUMBERS)
            return is_rect(&named);
    }
    return false;
}

void set_field(record *fields, field which, substring value)
{
    int number;
    if (which == FIELD_LABEL || (which == FIELD_NAME && is_empty(fields->label))) {
        fields->label = value;
    } else if (which == FIELD_COLOR || which == FIELD_BOARD) {
        *(which == FIELD_COLOR ? &fields->color : &fields->board) = value;
    } else if (which < NUMBER_FIELDS && parse_int(trimmed(value), &number)) {
        set_number(fields, which, number);
    } else if (which < FIELD_SIDE) {
        fields->is_broken = true;
        if (is_number(value)) {
            fields->has_fraction = true;
            set_number(fields, which, 0);
        }
    }
}

static bool has_pair(const record *fields, field first)
{
    return (fields->given >> first & 3) == 3;
}

bool has_place(const record *fields)
{
    return has_pair(fields, FIELD_Y0) || has_pair(fields, FIELD_Y1);
}

bool record_size(const record *fields, size *sides)
{
    const int *n = fields->values;
    bool is_square = has_field(fields, FIELD_SIDE) && !has_field(fields, FIELD_HEIGHT)
                     && !has_field(fields, FIELD_WIDTH);
    *sides = has_pair(fields, FIELD_HEIGHT) ? (size){n[FIELD_HEIGHT], n[FIELD_WIDTH]}
             : is_square                    ? (size){n[FIELD_SIDE], n[FIELD_SIDE]}
                                            : (size){0, 0};
    return is_square || has_pair(fields, FIELD_HEIGHT);
}

bool record_rect(const record *fields, rect *box)
{
    field near = has_pair(fields, FIELD_Y0) ? FIELD_Y0 : FIELD_Y1;
    field far = has_pair(fields, FIELD_Y2) || near == FIELD_Y1 ? FIELD_Y2 : FIELD_Y1;
    const int *n = fields->values;
    size sides;
    bool has_size = record_size(fields, &sides);
    bool has_corner = has_pair(fields, far) && !has_pair(fields, FIELD_HEIGHT);
    if (has_corner)
        sides = (size){n[far] - n[near], n[far + 1] - n[near + 1]};
    *box = (rect){n[near], n[near + 1], sides.height, sides.width};
    return has_place(fields) && !fields->is_broken && (has_corner || has_size);
}
