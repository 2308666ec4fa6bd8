#include "paint/color_text.h"

#include "base/ascii.h"
#include "base/decimal.h"
#include "base/memory.h"
#include "paint/color_name.h"

#include <math.h>
#include <stdio.h>

enum {
    LONGEST_COLOR = 99
};

rgb rgb_from_shares(const double *values)
{
    rgb color = 0;
    for (int i = 0; i < 3; i++)
        color = color << 8 | (rgb)lround(255 * fmin(fmax(values[i], 0), 1));
    return color;
}

/* A pure hue, squeezed between a lowest and a highest channel. */
static rgb rgb_from_hue(double degrees, double low, double high)
{
    double shares[3];
    for (int i = 0; i < 3; i++) {
        double hour = fmod(fmod(degrees, 360) / 30 + 12 + 8 * i, 12);
        shares[i] = high - (high - low) * fmax(0, fmin(1, fmin(hour - 2, 10 - hour) / 2));
    }
    return rgb_from_shares(shares);
}

static rgb rgb_from_hsl(const double *values)
{
    double reach = values[1] * fmin(values[2], 1 - values[2]);
    return rgb_from_hue(values[0], values[2] - reach, values[2] + reach);
}

static rgb rgb_from_hwb(const double *values)
{
    double sum = fmax(1, values[1] + values[2]);
    return rgb_from_hue(values[0], values[1] / sum, 1 - values[2] / sum);
}

rgb rgb_from_cmyk(const double *values)
{
    double light = 1 - values[3];
    return rgb_from_shares(
        (double[]){(1 - values[0]) * light, (1 - values[1]) * light, (1 - values[2]) * light});
}

/* The matrix leads from `values` to linear light. */
static rgb rgb_from_linear(const double matrix[3][3], const double *values)
{
    double shares[3];
    for (int i = 0; i < 3; i++) {
        double light =
            matrix[i][0] * values[0] + matrix[i][1] * values[1] + matrix[i][2] * values[2];
        shares[i] = light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055;
    }
    return rgb_from_shares(shares);
}

rgb rgb_from_lab(const double *values)
{
    static const double from_xyz[3][3] = {{3.1341359, -1.6173863, -0.4906619},
                                          {-0.9787955, 1.9162546, 0.0334427},
                                          {0.0719554, -0.2289768, 1.4053861}};
    static const double white[3] = {0.9642957, 1, 0.8251046};
    double y = (values[0] + 16) / 116;
    double xyz[3] = {y + values[1] / 500, y, y - values[2] / 200};
    for (int i = 0; i < 3; i++)
        xyz[i] = white[i] * (xyz[i] > 6.0 / 29 ? pow(xyz[i], 3) : (116 * xyz[i] - 16) * 27 / 24389);
    return rgb_from_linear(from_xyz, xyz);
}

static rgb rgb_from_oklab(const double *values)
{
    static const double to_cones[3][2] = {
        {0.3963378, 0.2158038}, {-0.1055613, -0.0638542}, {-0.0894842, -1.2914855}};
    static const double from_cones[3][3] = {{4.0767417, -3.3077116, 0.2309699},
                                            {-1.2684380, 2.6097574, -0.3413194},
                                            {-0.0041961, -0.7034186, 1.7076147}};
    double cones[3];
    for (int i = 0; i < 3; i++)
        cones[i] = pow(values[0] + to_cones[i][0] * values[1] + to_cones[i][1] * values[2], 3);
    return rgb_from_linear(from_cones, cones);
}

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
    rgb (*convert)(const double *values);
    channel channels[4];
} functions[] = {
    {"rgb(", rgb_from_shares, {BYTE, BYTE, BYTE}},
    {"rgba(", rgb_from_shares, {BYTE, BYTE, BYTE}},
    {"hsl(", rgb_from_hsl, {UP_TO(360), PERCENT, PERCENT}},
    {"hsla(", rgb_from_hsl, {UP_TO(360), PERCENT, PERCENT}},
    {"hwb(", rgb_from_hwb, {UP_TO(360), PERCENT, PERCENT}},
    {"lab(", rgb_from_lab, {{1, 100, true}, UP_TO(125), UP_TO(125)}},
    {"lch(", rgb_from_lab, {{1, 100, true}, UP_TO(150), UP_TO(360)}},
    {"oklab(", rgb_from_oklab, {SHARE, UP_TO(0.4), UP_TO(0.4)}},
    {"oklch(", rgb_from_oklab, {SHARE, UP_TO(0.4), UP_TO(360)}},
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

static size_t function_of(const char *text)
{
    size_t row = 0;
    while (row < COUNT_OF(functions) && !starts_in_any_case(text, functions[row].name))
        row++;
    return row;
}

bool starts_like_color(const char *text)
{
    return text[0] == '#' || function_of(text) < COUNT_OF(functions)
           || starts_in_any_case(text, "color(");
}

static bool parse_function(const char *text, rgb *out)
{
    size_t row = function_of(text);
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
    if (strstr(functions[row].name, "lch")) { /* the polar form of a Lab space */
        double angle = values[2] * acos(-1) / 180;
        values[2] = values[1] * sin(angle);
        values[1] *= cos(angle);
    }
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
