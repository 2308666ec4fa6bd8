/* Palettes as code: the variables of CSS, Sass and Less, and the strings of JSON. */
#include "base/ascii.h"
#include "base/memory.h"
#include "paint/color_text.h"
#include "paint/palette_forms.h"

#define BLANKS " \t\n"

typedef struct word {
    const char *at;
    size_t length;
} word;

static bool refuse(const char *text, word value, const char *name, mondrian_error *error)
{
    long line = 1;
    for (; text < value.at; text++)
        line += *text == '\n';
    return fail_misuse(error, "%.200s:%ld: expected " COLOR_EXAMPLES ", not '%.*s'", name, line,
                       value.length < 60 ? (int)value.length : 60, value.at);
}

static bool is_among(word key, const char *const *names)
{
    for (; *names; names++)
        if (key.length == strlen(*names) && starts_in_any_case(key.at, *names))
            return true;
    return false;
}

static const char *skip_comment(const char *at)
{
    if (at[1] == '/')
        return at + strcspn(at, "\n");
    const char *end = strstr(at + 2, "*/");
    return end ? end + 2 : at + strlen(at);
}

/* Whether a variable's value is meant as a color. Others are lengths, fonts or gradients. */
static bool means_color(word value)
{
    static const char *const functions[] = {"rgb", "rgba",  "hsl",   "hsla",  "hwb", "lab",
                                            "lch", "oklab", "oklch", "color", NULL};
    size_t letters = strcspn(value.at, "(" BLANKS ";");
    return value.at[0] == '#'
           || (value.at[letters] == '(' && is_among((word){value.at, letters}, functions)
               && !memchr(value.at, '$', value.length));
}

/* An export may define each color once for each notation, so the first definition counts. */
bool read_palette_css(const char *text, const char *name, palette *out, mondrian_error *error)
{
    for (const char *at = text; *(at += strspn(at, BLANKS "{};"));) {
        if (at[0] == '/' && (at[1] == '*' || at[1] == '/')) {
            at = skip_comment(at);
            continue;
        }
        bool variable = is_one_of(*at, "$@-");
        at += strspn(at, "$@-");
        word key = {at, strcspn(at, BLANKS "{};:")};
        at += key.length + strspn(at + key.length, BLANKS);
        if (*at != ':')
            continue;
        at += 1 + strspn(at + 1, BLANKS);
        word value = {at, length_of_item(at, BLANKS "{};,!")};
        at += value.length;
        rgb color;
        bool number = strspn(value.at, "0123456789") == value.length; /* a weight such as 700 */
        if (number || palette_find(out, key.at, key.length) >= 0)
            continue;
        if (parse_color(value.at, value.length, &color)) {
            if (variable || palette_index_of(out, color) < 0)
                palette_add(out, color, key.at, variable ? key.length : 0);
        } else if (means_color(value)) {
            return refuse(text, value, name, error);
        }
    }
    return true;
}

/* Moves past the string that starts at a quote, single ones too, as Python prints them. */
static word take_string(const char **at)
{
    char quote = *(*at)++;
    const char *start = *at;
    while (**at && **at != quote)
        *at += **at == '\\' && (*at)[1] ? 2 : 1;
    word string = {start, (size_t)(*at - start)};
    *at += **at == quote;
    return string;
}

/* Every string is a color, but for the keys and what describes the palette. Where a key says that
 * its value is the colors, nothing else counts. */
bool read_palette_json(const char *text, const char *name, palette *out, mondrian_error *error)
{
    static const char *const lists[] = {"colors", "colours", "palette", NULL};
    static const char *const values[] = {"hex", "color", "colour", "value", NULL};
    static const char *const remarks[] = {"name", "title", "author", "description", "id", NULL};
    const palette blank = *out;
    word key = {text, 0};
    word title = key;
    word stray = {0};
    long depth = 0;
    long list_depth = -1;
    for (const char *at = text; *(at += strcspn(at, "\"'[]{}"));) {
        if (*at != '"' && *at != '\'') {
            title.length = *at == '{' ? 0 : title.length;
            depth += strchr("[{", *at++) ? 1 : -1;
            if (depth == list_depth)
                break;
            continue;
        }
        word string = take_string(&at);
        at += strspn(at, BLANKS);
        rgb color;
        if (*at == ':') {
            key = string;
            at += 1 + strspn(at + 1, BLANKS);
            if (list_depth < 0 && is_among(key, lists) && (*at == '[' || *at == '{')) {
                list_depth = depth;
                *out = blank;
                stray.at = NULL;
            }
        } else if (is_among(key, remarks)) {
            title = string;
        } else if (parse_color(string.at, string.length, &color)) {
            word entry = is_among(key, values) ? title : key;
            palette_add(out, color, entry.at, entry.length);
        } else if (!stray.at) {
            stray = string;
        }
    }
    return !stray.at || refuse(text, stray, name, error);
}
