#include "paint/palette.h"

#include "base/ascii.h"
#include "base/decode.h"
#include "base/memory.h"
#include "base/random.h"
#include "paint/color_text.h"

#include <errno.h>
#include <stdio.h>

#define LIST_SEPARATORS " \t\r\n,;-[]\"'"

enum {
    LARGEST_FILE = 1 << 20,
    LARGEST_BUILTIN = 8192,
    ASE_HEADER = 12,
    ASE_BLOCK_HEADER = 6,
    ASE_COLOR_BLOCK = 1
};

static const struct {
    mondrian_choice choice;
    const char *text;
} builtins[] = {
#include "builtin_palettes.inc"
};

static bool is_role(const char *name, size_t length, const char *role)
{
    return length == strlen(role) && starts_in_any_case(name, role);
}

void palette_add(palette *palette, rgb color, const char *name, size_t name_length)
{
    if (is_role(name, name_length, "ink")) {
        palette->ink = color;
    } else if (is_role(name, name_length, "empty")) {
        palette->empty = color;
    } else if (is_role(name, name_length, "paper")) {
        palette->paper = color;
        palette->names_paper = true;
    } else if (palette->pigment_count < MAX_PIGMENTS) {
        palette->names[palette->pigment_count] = (uint32_t)hash_bytes(0, name, name_length);
        palette->claimed[palette->pigment_count] = name_length == 1 || name_length == 2;
        palette->pigments[palette->pigment_count++] = color;
    }
}

int palette_find(const palette *palette, const char *name, size_t name_length)
{
    uint32_t hash = (uint32_t)hash_bytes(0, name, name_length);
    for (int i = 0; name_length > 0 && i < palette->pigment_count; i++)
        if (palette->names[i] == hash)
            return i;
    return -1;
}

int palette_index_of(const palette *palette, rgb color)
{
    for (int i = 0; i < palette->pigment_count; i++)
        if (palette->pigments[i] == color)
            return i;
    return -1;
}

mondrian_choice builtin_palette_at(size_t index)
{
    return index < COUNT_OF(builtins) ? builtins[index].choice : (mondrian_choice){0};
}

static uint32_t big_endian(const char *bytes, size_t size)
{
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++)
        number = number << 8 | (uint8_t)bytes[i];
    return number;
}

/* Four letters for the model, and a float for each channel. */
static bool read_swatch_color(const char *model, size_t size, rgb *out)
{
    double values[4] = {0};
    for (size_t i = 0; i < COUNT_OF(values) && 8 + 4 * i <= size; i++) {
        float value;
        memcpy(&value, &(uint32_t){big_endian(model + 4 + 4 * i, 4)}, sizeof value);
        values[i] = value;
    }
    if (size >= 8 && memcmp(model, "Gray", 4) == 0)
        *out = rgb_from_shares((double[]){values[0], values[0], values[0]});
    else if (size >= 16 && memcmp(model, "RGB ", 4) == 0)
        *out = rgb_from_shares(values);
    else if (size >= 16 && memcmp(model, "LAB ", 4) == 0)
        *out = rgb_from_lab((double[]){100 * values[0], values[1], values[2]});
    else if (size >= 20 && memcmp(model, "CMYK", 4) == 0)
        *out = rgb_from_cmyk(values);
    else
        return false;
    return true;
}

/* Adobe Swatch Exchange: a header that ends in a count, and so many blocks with a type and a
 * length. A color's block starts with its name in UTF-16, which is decoded into `title`. */
static bool read_swatches(const char *bytes, size_t length, const char *name, buffer *title,
                          palette *out, mondrian_error *error)
{
    uint32_t left = length >= ASE_HEADER ? big_endian(bytes + ASE_HEADER - 4, 4) : 1;
    for (size_t at = ASE_HEADER; left > 0 && at + ASE_BLOCK_HEADER <= length; left--) {
        bool is_color = big_endian(bytes + at, 2) == ASE_COLOR_BLOCK;
        size_t size = big_endian(bytes + at + 2, 4);
        const char *block = bytes + (at += ASE_BLOCK_HEADER);
        if (size > length - at)
            break;
        at += size;
        if (!is_color)
            continue;
        size_t model_at = 2 + (size < 2 ? 0 : 2 * (size_t)big_endian(block, 2));
        rgb color;
        if (model_at > size || !read_swatch_color(block + model_at, size - model_at, &color))
            break;
        decoder utf16 = {.encoding = "UTF-16BE"};
        buffer_truncate(title, 0);
        bool decoded = decode(&utf16, block + 2, model_at - 2, title, error);
        decoder_release(&utf16);
        if (!decoded)
            return false;
        palette_add(out, color, buffer_text(title), strlen(buffer_text(title)));
    }
    return left == 0
           || fail_misuse(error, "%.200s is an Adobe swatch file, but cut off or damaged", name);
}

bool palette_parse(const char *bytes, size_t length, const char *name, palette *out,
                   mondrian_error *error)
{
    buffer text = {0};
    *out = BLANK_PALETTE;
    bool swatches = length >= 4 && memcmp(bytes, "ASEF", 4) == 0;
    bool ok = swatches ? read_swatches(bytes, length, name, &text, out, error)
                       : decode_text(bytes, length, &text, error);
    if (ok && !swatches) {
        char *scratch = allocate(text.length + 1, 1);
        ok = strlen(buffer_text(&text)) < text.length
                 ? fail_misuse(error, "%.200s is a binary file; " PALETTE_FILE_ADVICE, name)
             : scratch ? read_palette_text(buffer_text(&text), scratch, name, out, error)
                       : fail_memory(error);
        free(scratch);
    }
    buffer_release(&text);
    return ok
           && (out->pigment_count > 0
               || fail_misuse(error, "%.200s has no colors; " PALETTE_FILE_ADVICE, name));
}

/* Closes the file. */
static bool read_file(FILE *file, const char *path, palette *out, mondrian_error *error)
{
    size_t length;
    char *text = read_small_file(file, "read the palette", path, LARGEST_FILE, &length, error);
    bool ok = text && palette_parse(text, length, path, out, error);
    free(text);
    return ok;
}

static bool fail_unknown(const char *name, mondrian_error *error)
{
    char names[200] = "";
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        snprintf(strchr(names, '\0'), sizeof names - strlen(names), "%s%s", i > 0 ? ", " : "",
                 builtins[i].choice.name);
    return fail_misuse(error,
                       "no palette is called '%.100s'; give a file, a list such as "
                       "'#fff,#d22,#249,#fc2', or one of %s",
                       name, names);
}

static bool read_list(const char *list, palette *out, mondrian_error *error)
{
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

/* A built-in palette takes no memory, so that the default one is always there. */
bool palette_load(const char *description, palette *out, mondrian_error *error)
{
    char scratch[LARGEST_BUILTIN];
    *out = BLANK_PALETTE;
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        if (strcmp(description, builtins[i].choice.name) == 0
            && strlen(builtins[i].text) < sizeof scratch)
            return read_palette_text(builtins[i].text, scratch, description, out, error);
    bool like_path = description[length_of_item(description, "./")] != '\0';
    if (!like_path && strpbrk(description, "#,"))
        return read_list(description, out, error);

    FILE *file = fopen(description, "rb");
    if (file)
        return read_file(file, description, out, error);
    if (strstr(description, "://") || starts_in_any_case(description, "www.")
        || starts_in_any_case(description, "coolors.co/"))
        return read_address(description, out, error);
    if (like_path || errno != ENOENT)
        return fail_system(error, "read the palette", description);
    return read_list(description, out, NULL) || fail_unknown(description, error);
}
