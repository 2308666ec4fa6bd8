/* The names that people give to the numbers of a rectangle, in a header or as keys. */
#ifndef READ_FIELDS_H
#define READ_FIELDS_H

#include "read/rect_list.h"

typedef enum field {
    FIELD_Y0,
    FIELD_X0,
    FIELD_Y1, /* the far corner after x0, y0, but the near one before x2, y2 */
    FIELD_X1,
    FIELD_Y2,
    FIELD_X2,
    FIELD_HEIGHT,
    FIELD_WIDTH,
    FIELD_SIDE,
    FIELD_AREA,
    NUMBER_FIELDS,
    FIELD_LABEL = NUMBER_FIELDS,
    FIELD_NAME, /* a label, unless there is a better one */
    FIELD_BOARD,
    FIELD_OTHER
} field;

/* Zeroed, it has no values. */
typedef struct field_values {
    int values[NUMBER_FIELDS];
    unsigned given; /* a bit for each field */
    bool broken;    /* one of them is no whole number */
} field_values;

field field_named(slice name);

/* Ignores a field that holds no number. */
void set_field(field_values *fields, field which, slice value);

static inline bool has_field(const field_values *fields, field which)
{
    return fields->given >> which & 1;
}

static inline bool has_coordinate(const field_values *fields)
{
    return fields->given & ((1U << FIELD_HEIGHT) - 1);
}

/* How many coordinates and sides there are. */
static inline int count_measures(const field_values *fields)
{
    return __builtin_popcount(fields->given & ((1U << FIELD_AREA) - 1));
}

bool fields_have_place(const field_values *fields);

/* False, and 0 × 0, unless they have a height and a width, or a side. */
bool fields_to_size(const field_values *fields, size *sides);

/* Sets the numbers and their order. False unless the fields make a rectangle. */
bool fields_to_rect(const field_values *fields, listed_rect *item);

/* Adds the fields' rectangle to a list, or else damages the board. */
void add_named_rect(mondrian_reader *reader, rect_list *list, const field_values *fields,
                    slice label, span at);

#endif
