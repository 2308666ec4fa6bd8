#include "paint/color_text.h"

#include "base/ascii.h"
#include "base/decimal.h"

#include <math.h>
#include <pango/pango.h>

enum {
    LONGEST_COLOR = 99
};

/* Of eight digits, CSS has the opacity last. Programs that write no # have it first. */
static bool parse_hex(const char *text, rgb *out)
{
    bool css = text[0] == '#';
    const char *digits = text + (css ? 1 : starts_in_any_case(text, "0x") ? 2 : 0);
    size_t count = strspn(digits, HEX_DIGITS);
    if (digits[count] != '\0' || !(count == 3 || (count == 4 && css) || count == 6 || count == 8))
        return false;
    uint32_t value = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t digit = (uint32_t)strtoul((char[]){digits[i], '\0'}, NULL, 16);
        value = count <= 4 ? value << 8 | digit * 0x11 : value << 4 | digit;
    }
    bool has_opacity = count % 4 == 0;
    *out = has_opacity && css ? value >> 8 : value & RGB_WHITE;
    return !has_opacity || (css ? value & 0xFF : value >> 24) == 0xFF;
}

/* Reads a number from 0 to `whole`, or a percentage, as a share of the whole. */
static bool read_share(const char **at, double whole, double *share)
{
    *at += strspn(*at, " ,/");
    if (!read_decimal(at, share))
        return false;
    *share /= **at == '%' ? 100 : whole;
    *at += **at == '%' ? 1 : starts_in_any_case(*at, "deg") ? 3 : 0;
    return *share <= 1;
}

static double channel_of_hsl(const double hsl[3], int channel)
{
    double hour = fmod(12 * hsl[0] + 8 * channel, 12);
    double reach = hsl[1] * fmin(hsl[2], 1 - hsl[2]);
    return hsl[2] - reach * fmax(-1, fmin(1, fmin(hour - 3, 9 - hour)));
}

static bool parse_function(const char *text, rgb *out)
{
    bool hsl = starts_in_any_case(text, "hsl");
    if (!hsl && !starts_in_any_case(text, "rgb"))
        return false;
    const char *at = text + (to_lower(text[3]) == 'a' ? 4 : 3);
    if (*at++ != '(')
        return false;
    double shares[3];
    for (int i = 0; i < 3; i++)
        if (!read_share(&at, !hsl ? 255 : i == 0 ? 360 : 100, &shares[i]))
            return false;
    double opacity = 1;
    if (at[strspn(at, " ")] != ')' && !read_share(&at, 1, &opacity))
        return false;
    *out = 0;
    for (int i = 0; i < 3; i++)
        *out = *out << 8 | (rgb)lround(255 * (hsl ? channel_of_hsl(shares, i) : shares[i]));
    return opacity == 1 && strcmp(at + strspn(at, " "), ")") == 0;
}

static bool parse_name(const char *text, rgb *out)
{
    PangoColor named;
    if (text[0] == '#' || !pango_color_parse(&named, text))
        return false;
    *out = (rgb)(named.red >> 8 << 16 | named.green >> 8 << 8 | named.blue >> 8);
    return true;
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
    return parse_hex(color, out) || parse_function(color, out) || parse_name(color, out);
}

size_t length_of_item(const char *text, const char *separators)
{
    size_t length = 0;
    for (long depth = 0; text[length] && (depth > 0 || !strchr(separators, text[length])); length++)
        depth += (text[length] == '(') - (text[length] == ')');
    return length;
}
