/* Reading palettes as text. A line is "R G B name", as GIMP writes it, or has hex colors. */
#include "base/ascii.h"
#include "base/memory.h"
#include "paint/palette.h"

#include <string.h>

#define BLANKS " \t"
#define HEX_DIGITS "0123456789abcdefABCDEF"

enum {
    LONGEST_LINE = 4096
};

static void add_entry(palette *out, rgb color, const char *name)
{
    if (equals_in_any_case(name, "ink")) {
        out->ink = color;
    } else if (equals_in_any_case(name, "empty")) {
        out->empty = color;
    } else if (equals_in_any_case(name, "paper")) {
        out->paper = color;
        out->names_paper = true;
    } else if (out->pigment_count < MAX_PIGMENTS) {
        out->pigments[out->pigment_count++] = color;
    }
}

static bool read_channel(const char **at, rgb *color)
{
    size_t digits = strspn(*at, "0123456789");
    unsigned long value = strtoul(*at, NULL, 10);
    if (digits == 0 || value > 255 || ((*at)[digits] && !strchr(BLANKS, (*at)[digits])))
        return false;
    *at += digits + strspn(*at + digits, BLANKS);
    *color = *color << 8 | (rgb)value;
    return true;
}

static bool read_gimp_entry(const char *line, bool has_alpha, palette *out)
{
    rgb color = 0;
    rgb alpha = 0;
    for (int channel = 0; channel < 3; channel++)
        if (!read_channel(&line, &color))
            return false;
    if (has_alpha && !read_channel(&line, &alpha))
        return false;
    add_entry(out, color, line);
    return true;
}

static bool read_hex_color(const char **at, rgb *color)
{
    const char *digits = *at + (**at == '#');
    size_t count = strspn(digits, HEX_DIGITS);
    if ((count != 3 && count != 6) || (digits[count] && !strchr(BLANKS ",;", digits[count])))
        return false;
    *color = (rgb)strtoul(digits, NULL, 16);
    if (count == 3)
        *color = ((*color & 0xF00) << 8 | (*color & 0xF0) << 4 | (*color & 0xF)) * 0x11;
    *at = digits + count + strspn(digits + count, BLANKS ",;");
    return true;
}

static bool read_hex_colors(const char *line, palette *out)
{
    for (rgb color; *line; add_entry(out, color, ""))
        if (!read_hex_color(&line, &color))
            return false;
    return true;
}

typedef struct dialect {
    bool gimp;
    bool has_alpha;
} dialect;

static bool read_line(const char *line, dialect *dialect, palette *out)
{
    if (equals_in_any_case(line, "gimp palette"))
        return dialect->gimp = true;
    if (equals_in_any_case(line, "channels: rgba"))
        return dialect->has_alpha = true;
    bool comment = line[0] == ';' || starts_in_any_case(line, "//")
                   || (line[0] == '#' && (dialect->gimp || strchr(BLANKS, line[1])));
    if (line[0] == '\0' || comment || starts_in_any_case(line, "name:")
        || starts_in_any_case(line, "columns:"))
        return true;
    return read_gimp_entry(line, dialect->has_alpha, out)
           || (!dialect->gimp && read_hex_colors(line, out));
}

/* Copies the next line without the blanks round it, and moves past its end. */
static bool take_line(const char **at, const char *end, char line[LONGEST_LINE])
{
    size_t length = 0;
    for (; *at < end && **at != '\n' && **at != '\r'; ++*at) {
        if (**at == '\0' || length == LONGEST_LINE - 1)
            return false;
        if (length > 0 || !strchr(BLANKS, **at))
            line[length++] = **at;
    }
    while (length > 0 && strchr(BLANKS, line[length - 1]))
        length--;
    line[length] = '\0';
    *at += end - *at >= 2 && memcmp(*at, "\r\n", 2) == 0 ? 2 : *at < end;
    return true;
}

/* Windows shells save UTF-16. All that counts in a palette is ASCII, so one byte of two will do. */
static char *narrow(const char *text, size_t *length)
{
    size_t low = text[0] == '\xFF' ? 0 : 1;
    *length = *length / 2 - 1;
    char *ascii = allocate(*length, 1);
    for (size_t i = 0; ascii && i < *length; i++) {
        const char *unit = text + 2 * (i + 1);
        ascii[i] = (char)(unit[1 - low] == '\0' && (unit[low] & 0x80) == 0 ? unit[low] : '?');
    }
    return ascii;
}

static bool read_lines(const char *text, size_t length, const char *name, palette *out,
                       mondrian_error *error)
{
    *out = (palette){.ink = 0x111111, .empty = 0xE6E8EB, .paper = RGB_WHITE};
    dialect dialect = {false, false};
    const char *end = text + length;
    for (long number = 1; text < end; number++) {
        char line[LONGEST_LINE] = "";
        if (!take_line(&text, end, line))
            return fail_misuse(error, "%.200s:%ld: this is not a palette", name, number);
        if (!read_line(line, &dialect, out))
            return fail_misuse(
                error, "%.200s:%ld: expected %s, not '%.60s'", name, number,
                dialect.gimp ? "three numbers from 0 to 255" : "colors such as #D7261E", line);
    }
    return out->pigment_count > 0 || fail_misuse(error, "%.200s has no colors", name);
}

bool palette_parse(const char *text, size_t length, const char *name, palette *out,
                   mondrian_error *error)
{
    if (length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0)
        return read_lines(text + 3, length - 3, name, out, error);
    if (length < 2 || (memcmp(text, "\xFF\xFE", 2) != 0 && memcmp(text, "\xFE\xFF", 2) != 0))
        return read_lines(text, length, name, out, error);
    char *ascii = narrow(text, &length);
    bool ok = ascii ? read_lines(ascii, length, name, out, error) : fail_memory(error);
    free(ascii);
    return ok;
}
