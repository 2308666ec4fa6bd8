/* Telling what kind of palette a file is, by its contents. */
#include "base/ascii.h"
#include "base/decode.h"
#include "base/memory.h"
#include "paint/palette_forms.h"

/* Binary kinds that are not read. Those without a signature are known by their extension. */
static const struct {
    const char *signature;
    const char *extension;
    const char *kind;
} binary_kinds[] = {
    {"", ".aco", "a Photoshop swatch file (ACO)"},
    {"", ".act", "a Photoshop color table (ACT)"},
    {"8BCB", "", "an Adobe color book (ACB)"},
    {"RIFF", ".pal", "a Microsoft RIFF palette"},
    {"PK", ".swatches", "a Procreate palette"},
    {"PK", ".kpl", "a Krita palette"},
    {"PK\3\4", "", "a ZIP archive"},
    {"\x1F\x8B", "", "a gzip archive"},
    {"", ".clr", "an Apple color list"},
    {"\x89PNG", "", "a PNG picture"},
    {"\xFF\xD8\xFF", "", "a JPEG picture"},
    {"GIF8", "", "a GIF picture"},
    {"%PDF", "", "a PDF document"},
};

static bool has_extension(const char *name, const char *extension)
{
    size_t length = strlen(name);
    return length >= strlen(extension)
           && equals_in_any_case(name + length - strlen(extension), extension);
}

static bool has_signature(const char *bytes, size_t length, const char *signature)
{
    return length >= strlen(signature) && memcmp(bytes, signature, strlen(signature)) == 0;
}

static const char *binary_kind(const char *bytes, size_t length, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(binary_kinds); i++)
        if (has_signature(bytes, length, binary_kinds[i].signature)
            && has_extension(name, binary_kinds[i].extension))
            return binary_kinds[i].kind;
    return "a binary file";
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
    while (starts_in_any_case(start, "//")) {
        start += strcspn(start, "\n");
        start += strspn(start, " \t\n");
    }
    if (*start == '<')
        return fail_foreign(name, strstr(start, "<svg") ? "an SVG picture" : "XML or HTML", error);
    if (*start == '{' || *start == '[')
        return read_palette_json(text, name, out, error);
    bool opens_rule = start[strcspn(start, "{\n")] == '{' && *start != ';' && *start != '#';
    if (opens_rule || strspn(start, "/$@:-.") > 0)
        return read_palette_css(text, name, out, error);
    return read_palette_lines(text, name, out, error);
}

bool read_palette_file(const char *bytes, size_t length, const char *name, palette *out,
                       mondrian_error *error)
{
    if (has_signature(bytes, length, "ASEF"))
        return read_palette_ase(bytes, length, name, out, error);
    buffer text = {0};
    bool ok = decode_text(bytes, length, &text, error);
    if (ok && (strlen(buffer_text(&text)) < text.length || has_signature(bytes, length, "%PDF")))
        ok = fail_foreign(name, binary_kind(bytes, length, name), error);
    ok = ok && (text.length == 0 || read_text(text.data, name, out, error));
    buffer_release(&text);
    return ok;
}
