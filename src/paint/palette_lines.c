/* Palettes line by line: those of GIMP, Paint Shop Pro and Paint.NET, hex files and tables. */
#include "base/ascii.h"
#include "paint/color_text.h"
#include "paint/palette_forms.h"

#include <stdlib.h>

#define DIGITS "0123456789"
#define SEPARATORS " ,;\"'"
#define NAME_SEPARATORS SEPARATORS ":="

typedef struct dialect {
    bool gimp;
    bool has_alpha;
    bool paint_net;
    bool one_line;
    int lines_to_skip;
    bool has_triples; /* so that a wrong one does not pass for three short hex colors */
} dialect;

const char *read_palette_list(const char *text, const char *separators, palette *out)
{
    for (size_t length; *(text += strspn(text, separators)); text += length) {
        length = length_of_item(text, separators);
        const char *equals = memchr(text, '=', length);
        size_t start = equals ? (size_t)(equals - text) + 1 : 0;
        rgb color;
        if (!parse_color(text + start, length - start, &color))
            break;
        palette_add(out, color, text, equals ? start - 1 : 0);
    }
    return text;
}

static void add_named(palette *out, rgb color, const char *name, size_t length)
{
    while (length > 0 && strchr(NAME_SEPARATORS, name[length - 1]))
        length--;
    palette_add(out, color, name, length);
}

static bool read_channels(const char **at, int count, rgb *color)
{
    *color = 0;
    for (int i = 0; i < count; i++) {
        size_t digits = strspn(*at, DIGITS);
        unsigned long value = strtoul(*at, NULL, 10);
        if (digits > 0 && (*at)[digits] == '.')
            digits += 1 + strspn(*at + digits + 1, "0");
        if (digits == 0 || value > 255 || !strchr(SEPARATORS, (*at)[digits]))
            return false;
        *at += digits + strspn(*at + digits, SEPARATORS);
        *color = *color << 8 | (rgb)value;
    }
    return true;
}

/* "R G B name" */
static bool read_triple(const char *line, dialect *dialect, palette *out)
{
    rgb color;
    rgb alpha;
    if (!read_channels(&line, 3, &color) || !read_channels(&line, dialect->has_alpha, &alpha))
        return false;
    add_named(out, color, line, strlen(line));
    return dialect->has_triples = true;
}

static bool is_word(const char *text, size_t length)
{
    size_t hex = strspn(text, HEX_DIGITS);
    bool mistyped_hex = hex >= length && hex > 3 && strcspn(text, DIGITS) < length;
    return text[0] != '#' && !mistyped_hex && !memchr(text, '(', length);
}

/* A row of a table: one color, as a code, as three numbers or as both, and words that name it. In
 * "#085A64 teal", teal is no second color. */
static bool read_row(const char *line, palette *out)
{
    const char *name = NULL;
    const char *name_end = NULL;
    rgb color = 0;
    int spellings = 0;
    for (const char *at = line; *(at += strspn(at, NAME_SEPARATORS));) {
        size_t length = length_of_item(at, NAME_SEPARATORS);
        const char *next = at;
        rgb found;
        bool ends_name =
            name && at[-1] == ' ' && !strchr(NAME_SEPARATORS, at[-2]) && at[length] != ' ';
        bool numbers = !ends_name && read_channels(&next, 3, &found); /* not in "Blue 2,8,90,100" */
        bool code = !numbers && (!is_word(at, length) || strspn(at, HEX_DIGITS "x") >= 6);
        next = numbers ? next : at + length;
        if (numbers || (code && parse_color(at, length, &found))) {
            if (spellings++ > 0 && found != color)
                return false;
            color = found;
        } else if (!is_word(at, length)) {
            return false;
        } else if (!name || name_end + strspn(name_end, " ") == at) {
            name = name ? name : at;
            name_end = next;
        }
        at = next;
    }
    if (spellings == 0)
        return false;
    /* Without a word, "#fff #fff" and "#fff fc2" are lists. */
    bool listed = !name || (name_end - name == 3 && strspn(name, HEX_DIGITS) == 3);
    if (listed && read_palette_list(line, SEPARATORS, &(palette){0})[0] == '\0')
        return false;
    add_named(out, color, name ? name : "", (size_t)(name_end - name));
    return true;
}

static bool read_entries(const char *line, dialect *dialect, palette *out)
{
    line += strspn(line, SEPARATORS);
    if (read_triple(line, dialect, out))
        return true;
    if (dialect->gimp || (dialect->has_triples && line[strspn(line, DIGITS SEPARATORS)] == '\0'))
        return false;
    if (dialect->paint_net && strspn(line, HEX_DIGITS) == 8)
        line += 2; /* the opacity */
    palette with_list = *out;
    bool listed = read_palette_list(line, SEPARATORS, &with_list)[0] == '\0';
    if (!(listed && dialect->one_line) && read_row(line, out))
        return true;
    if (listed)
        *out = with_list;
    return listed;
}

/* A title or the names of columns: words, and at most one number, such as a year. */
static bool is_heading(const char *line)
{
    const char *number = line + strcspn(line, DIGITS);
    const char *rest = number + strspn(number, DIGITS);
    bool apart = !*number || (number > line && number[-1] == ' ' && strchr(" )", *rest));
    return apart && !strpbrk(rest, DIGITS) && !strchr(line, '#');
}

/* Whether a heading that names the channels has them in another order than red, green, blue. */
static bool reorders_channels(const char *heading)
{
    static const char *const channels[] = {"red", "green", "blue"};
    char order[4] = "";
    size_t count = 0;
    for (size_t length; *(heading += strspn(heading, SEPARATORS)); heading += length) {
        length = strcspn(heading, SEPARATORS);
        for (size_t i = 0; i < 3 && count < 3; i++)
            if (length == 1
                    ? to_lower(*heading) == *channels[i]
                    : length == strlen(channels[i]) && starts_in_any_case(heading, channels[i]))
                order[count++] = *channels[i];
    }
    return count == 3 && strcmp(order, "rgb") != 0;
}

/* Takes a line that holds no colors, and notes what it says of the others. */
static bool read_remark(const char *line, dialect *dialect)
{
    if (equals_in_any_case(line, "gimp palette"))
        return dialect->gimp = true;
    if (equals_in_any_case(line, "channels: rgba"))
        return dialect->has_alpha = true;
    if (line[0] == ';' && starts_in_any_case(line + strspn(line, "; "), "paint.net"))
        return dialect->paint_net = true;
    if (equals_in_any_case(line, "jasc-pal")) {
        dialect->lines_to_skip = 2; /* the version and the count */
        return true;
    }
    if (line[0] != '\0' && dialect->lines_to_skip > 0) {
        dialect->lines_to_skip--;
        return line[strspn(line, DIGITS SEPARATORS)] == '\0';
    }
    return line[0] == '\0' || line[0] == ';' || starts_in_any_case(line, "//")
           || starts_in_any_case(line, "```")
           || (line[0] == '#' && (dialect->gimp || line[1] == ' ' || line[1] == '\0'))
           || starts_in_any_case(line, "name:") || starts_in_any_case(line, "columns:");
}

/* The length of a table's first field, if it is a quoted name. That may span lines. */
static size_t quoted_name_length(const char *line)
{
    const char *close = *line == '"' ? line + 1 + strcspn(line + 1, "\"#") : line;
    return close > line && *close == '"' && (close[1] == ',' || close[1] == ';')
               ? (size_t)(close - line)
               : 0;
}

/* Cuts the next line out of the text, without the blanks round it, and with spaces for tabs. */
static const char *take_line(char **text, long *number)
{
    char *line = *text + strspn(*text, " \t");
    size_t length = 0;
    for (size_t name = quoted_name_length(line);
         line[length] && (line[length] != '\n' || length < name); length++) {
        *number += line[length] == '\n';
        if (line[length] == '\t' || line[length] == '\n')
            line[length] = ' ';
    }
    *text = line + length + (line[length] == '\n');
    while (length > 0 && line[length - 1] == ' ')
        length--;
    line[length] = '\0';
    return line;
}

bool read_palette_lines(char *text, const char *name, palette *out, mondrian_error *error)
{
    const char *second_line = text + strcspn(text, "\n");
    dialect dialect = {.one_line = second_line[strspn(second_line, " \t\n")] == '\0'};
    for (long number = 1; *text; number++) {
        const char *line = take_line(&text, &number);
        if (read_remark(line, &dialect) || read_entries(line, &dialect, out))
            continue;
        if (reorders_channels(line))
            return fail_misuse(error, "%.200s:%ld: put the columns in the order red, green, blue",
                               name, number);
        if (out->pigment_count > 0 || !is_heading(line))
            return fail_misuse(error, "%.200s:%ld: expected %s, not '%.60s'", name, number,
                               dialect.gimp || dialect.has_triples ? "three numbers from 0 to 255"
                                                                   : COLOR_EXAMPLES,
                               line);
    }
    return true;
}
