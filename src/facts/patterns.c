/* Patterns with fields such as {score} or {index:04}, for titles, captions and file names. */
#include "base/utf8.h"
#include "facts/fields.h"

#include <inttypes.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-"

enum {
    LONGEST_NAME_PART = 100 /* bytes; two parts and a number still fit a file system's 255 */
};

/* What has the shape {word} or {word:04}. */
typedef struct placeholder {
    const char *end;         /* past its closing brace; NULL if the text has another shape */
    const fact_field *field; /* NULL if it names none */
    int width;
} placeholder;

static placeholder read_placeholder(const char *at, const mondrian_facts *facts)
{
    const char *name = at + 1;
    size_t length = *at == '{' ? strspn(name, LETTERS) : 0;
    size_t digits = name[length] == ':' ? strspn(name + length + 1, "0123456789") : 0;
    const char *end = name + length + (digits > 0 ? digits + 1 : 0);
    if (length == 0 || *end != '}' || digits > 2)
        return (placeholder){0};
    return (placeholder){end + 1, find_fact_field(name, length, facts),
                         digits > 0 ? (int)strtol(name + length + 1, NULL, 10) : 0};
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

static void append_name_part(const char *text, size_t length, buffer *out)
{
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

static void append_folders(const char *path, buffer *out)
{
    for (const char *separator = ""; *(path += strspn(path, "/")); separator = "/") {
        buffer_append_text(out, separator);
        append_name_part(path, strcspn(path, "/"), out);
        path += strcspn(path, "/");
    }
}

/* Returns where the pattern goes on. */
static const char *append_field(placeholder found, const mondrian_facts *facts, bool for_file,
                                buffer *out)
{
    const char *text = found.field->text ? found.field->text(facts) : NULL;
    if (!text && found.field->number(facts) == MONDRIAN_NONE) {
        buffer_append_text(out, "none");
    } else if (!text) {
        buffer_printf(out, "%0*" PRId64, found.width, found.field->number(facts));
    } else if (!for_file) {
        utf8_append_clean(out, text, strlen(text));
    } else if (strcmp(found.field->name, "folder") != 0) {
        append_name_part(text, strlen(text), out);
    } else {
        append_folders(text, out);
        /* An empty folder takes its slash along, or "{folder}/a.png" would start at the root. */
        if (out->length == 0 || out->data[out->length - 1] == '/')
            return found.end + strspn(found.end, "/");
    }
    return found.end;
}

/* Returns the first unknown field: in a file name any brace that opens no field. */
static const char *expand(const char *at, const mondrian_facts *facts, bool for_file, buffer *out)
{
    const char *unknown = NULL;
    while (*at) {
        placeholder found = read_placeholder(at, facts);
        if ((*at == '{' || *at == '}') && at[1] == *at) {
            buffer_append(out, at, 1);
            at += 2;
        } else if (found.field) {
            at = append_field(found, facts, for_file, out);
        } else {
            if (!unknown && (for_file ? *at == '{' : found.end != NULL))
                unknown = at;
            buffer_append(out, at++, 1);
        }
    }
    return unknown;
}

const char *expand_text(const char *pattern, const mondrian_facts *facts, buffer *out)
{
    return expand(pattern, facts, false, out);
}

char *expand_file_name(const char *pattern, const mondrian_facts *facts, mondrian_error *error)
{
    buffer text = {0};
    const char *unknown = expand(pattern, facts, true, &text);
    if (unknown) {
        buffer_truncate(&text, 0);
        list_fact_fields(facts, false, &text);
    }
    char *made = buffer_take(&text);
    if (!made)
        fail_memory(error);
    if (!made || !unknown)
        return made;
    (void)fail_misuse(error,
                      "'%.*s}' is no field of a file name; there are %s, and {index:04} pads",
                      min_int((int)strcspn(unknown, "}"), 40), unknown, made);
    free(made);
    return NULL;
}

char *wildcard_for_pages(const char *at, int digits)
{
    buffer out = {0};
    while (*at) {
        placeholder found = read_placeholder(at, &(mondrian_facts){.page = 1});
        bool is_page = found.field && strcmp(found.field->name, "page") == 0;
        for (int i = 0; is_page && i < digits; i++)
            buffer_append_text(&out, "[0-9]");
        if (found.field) {
            buffer_append_text(&out, is_page ? "" : "*");
            at = found.end;
            continue;
        }
        buffer_append_text(&out, strchr("*?[\\", *at) ? "\\" : "");
        buffer_append(&out, at, 1);
        at += (*at == '{' || *at == '}') && at[1] == *at ? 2 : 1;
    }
    return buffer_take(&out);
}
