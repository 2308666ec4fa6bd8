/* Finding a palette: compiled in, on the command line, or in a file. */
#include "paint/palette.h"

#include "base/ascii.h"
#include "base/buffer.h"
#include "base/decode.h"
#include "base/memory.h"
#include "paint/color_text.h"
#include "paint/palette_forms.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define PALETTE_FILE_ADVICE "give a GIMP, hex, JASC, Paint.NET, ASE, CSS or JSON palette"
#define LIST_SEPARATORS " \t\r\n,;-[]\"'"

enum {
    LARGEST_FILE = 1 << 20,
    LARGEST_BUILTIN = 8192
};

static const palette BLANK = {.ink = 0x111111, .empty = 0xE6E8EB, .paper = RGB_WHITE};

static const struct {
    mondrian_choice choice;
    const char *text;
} builtins[] = {
#include "builtin_palettes.inc"
};

mondrian_choice builtin_palette_at(size_t index)
{
    return index < COUNT_OF(builtins) ? builtins[index].choice : (mondrian_choice){0};
}

/* Allocates nothing, so that the default palette is always there. */
static bool read_builtin(size_t index, palette *out, mondrian_error *error)
{
    char text[LARGEST_BUILTIN];
    snprintf(text, sizeof text, "%s", builtins[index].text);
    *out = BLANK;
    return read_palette_lines(text, builtins[index].choice.name, out, error);
}

static bool fail_foreign(const char *name, const char *kind, mondrian_error *error)
{
    return fail_misuse(error, "%.200s is %s, which is not read as a palette; " PALETTE_FILE_ADVICE,
                       name, kind);
}

/* Ends every line in \n alone. */
static void unify_line_ends(char *text)
{
    char *to = text;
    for (const char *from = text; *from; from++)
        if (from[0] != '\r' || from[1] != '\n')
            *to++ = (char)(*from == '\r' ? '\n' : *from);
    *to = '\0';
}

static bool read_text(char *text, const char *name, palette *out, mondrian_error *error)
{
    unify_line_ends(text);
    const char *start = text + strspn(text, " \t\n");
    while (starts_in_any_case(start, "//") || starts_in_any_case(start, "```")) {
        start += strcspn(start, "\n");
        start += strspn(start, " \t\n");
    }
    if (*start == '<')
        return fail_foreign(name, "SVG, HTML or other XML", error);
    if (*start == '{' || *start == '[')
        return read_palette_json(text, name, out, error);
    bool opens_rule = start[strcspn(start, "{\n")] == '{' && *start != ';' && *start != '#';
    if (opens_rule || strspn(start, "/$@:-.") > 0)
        return read_palette_css(text, name, out, error);
    return read_palette_lines(text, name, out, error);
}

bool palette_parse(const char *bytes, size_t length, const char *name, palette *out,
                   mondrian_error *error)
{
    buffer text = {0};
    *out = BLANK;
    bool swatches = length >= 4 && memcmp(bytes, "ASEF", 4) == 0;
    bool ok = swatches ? read_palette_ase(bytes, length, name, out, error)
                       : decode_text(bytes, length, &text, error);
    if (ok && text.length > 0)
        ok = strlen(text.data) < text.length ? fail_foreign(name, "a binary file", error)
                                             : read_text(text.data, name, out, error);
    buffer_release(&text);
    return ok
           && (out->pigment_count > 0
               || fail_misuse(error, "%.200s has no colors; " PALETTE_FILE_ADVICE, name));
}

static bool read_file(FILE *file, const char *path, palette *out, mondrian_error *error)
{
    char *text = allocate(LARGEST_FILE + 1, 1);
    if (!text)
        return fail_memory(error);
    size_t length = fread(text, 1, LARGEST_FILE + 1, file);
    bool ok = ferror(file) ? fail_system(error, "read the palette", path)
              : length > LARGEST_FILE
                  ? fail_misuse(error, "%.200s is larger than the limit of 1 MiB", path)
                  : palette_parse(text, length, path, out, error);
    free(text);
    return ok;
}

static bool fail_unknown(const char *name, mondrian_error *error)
{
    buffer names = {0};
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", builtins[i].choice.name);
    if (names.failed)
        fail_memory(error);
    else
        set_error(error, MONDRIAN_MISUSE, "misuse",
                  "no palette is called '%.100s'; give a file, a list such as "
                  "'#fff,#d22,#249,#fc2', or one of %s",
                  name, names.data);
    buffer_release(&names);
    return false;
}

static bool read_list(const char *list, palette *out, mondrian_error *error)
{
    *out = BLANK;
    const char *rest = read_palette_list(list, LIST_SEPARATORS, out);
    size_t length = length_of_item(rest, LIST_SEPARATORS);
    if (length > 0)
        return fail_misuse(error, "in the list of colors, expected " COLOR_EXAMPLES ", not '%.*s'",
                           length < 60 ? (int)length : 60, rest);
    return out->pigment_count > 0 || fail_misuse(error, "the list has no colors for tiles");
}

/* The last part of a Coolors address is the palette: 264653-2a9d8f-e9c46a. */
static bool read_address(const char *address, palette *out, mondrian_error *error)
{
    const char *end = address + strcspn(address, "?#");
    end -= end[-1] == '/';
    const char *at = end;
    while (at > address && at[-1] != '/')
        at--;
    *out = BLANK;
    for (rgb color; strspn(at, HEX_DIGITS) == 6 && parse_color(at, 6, &color); at += 7) {
        palette_add(out, color, "", 0);
        if (at + 6 == end)
            return true;
        if (at[6] != '-')
            break;
    }
    return fail_misuse(error,
                       "'%.100s' is not fetched, and does not spell out its colors as "
                       "coolors.co/264653-2a9d8f does; download the palette and give its file",
                       address);
}

static bool is_address(const char *text)
{
    return strstr(text, "://") || starts_in_any_case(text, "www.")
           || starts_in_any_case(text, "coolors.co/");
}

bool palette_load(const char *description, palette *out, mondrian_error *error)
{
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        if (strcmp(description, builtins[i].choice.name) == 0)
            return read_builtin(i, out, error);
    bool like_path = description[length_of_item(description, "./")] != '\0';
    if (!like_path && strpbrk(description, "#,"))
        return read_list(description, out, error);

    FILE *file = fopen(description, "rb");
    if (file) {
        bool ok = read_file(file, description, out, error);
        fclose(file);
        return ok;
    }
    if (is_address(description))
        return read_address(description, out, error);
    if (like_path || errno != ENOENT)
        return fail_system(error, "read the palette", description);
    return read_list(description, out, NULL) || fail_unknown(description, error);
}
