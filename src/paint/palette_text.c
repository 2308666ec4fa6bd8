/* Finding colors and their names in text: in rows, in CSS, and in JSON. */
#include "base/ascii.h"
#include "paint/color_text.h"
#include "paint/palette.h"

#include <stdlib.h>

#define DIGITS "0123456789"
#define BLANKS " \t\r\n"
#define SEPARATORS " ,;\"'"
#define NAME_SEPARATORS SEPARATORS ":="
#define LINE_ENDS "\r\n"

static const int DEEPEST_JSON = 100;

typedef struct word {
    const char *at;
    size_t length;
} word;

typedef struct scanner {
    const char *text;
    const char *at;
    const char *file; /* for messages */
    palette *out;
    mondrian_error *error;

    bool gimp; /* these are what rows have said of those below them */
    bool has_alpha;
    bool paint_net;
    bool has_triples; /* so that a wrong one does not pass for three short hex colors */
    int rows_to_skip;

    word title;    /* of the JSON object that is being read: its key, or its own name */
    word stray;    /* the first string that should be a color and is none */
    bool has_list; /* a key has said that its value is the colors */
    bool past_list;
} scanner;

/* Names the line of a culprit, and quotes it after the cause. */
static bool refuse(const scanner *in, const char *cause, word culprit)
{
    long line = 1;
    for (const char *at = in->text; at < culprit.at; at++)
        line += at[0] == '\n' || (at[0] == '\r' && at[1] != '\n');
    return fail_misuse(in->error, "%.200s:%ld: %s '%.*s'", in->file, line, cause,
                       culprit.length < 60 ? (int)culprit.length : 60, culprit.at);
}

/* Whether a word is one of those in a list, each of which a space follows. */
static bool is_among(word key, const char *list)
{
    for (; *list; list = strchr(list, ' ') + 1) {
        size_t same = 0;
        while (same < key.length && list[same] != ' ' && to_lower(key.at[same]) == list[same])
            same++;
        if (same == key.length && list[same] == ' ')
            return true;
    }
    return false;
}

/* Moves past blanks, comments and the fences of Markdown, and tells what comes then. */
static char peek(scanner *in)
{
    for (;;) {
        in->at += strspn(in->at, BLANKS);
        const char *end = starts_in_any_case(in->at, "/*") ? strstr(in->at + 2, "*/") : NULL;
        if (starts_in_any_case(in->at, "/*"))
            in->at = end ? end + 2 : strchr(in->at, '\0');
        else if (starts_in_any_case(in->at, "//") || starts_in_any_case(in->at, "```"))
            in->at += strcspn(in->at, LINE_ENDS);
        else
            return *in->at;
    }
}

static bool take(scanner *in, char wanted)
{
    bool found = peek(in) == wanted;
    in->at += found;
    return found;
}

static bool refers_to_variable(word value)
{
    for (const char *at = value.at; at < value.at + value.length; at++)
        if (is_one_of(*at, "$@") || starts_in_any_case(at, "var("))
            return true;
    return false;
}

/* An export may define each color once for each notation, so the first definition counts. Values
 * that are not meant as colors are lengths, weights such as 700, fonts, gradients, or made of other
 * variables. The entries of a Sass map count as variables. */
static bool read_css(scanner *in)
{
    while (peek(in)) {
        bool variable = is_one_of(*in->at, "$@-\"'");
        in->at += strspn(in->at, "$@-\"'");
        word key = {in->at, strcspn(in->at, BLANKS "{};:,\"'")};
        in->at += key.length + strspn(in->at + key.length, "{};,\"'");
        if (!take(in, ':') || take(in, '('))
            continue;
        word value = {in->at, length_of_item(in->at, BLANKS "{};,!)")};
        in->at += value.length;
        rgb color;
        if (strspn(value.at, DIGITS) == value.length
            || palette_find(in->out, key.at, key.length) >= 0)
            continue;
        if (parse_color(value.at, value.length, &color)) {
            if (variable || palette_index_of(in->out, color) < 0)
                palette_add(in->out, color, key.at, variable ? key.length : 0);
        } else if (starts_like_color(value.at) && !refers_to_variable(value)) {
            return refuse(in, "expected " COLOR_EXAMPLES ", not", value);
        }
    }
    return true;
}

/* A string in double quotes or, as Python prints it, in single ones; or else a bare word. */
static bool take_word(scanner *in, word *out)
{
    char quote = peek(in);
    bool quoted = is_one_of(quote, "\"'");
    const char *start = in->at + quoted;
    const char *end = quoted ? start : start + strcspn(start, BLANKS ",:\"'[]{}()");
    while (quoted && *end != quote && !strchr(LINE_ENDS, *end))
        end += end[0] == '\\' && end[1] ? 2 : 1;
    *out = (word){start, (size_t)(end - start)};
    if (quoted ? *end != quote : end == start)
        return false;
    in->at = end + quoted;
    return true;
}

/* Every string is a color, but for the keys and what describes the palette. */
static bool read_scalar(scanner *in, word key)
{
    bool quoted = is_one_of(peek(in), "\"'");
    word value;
    rgb color;
    if (!take_word(in, &value))
        return false;
    if (!quoted)
        return strspn(value.at, DIGITS "+-.eE") == value.length
               || is_among(value, "true false null none ");
    word name = is_among(key, "hex color colour value $value ") ? in->title : key;
    if (in->past_list || is_among(key, "author description $description type $type "))
        return true;
    if (is_among(key, "name title id "))
        in->title = value;
    else if (parse_color(value.at, value.length, &color))
        palette_add(in->out, color, name.at, name.length);
    else if (!in->stray.at)
        in->stray = value;
    return true;
}

/* Where a key says that its value is the colors, nothing else counts. False at broken syntax. */
static bool read_value(scanner *in, word key, int depth)
{
    char close = (char)(take(in, '{') ? '}' : take(in, '[') ? ']' : take(in, '(') ? ')' : 0);
    if (!close)
        return read_scalar(in, key);
    bool is_list = !in->has_list && is_among(key, "colors colours palette ");
    if (is_list) {
        *in->out = BLANK_PALETTE;
        in->stray.at = NULL;
        in->has_list = true;
    }
    in->title = close == '}' ? key : in->title;
    while (!take(in, close))
        if (depth == DEEPEST_JSON || (close == '}' && !(take_word(in, &key) && take(in, ':')))
            || !read_value(in, key, depth + 1) || !(take(in, ',') || peek(in) == close))
            return false;
    in->past_list |= is_list;
    return true;
}

/* The text may hold several objects or arrays, as JSON Lines does. */
static bool read_json(scanner *in)
{
    bool whole = true;
    while (whole && is_one_of(peek(in), "{["))
        whole = read_value(in, (word){"", 0}, 0);
    if (*in->at)
        return refuse(in, "the JSON is broken at", (word){in->at, strcspn(in->at, LINE_ENDS)});
    if (whole)
        return !in->stray.at || refuse(in, "expected " COLOR_EXAMPLES ", not", in->stray);
    while (is_one_of(in->at[-1], BLANKS))
        in->at--;
    return refuse(in, "the JSON ends before its last bracket, at", (word){in->at - 1, 1});
}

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

static bool add_named(palette *out, rgb color, word name)
{
    while (name.length > 0 && strchr(NAME_SEPARATORS, name.at[name.length - 1]))
        name.length--;
    palette_add(out, color, name.at, name.length);
    return true;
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

/* A row of a table: one color, as a code, as three numbers or as both, and words that name it. In
 * "#085A64 teal", teal is no second color. False for a row that is better read as a list. */
static bool read_named_color(const char *row, bool is_list, palette *out)
{
    word name = {"", 0};
    rgb color = 0;
    int spellings = 0;
    for (const char *at = row, *next; *(at += strspn(at, NAME_SEPARATORS)); at = next) {
        size_t length = length_of_item(at, NAME_SEPARATORS);
        size_t hex = strspn(at, HEX_DIGITS);
        bool is_number = strspn(at, DIGITS) == 4 && length == 4; /* as in "RAL 3022" */
        bool is_code = *at == '#' || memchr(at, '(', length)
                       || (hex >= length && hex > 3 && strcspn(at, DIGITS) < length && !is_number);
        bool after_word = name.length > 0 && at[-1] == ' ' && !strchr(NAME_SEPARATORS, at[-2]);
        rgb found;
        next = at;
        /* In "Blue 2,8,90,100", the 2 ends the name. */
        bool numbers = !(after_word && at[length] != ' ') && read_channels(&next, 3, &found);
        next = numbers ? next : at + length;
        if (numbers
            || ((is_code || strspn(at, HEX_DIGITS "x") >= 6) && parse_color(at, length, &found))) {
            if (spellings++ > 0 && found != color)
                return false;
            color = found;
        } else if (is_code) {
            return false;
        } else if (name.length == 0) {
            name = (word){at, length};
        } else if (name.at + name.length + strspn(name.at + name.length, " ") == at) {
            name.length = (size_t)(next - name.at);
        }
    }
    /* Without a word, "#fff #fff" and "#fff fc2" are lists. */
    bool has_word = name.length > 0 && !(name.length == 3 && strspn(name.at, HEX_DIGITS) == 3);
    return spellings > 0 && (has_word || !is_list) && add_named(out, color, name);
}

static bool read_entries(scanner *in, const char *row, bool is_only_row)
{
    const char *name = row += strspn(row, SEPARATORS);
    rgb color;
    if (read_channels(&name, 3, &color) && read_channels(&name, in->has_alpha, &(rgb){0}))
        return in->has_triples = add_named(in->out, color, (word){name, strlen(name)});
    if (in->gimp || (in->has_triples && row[strspn(row, DIGITS SEPARATORS)] == '\0'))
        return false;
    if (in->paint_net && strspn(row, HEX_DIGITS) == 8)
        row += 2; /* the opacity */
    bool is_list = *read_palette_list(row, SEPARATORS, &(palette){0}) == '\0';
    return (!(is_list && is_only_row) && read_named_color(row, is_list, in->out))
           || (is_list && read_palette_list(row, SEPARATORS, in->out));
}

/* Takes a row that holds no colors, and notes what it says of the others. */
static bool read_remark(scanner *in, const char *row)
{
    if (equals_in_any_case(row, "gimp palette"))
        return in->gimp = true;
    if (equals_in_any_case(row, "channels: rgba"))
        return in->has_alpha = true;
    if (equals_in_any_case(row, "jasc-pal"))
        return (in->rows_to_skip = 2); /* the version and the count */
    if (in->rows_to_skip > 0 && in->rows_to_skip--)
        return row[strspn(row, DIGITS SEPARATORS)] == '\0';
    in->paint_net |= row[0] == ';' && starts_in_any_case(row + strspn(row, "; "), "paint.net");
    return row[0] == ';' || (row[0] == '#' && (in->gimp || strchr(" ", row[1])))
           || starts_in_any_case(row, "name:") || starts_in_any_case(row, "columns:");
}

/* A title or the names of columns: words, and at most one number, such as a year. */
static bool is_heading(const char *row)
{
    const char *number = row + strcspn(row, DIGITS);
    const char *rest = number + strspn(number, DIGITS);
    bool apart = !*number || (number > row && number[-1] == ' ' && strchr(" )", *rest));
    return apart && !strpbrk(rest, DIGITS) && !strchr(row, '#');
}

/* Whether a heading that names the channels has them in another order than red, green, blue. */
static bool reorders_channels(const char *heading)
{
    char order[4] = "";
    for (size_t length, count = 0; *(heading += strspn(heading, SEPARATORS)); heading += length) {
        length = strcspn(heading, SEPARATORS);
        if (count < 3 && is_among((word){heading, length}, "r g b red green blue "))
            order[count++] = to_lower(*heading);
    }
    return order[2] && strcmp(order, "rgb") != 0;
}

/* Copies the next row, with spaces for all blanks. A quoted name at its start may span lines. */
static word take_row(scanner *in, char *copy)
{
    word row = {in->at, *in->at == '"' ? 1 + strcspn(in->at + 1, "\"#") : 0};
    if (row.at[row.length] != '"' || !is_one_of(row.at[row.length + 1], ",;"))
        row.length = 0;
    row.length += strcspn(row.at + row.length, LINE_ENDS);
    while (is_space(row.at[row.length - 1]))
        row.length--;
    for (size_t i = 0; i < row.length; i++, in->at++)
        copy[i] = (char)(is_one_of(*in->at, BLANKS) ? ' ' : *in->at);
    copy[row.length] = '\0';
    return row;
}

/* The files of GIMP, Paint Shop Pro and Paint.NET, hex files and tables. */
static bool read_rows(scanner *in, char *copy)
{
    for (bool first = true; peek(in); first = false) {
        word row = take_row(in, copy);
        if (read_remark(in, copy) || read_entries(in, copy, first && !peek(in)))
            continue;
        if (reorders_channels(copy))
            return refuse(in, "put the columns in the order red, green, blue, not", row);
        if (in->out->pigment_count > 0 || !is_heading(copy))
            return refuse(in,
                          in->gimp || in->has_triples ? "expected three numbers from 0 to 255, not"
                                                      : "expected " COLOR_EXAMPLES ", not",
                          row);
    }
    return true;
}

bool read_palette_text(const char *text, char *scratch, const char *file, palette *out,
                       mondrian_error *error)
{
    scanner in = {text, text, file, out, error, .title = {"", 0}};
    char first = peek(&in);
    if (first == '<')
        return fail_misuse(error, "%.200s is SVG, HTML or other XML; " PALETTE_FILE_ADVICE, file);
    if (is_one_of(first, "{["))
        return read_json(&in);
    bool opens_rule = in.at[strcspn(in.at, "{" LINE_ENDS)] == '{' && !is_one_of(first, ";#");
    bool has_comment = starts_in_any_case(text + strspn(text, BLANKS), "/*");
    bool is_css = opens_rule || (has_comment && strchr(in.at, ':')) || is_one_of(first, "$@:.")
                  || starts_in_any_case(in.at, "--");
    return is_css ? read_css(&in) : read_rows(&in, scratch);
}
