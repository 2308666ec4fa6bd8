#include "figure/settings.h"

#include "base/ascii.h"
#include "base/decimal.h"
#include "base/memory.h"

#include <string.h>

static const struct {
    const char *suffix;
    length one;
} units[] = {
    {"", {1, UNIT_PIXEL}},         {"px", {1, UNIT_PIXEL}},       {"pt", {1 / 72.0, UNIT_INCH}},
    {"mm", {1 / 25.4, UNIT_INCH}}, {"cm", {1 / 2.54, UNIT_INCH}}, {"in", {1, UNIT_INCH}},
    {"%", {0.01, UNIT_SHARE}},
};

/* The help is the size, in the form that parse_paper reads. */
static const mondrian_choice papers[] = {
    {"A0", "841x1189mm"},  {"A1", "594x841mm"},    {"A2", "420x594mm"}, {"A3", "297x420mm"},
    {"A4", "210x297mm"},   {"A5", "148x210mm"},    {"A6", "105x148mm"}, {"letter", "8.5x11in"},
    {"legal", "8.5x14in"}, {"tabloid", "11x17in"},
};

/* Reads a number and the unit after it, if any. */
static bool read_length(const char **text, double *number, length *one)
{
    if (!read_decimal(text, number))
        return false;
    *text += strspn(*text, " ");
    size_t found = 0;
    for (size_t i = 1; i < COUNT_OF(units); i++)
        if (starts_in_any_case(*text, units[i].suffix))
            found = i;
    *one = units[found].one;
    *text += strlen(units[found].suffix);
    *text += strspn(*text, " ");
    return true;
}

bool parse_length(const char *text, length *out)
{
    double number;
    length one;
    if (!read_length(&text, &number, &one) || *text != '\0')
        return false;
    *out = (length){number * one.value, one.unit};
    return true;
}

/* A width without a physical unit takes that of the height. */
static bool parse_sides(const char *text, picture_size *out)
{
    double width;
    length one;
    if (!read_length(&text, &width, &one))
        return false;
    size_t cross =
        strncmp(text, "×", strlen("×")) == 0 ? strlen("×") : *text == 'x' || *text == 'X';
    double height;
    length last;
    text += cross + strspn(text + cross, " ");
    if (cross == 0 || !read_length(&text, &height, &last) || *text != '\0' || one.unit == UNIT_SHARE
        || last.unit == UNIT_SHARE || width == 0 || height == 0)
        return false;
    one = one.unit == UNIT_PIXEL ? last : one;
    *out = (picture_size){{width * one.value, one.unit}, {height * last.value, last.unit}};
    return true;
}

bool parse_picture_size(const char *text, picture_size *out)
{
    return parse_sides(text, out) || (parse_length(text, &out->side) && out->side.value > 0);
}

bool parse_paper(const char *text, extent *inches)
{
    for (size_t i = 0; i < COUNT_OF(papers); i++)
        if (equals_in_any_case(text, papers[i].name))
            text = papers[i].help;
    picture_size sides;
    if (!parse_sides(text, &sides) || sides.side.unit != UNIT_INCH
        || sides.height.unit != UNIT_INCH)
        return false;
    *inches = (extent){sides.side.value, sides.height.value};
    return true;
}

mondrian_choice paper_at(size_t index)
{
    return index < COUNT_OF(papers) ? papers[index] : (mondrian_choice){0};
}
