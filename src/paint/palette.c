/* Finding the text of a palette: compiled in, on the command line, or in a file. */
#include "paint/palette.h"

#include "base/buffer.h"
#include "base/memory.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum {
    LARGEST_FILE = 1 << 20
};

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

bool palette_load(const char *description, palette *out, mondrian_error *error)
{
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        if (strcmp(description, builtins[i].choice.name) == 0)
            return palette_parse(builtins[i].text, strlen(builtins[i].text), description, out,
                                 error);
    bool like_path = strpbrk(description, "./") != NULL;
    if (!like_path && strpbrk(description, "#,"))
        return palette_parse(description, strlen(description), "the list of colors", out, error);

    FILE *file = fopen(description, "rb");
    if (!file)
        return errno == ENOENT && !like_path ? fail_unknown(description, error)
                                             : fail_system(error, "read the palette", description);
    bool ok = read_file(file, description, out, error);
    fclose(file);
    return ok;
}
