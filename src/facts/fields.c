#include "facts/fields.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <mondrian/file.h>
#include <string.h>

enum {
    LONGEST_NAME_PART = 100 /* bytes; two parts and a number still fit a file system's 255 */
};

typedef struct field {
    const char *name;
    const char *text; /* or NULL for a number */
    int64_t number;
    int width;
} field;

/* Reads the field that starts at `*at`, and moves past it. */
static bool read_field(const char **at, const field_values *values, field *out)
{
    const mondrian_tiling *tiling = values->tiling;
    const field fields[] = {
        {.name = "name", .text = values->name ? values->name : "board"},
        {.name = "title", .text = tiling->title ? tiling->title : ""},
        {.name = "index", .number = values->index},
        {.name = "rows", .number = tiling->size.height},
        {.name = "columns", .number = tiling->size.width},
        {.name = "tiles", .number = (int64_t)tiling->tiles.count},
        {.name = "coverage", .number = tiling->coverage},
        {.name = "score", .number = mondrian_tiling_score(tiling)},
    };
    const char *name = *at + 1;
    size_t length = strcspn(name, ":}");
    size_t digits = name[length] == ':' ? strspn(name + length + 1, "0123456789") : 0;
    const char *end = name + length + (digits > 0 ? digits + 1 : 0);
    for (size_t i = 0; *end == '}' && digits <= 2 && i < COUNT_OF(fields); i++) {
        if (strlen(fields[i].name) != length || memcmp(fields[i].name, name, length) != 0)
            continue;
        *out = fields[i];
        out->width = digits > 0 ? (int)strtol(name + length + 1, NULL, 10) : 0;
        *at = end + 1;
        return true;
    }
    return false;
}

static bool is_safe_in_name(uint32_t character, bool first)
{
    if (character == '.' || character == '-')
        return !first;
    bool reorders = (character >= 0x202A && character <= 0x202E)
                    || (character >= 0x2066 && character <= 0x2069);
    return character >= 0xA0
               ? !reorders
               : character >= ' ' && character < 0x7F && !strchr("/\\:*?\"<>|", (int)character);
}

static void append_name_part(const char *text, buffer *out)
{
    size_t length = strlen(text);
    if (length == 0)
        buffer_append_text(out, "untitled");
    for (size_t at = 0; at < length && at < LONGEST_NAME_PART;) {
        uint32_t character = 0;
        size_t count = utf8_decode(text + at, length - at, &character);
        bool second_dot = character == '.' && at > 0 && text[at - 1] == '.';
        if (count > 0 && !second_dot && is_safe_in_name(character, at == 0))
            buffer_append(out, text + at, count);
        else
            buffer_append_text(out, "_");
        at += count > 0 ? count : 1;
    }
}

/* Returns where the first brace that opens no field stands, or NULL. */
static const char *expand(const char *at, const field_values *values, bool for_file, buffer *out)
{
    const char *unknown = NULL;
    while (*at) {
        field found;
        if ((*at == '{' || *at == '}') && at[1] == *at) {
            buffer_append(out, at, 1);
            at += 2;
        } else if (*at != '{' || !read_field(&at, values, &found)) {
            unknown = !unknown && *at == '{' ? at : unknown;
            buffer_append(out, at++, 1);
        } else if (!found.text) {
            buffer_printf(out, "%0*" PRId64, found.width, found.number);
        } else if (for_file) {
            append_name_part(found.text, out);
        } else {
            utf8_append_clean(out, found.text, strlen(found.text));
        }
    }
    return unknown;
}

void expand_text(const char *pattern, const field_values *values, buffer *out)
{
    expand(pattern, values, false, out);
}

bool expand_file_name(const char *pattern, const field_values *values, buffer *out,
                      mondrian_error *error)
{
    const char *unknown = expand(pattern, values, true, out);
    if (unknown)
        return fail_misuse(error,
                           "'%.*s}' is no field of a file name; there are {name}, {index}, "
                           "{title}, {rows}, {columns}, {tiles}, {coverage} and {score}, and "
                           "{index:04} pads",
                           min_int((int)strcspn(unknown, "}"), 40), unknown);
    return !out->failed || fail_memory(error);
}

char *mondrian_file_name(const char *pattern, const mondrian_tiling *tiling, const char *name,
                         long index, mondrian_error *error)
{
    buffer expanded = {0};
    char *path = NULL;
    if (expand_file_name(pattern, &(field_values){tiling, name, index}, &expanded, error)) {
        path = buffer_take(&expanded);
        if (!path)
            fail_memory(error);
    }
    buffer_release(&expanded);
    return path;
}
