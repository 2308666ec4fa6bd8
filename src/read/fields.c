#include "read/fields.h"

/* Without `_`, `-` and spaces. */
static const char *const names[] = {
    [FIELD_Y0] = "row y top r y0 r0 row0 ymin miny minrow rowmin startrow rowstart",
    [FIELD_X0] = "column x col left c x0 c0 col0 xmin minx mincol colmin startcol colstart",
    [FIELD_Y1] = "y1 r1 row1",
    [FIELD_X1] = "x1 c1 col1",
    [FIELD_Y2] = "y2 r2 row2 bottom ymax maxy maxrow rowmax endrow rowend",
    [FIELD_X2] = "x2 c2 col2 right xmax maxx maxcol colmax endcol colend endcolumn",
    [FIELD_HEIGHT] = "height h rows dy nrows rowspan",
    [FIELD_WIDTH] = "width w columns cols dx ncols colspan",
    [FIELD_SIDE] = "size side s n",
    [FIELD_AREA] = "area",
    [FIELD_LABEL] = "label letter",
    [FIELD_NAME] = "name id tile piece rect rectangle",
    [FIELD_BOARD] = "board solution tiling boardid solutionid",
};

field field_named(slice name)
{
    char bare[16];
    size_t length = 0;
    for (; !slice_is_empty(name) && !is_one_of(*name.start, "([") && length < sizeof bare;
         name.start++)
        if (!is_one_of(*name.start, "_- "))
            bare[length++] = *name.start;
    for (size_t i = 0; length > 0 && i < COUNT_OF(names); i++)
        if (slice_is_among((slice){bare, bare + length}, names[i]))
            return (field)i;
    return FIELD_OTHER;
}

void set_field(field_values *fields, field which, slice value)
{
    if (which >= NUMBER_FIELDS)
        return;
    if (slice_to_int(value, &fields->values[which]))
        fields->given |= 1U << which;
    else if (which < FIELD_SIDE)
        fields->broken = true;
}

static bool has_pair(const field_values *fields, field first)
{
    return (fields->given >> first & 3) == 3;
}

bool fields_have_place(const field_values *fields)
{
    return has_pair(fields, FIELD_Y0) || has_pair(fields, FIELD_Y1);
}

bool fields_to_size(const field_values *fields, size *sides)
{
    const int *values = fields->values;
    *sides = (size){0, 0};
    if (has_pair(fields, FIELD_HEIGHT))
        *sides = (size){values[FIELD_HEIGHT], values[FIELD_WIDTH]};
    else if (has_field(fields, FIELD_SIDE) && !has_field(fields, FIELD_HEIGHT)
             && !has_field(fields, FIELD_WIDTH))
        *sides = (size){values[FIELD_SIDE], values[FIELD_SIDE]};
    else
        return false;
    return true;
}

bool fields_to_rect(const field_values *fields, listed_rect *item)
{
    if (!fields_have_place(fields) || fields->broken)
        return false;
    field near = has_pair(fields, FIELD_Y0) ? FIELD_Y0 : FIELD_Y1;
    field far = has_pair(fields, FIELD_Y2) || near == FIELD_Y1 ? FIELD_Y2 : FIELD_Y1;
    const int *n = fields->values;
    size sides;
    if (has_pair(fields, far) && !has_pair(fields, FIELD_HEIGHT))
        *item = (listed_rect){{n[near + 1], n[near], n[far + 1], n[far]}, .order = ORDER_CORNERS};
    else if (fields_to_size(fields, &sides))
        *item =
            (listed_rect){{n[near], n[near + 1], sides.height, sides.width}, .order = ORDER_RECTS};
    else
        return false;
    return true;
}

void add_named_rect(mondrian_reader *reader, rect_list *list, const field_values *fields,
                    slice label, span at)
{
    fault broken = {.code = "bad-rectangle", .at = at};
    listed_rect item;
    if (!fields_to_rect(fields, &item)) {
        damage(reader, broken, "a rectangle needs whole numbers for its place and its size");
        if (reader->draft.faults.omitted > MAX_TILES)
            (void)fail_too_large(&reader->error,
                                 "the board has more than the limit of 1,000,000 tiles");
        return;
    }
    rect box = listed_box(&item, item.order);
    int area = fields->values[FIELD_AREA];
    if (has_field(fields, FIELD_AREA) && item.order == ORDER_RECTS && area < HUGE_NUMBER
        && area != rect_area(box))
        damage(reader, broken, "%d × %d does not have the area %d, so it is not the tile's shape",
               box.height, box.width, area);
    item.at = at;
    rect_list_add(reader, list, item, label);
}
