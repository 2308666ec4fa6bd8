/* The names that people give to the numbers of a rectangle, in a header or as keys. */
#ifndef READ_LEX_FIELDS_H
#define READ_LEX_FIELDS_H

#include "base/geometry.h"
#include "read/text/substring.h"

enum {
    RECT_NUMBERS = 4,
    MAX_FIELDS = 64
};

/* The fields of the two axes alternate, so the lowest bit turns one into the other. */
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
    FIELD_COLOR,
    FIELD_BOARD,
    FIELD_OTHER
} field;

/* What each column of a list is. */
typedef struct field_list {
    size_t count;
    field items[MAX_FIELDS];
} field_list;

/* What a text says of one rectangle. Zeroed, it says nothing. */
typedef struct record {
    int values[NUMBER_FIELDS];
    unsigned given; /* a bit for each number */
    bool is_broken; /* one of them is no whole number */
    bool has_fraction;
    bool is_overlong; /* it has more fields than are named */
    substring label;
    substring color;
    substring board; /* that it belongs to */
} record;

field field_named(substring name);

/* Splits names at a separator, and gives `named` a 1 for each. False if one is a number, or names
 * a measure twice; only `lx` and the like may be more columns after a whole rectangle. */
bool parse_field_list(substring text, char separator, field_list *list, record *named);

/* Whether a line is a header that names a rectangle's place and size. */
bool is_complete_header(substring text);

/* Takes the text up to four names in a row that make a rectangle, as in `int x, y, w, h;`. */
bool take_field_order(substring *text, field order[RECT_NUMBERS]);

void set_field(record *fields, field which, substring value);

static inline void set_number(record *fields, field which, int value)
{
    fields->values[which] = value;
    fields->given |= 1U << which;
}

static inline bool has_field(const record *fields, field which)
{
    return fields->given >> which & 1;
}

static inline bool has_coordinate(const record *fields)
{
    return fields->given & ((1U << FIELD_HEIGHT) - 1);
}

/* How many coordinates and sides there are. */
static inline int count_measures(const record *fields)
{
    return __builtin_popcount(fields->given & ((1U << FIELD_AREA) - 1));
}

bool has_place(const record *fields);

/* False, and 0 × 0, unless it has a height and a width, or a side. */
bool record_size(const record *fields, size *sides);

typedef enum rect_spelling {
    NO_RECTANGLE,
    BY_SIZE,
    BY_CORNERS
} rect_spelling;

rect_spelling record_rect(const record *fields, rect *box);

static inline bool is_rect(const record *fields)
{
    return record_rect(fields, &(rect){0}) != NO_RECTANGLE;
}

#endif
