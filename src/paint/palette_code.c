/* Palettes as code: the variables of CSS, Sass and Less, and the strings of JSON. */
#include "base/ascii.h"
#include "base/geometry.h"
#include "paint/color_text.h"
#include "paint/palette_forms.h"

#define BLANKS " \t\n"

enum {
    DEEPEST_JSON = 100
};

typedef struct word {
    const char *at;
    size_t length;
} word;

static long line_of(const char *text, const char *at)
{
    long line = 1;
    for (; text < at; text++)
        line += *text == '\n';
    return line;
}

static bool refuse(const char *text, word value, const char *name, mondrian_error *error)
{
    return fail_misuse(error, "%.200s:%ld: expected " COLOR_EXAMPLES ", not '%.*s'", name,
                       line_of(text, value.at), value.length < 60 ? (int)value.length : 60,
                       value.at);
}

static bool is_among(word key, const char *const *names)
{
    for (; *names; names++)
        if (key.length == strlen(*names) && starts_in_any_case(key.at, *names))
            return true;
    return false;
}

static bool starts_comment(const char *at)
{
    return (at[0] == '/' && (at[1] == '*' || at[1] == '/')) || starts_in_any_case(at, "```");
}

static const char *skip_comment(const char *at)
{
    if (at[1] != '*')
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
        if (starts_comment(at)) {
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

typedef struct json {
    const char *at;
    palette blank;
    palette *out;
    word title; /* of the object that is being read */
    word stray; /* the first string that should be a color and is none */
    bool has_list;
    bool past_list;
} json;

static char peek(json *json)
{
    while (starts_comment(json->at += strspn(json->at, BLANKS)))
        json->at = skip_comment(json->at);
    return *json->at;
}

static bool take(json *json, char wanted)
{
    bool found = peek(json) == wanted;
    json->at += found;
    return found;
}

/* A string in double quotes or, as Python prints it, in single ones; or else a bare word. */
static bool take_word(json *json, word *out)
{
    char quote = peek(json);
    bool quoted = is_one_of(quote, "\"'");
    const char *start = json->at + quoted;
    const char *end = quoted ? start : start + strcspn(start, BLANKS ",:\"'[]{}()");
    while (quoted && *end && *end != quote && *end != '\n')
        end += end[0] == '\\' && end[1] ? 2 : 1;
    *out = (word){start, (size_t)(end - start)};
    if (quoted ? *end != quote : end == start)
        return false;
    json->at = end + quoted;
    return true;
}

/* Every string is a color, but for the keys and what describes the palette. */
static bool read_scalar(json *json, word key)
{
    static const char *const values[] = {"hex", "color", "colour", "value", NULL};
    static const char *const remarks[] = {"name", "title", "author", "description", "id", NULL};
    static const char *const literals[] = {"true", "false", "null", "none", NULL};
    bool quoted = is_one_of(peek(json), "\"'");
    word value;
    rgb color;
    if (!take_word(json, &value))
        return false;
    if (!quoted)
        return strspn(value.at, "0123456789+-.eE") == value.length || is_among(value, literals);
    if (json->past_list)
        return true;
    word entry = is_among(key, values) ? json->title : key;
    if (is_among(key, remarks))
        json->title = value;
    else if (parse_color(value.at, value.length, &color))
        palette_add(json->out, color, entry.at, entry.length);
    else if (!json->stray.at)
        json->stray = value;
    return true;
}

/* Where a key says that its value is the colors, nothing else counts. False at broken syntax. */
static bool read_value(json *json, word key, int depth)
{
    static const char *const lists[] = {"colors", "colours", "palette", NULL};
    char close = (char)(take(json, '{') ? '}' : take(json, '[') ? ']' : take(json, '(') ? ')' : 0);
    if (!close)
        return read_scalar(json, key);
    bool is_list = !json->has_list && is_among(key, lists);
    if (is_list) {
        *json->out = json->blank;
        json->stray.at = NULL;
        json->has_list = true;
    }
    json->title.length = close == '}' ? 0 : json->title.length;
    while (!take(json, close)) {
        if (depth == DEEPEST_JSON || (close == '}' && !(take_word(json, &key) && take(json, ':')))
            || !read_value(json, key, depth + 1) || !(take(json, ',') || peek(json) == close))
            return false;
    }
    json->past_list |= is_list;
    return true;
}

/* The text may hold several objects or arrays, as JSON Lines does. */
bool read_palette_json(const char *text, const char *name, palette *out, mondrian_error *error)
{
    json json = {text, *out, out, .title = {text, 0}};
    bool whole = true;
    while (whole && is_one_of(peek(&json), "{["))
        whole = read_value(&json, (word){text, 0}, 0);
    if (whole && !*json.at)
        return !json.stray.at || refuse(text, json.stray, name, error);
    if (!*json.at)
        return fail_misuse(error, "%.200s:%ld: the JSON ends before its last bracket", name,
                           line_of(text, json.at - 1));
    return fail_misuse(error, "%.200s:%ld: the JSON is broken at '%.*s'", name,
                       line_of(text, json.at), min_int(30, (int)strcspn(json.at, "\n")), json.at);
}
