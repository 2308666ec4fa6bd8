#include "paint/color_text.h"

#include "base/ascii.h"
#include "base/decimal.h"
#include "base/memory.h"
#include "paint/color_name.h"
#include "paint/color_space.h"

#include <stdio.h>

enum {
    LONGEST_COLOR = 99
};

/* What a number in a color function means. */
typedef struct channel {
    double unit;  /* the value of 1 */
    double whole; /* the value of 100% */
    bool bounded; /* it lies from 0 to the whole */
} channel;

/* clang-format off */
#define BYTE {1.0 / 255, 1, true}
#define PERCENT {0.01, 1, true}
#define SHARE {1, 1, true}
#define UP_TO(whole) {1, whole, false}

static const struct {
    const char *name;
    color_conversion *convert;
    channel channels[4];
} functions[] = {
    {"rgb(", rgb_from_shares, {BYTE, BYTE, BYTE}},
    {"rgba(", rgb_from_shares, {BYTE, BYTE, BYTE}},
    {"hsl(", rgb_from_hsl, {UP_TO(360), PERCENT, PERCENT}},
    {"hsla(", rgb_from_hsl, {UP_TO(360), PERCENT, PERCENT}},
    {"hwb(", rgb_from_hwb, {UP_TO(360), PERCENT, PERCENT}},
    {"lab(", rgb_from_lab, {{1, 100, true}, UP_TO(125), UP_TO(125)}},
    {"lch(", rgb_from_lch, {{1, 100, true}, UP_TO(150), UP_TO(360)}},
    {"oklab(", rgb_from_oklab, {SHARE, UP_TO(0.4), UP_TO(0.4)}},
    {"oklch(", rgb_from_oklch, {SHARE, UP_TO(0.4), UP_TO(360)}},
    {"cmyk(", rgb_from_cmyk, {PERCENT, PERCENT, PERCENT, PERCENT}},
    {"device-cmyk(", rgb_from_cmyk, {SHARE, SHARE, SHARE, SHARE}},
};
/* clang-format on */

static bool read_channel(const char **at, channel meaning, double *value)
{
    *at += strspn(*at, " ,/");
    bool negative = **at == '-' && !meaning.bounded;
    *at += negative;
    *value = 0;
    if (starts_in_any_case(*at, "none"))
        *at += strlen("none");
    else if (!read_decimal(at, value))
        return false;
    *value = negative ? -*value : *value;
    *value = **at == '%' ? *value / 100 * meaning.whole : *value * meaning.unit;
    *at += **at == '%' ? 1 : starts_in_any_case(*at, "deg") ? 3 : 0;
    return !meaning.bounded || *value <= meaning.whole;
}

static bool parse_function(const char *text, rgb *out)
{
    size_t row = 0;
    while (row < COUNT_OF(functions) && !starts_in_any_case(text, functions[row].name))
        row++;
    if (row == COUNT_OF(functions))
        return false;
    const char *at = text + strlen(functions[row].name);
    double values[4] = {0};
    for (size_t i = 0; i < COUNT_OF(values) && functions[row].channels[i].unit > 0; i++)
        if (!read_channel(&at, functions[row].channels[i], &values[i]))
            return false;
    double opacity = 1;
    if (at[strspn(at, " ")] != ')' && !read_channel(&at, (channel)SHARE, &opacity))
        return false;
    *out = functions[row].convert(values);
    return opacity == 1 && strcmp(at + strspn(at, " "), ")") == 0;
}

/* Of eight digits, CSS has the opacity last. Programs that write no # have it first. */
static bool parse_word(const char *text, rgb *out)
{
    bool css = text[0] == '#';
    const char *digits = text + (css ? 1 : starts_in_any_case(text, "0x") ? 2 : 0);
    size_t count = strspn(digits, HEX_DIGITS);
    bool hex =
        digits[count] == '\0' && (count == 3 || (count == 4 && css) || count == 6 || count == 8);
    int moved = !css && count == 8 ? 2 : 0;
    char code[sizeof "#RRGGBBAA"] = "";
    if (hex)
        snprintf(code, sizeof code, "#%.*s%.*s", (int)count - moved, digits + moved, moved, digits);
    uint32_t rgba;
    if ((css && !hex) || !parse_color_name(hex ? code : text, &rgba))
        return false;
    *out = rgba >> 8;
    return (rgba & 0xFF) == 0xFF;
}

bool parse_color(const char *text, size_t length, rgb *out)
{
    for (; length > 0 && text[0] == ' '; length--)
        text++;
    while (length > 0 && text[length - 1] == ' ')
        length--;
    if (length == 0 || length > LONGEST_COLOR)
        return false;
    char color[LONGEST_COLOR + 1] = "";
    memcpy(color, text, length);
    return strchr(color, '(') ? parse_function(color, out) : parse_word(color, out);
}

size_t length_of_item(const char *text, const char *separators)
{
    size_t length = 0;
    for (long depth = 0; text[length] && (depth > 0 || !strchr(separators, text[length])); length++)
        depth += (text[length] == '(') - (text[length] == ')');
    return length;
}
