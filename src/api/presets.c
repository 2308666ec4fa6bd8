/* Presets: sets of options, built in or in a file. */
#include "api/option_table.h"
#include "base/ascii.h"
#include "base/decode.h"
#include "base/utf8.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

enum {
    LARGEST_FILE = 1 << 16
};

static const struct {
    mondrian_choice choice;
    const char *text;
} builtins[] = {
#include "builtin_presets.inc"
};

mondrian_choice builtin_preset_at(size_t index)
{
    return index < COUNT_OF(builtins) ? builtins[index].choice : (mondrian_choice){0};
}

static bool load(const char *description, buffer *text, mondrian_error *error)
{
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        if (strcmp(description, builtins[i].choice.name) == 0)
            return decode_text(builtins[i].text, strlen(builtins[i].text), text, error);
    FILE *file = fopen(description, "rb");
    if (!file && errno == ENOENT && !strpbrk(description, "./"))
        return fail_misuse(error, "no preset is called '%.100s'; give journal, dark or a file",
                           description);
    if (!file)
        return fail_system(error, "read the preset", description);
    char *bytes = allocate(LARGEST_FILE + 1, 1);
    size_t length = bytes ? fread(bytes, 1, LARGEST_FILE + 1, file) : 0;
    bool ok = !bytes         ? fail_memory(error)
              : ferror(file) ? fail_system(error, "read the preset", description)
              : length > LARGEST_FILE
                  ? fail_misuse(error, "%.200s is larger than the limit of 64 KiB", description)
                  : decode_text(bytes, length, text, error);
    free(bytes);
    fclose(file);
    return ok
           && (utf8_valid_length(buffer_text(text), strlen(buffer_text(text))) == text->length
               || fail_misuse(error, "%.200s is no text in UTF-8", description));
}

static char *trim(char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t", text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

/* A value in quotes ends with them. Otherwise a comment is a # between blanks, unlike a color. */
static char *bare_value(char *value)
{
    char *closing = *value == '"' || *value == '\'' ? strrchr(value + 1, *value) : NULL;
    const char *rest = closing ? closing + 1 + strspn(closing + 1, " \t") : "?";
    if (closing && (*rest == '\0' || *rest == '#')) {
        *closing = '\0';
        return value + 1;
    }
    char *comment = strstr(value, " # ");
    if (comment)
        *comment = '\0';
    return trim(value);
}

/* A file that a preset names is looked for beside the preset first. */
static const char *beside(const char *preset, const char *path, buffer *room)
{
    const char *slash = strrchr(preset, '/');
    if (!slash || *path == '/')
        return path;
    buffer_printf(room, "%.*s/%s", (int)(slash - preset), preset, path);
    return !room->failed && access(room->data, F_OK) == 0 ? room->data : path;
}

static bool read_line(char *line, const char *preset, preset_receiver *receive, void *closure,
                      mondrian_error *error)
{
    char *name = line + strspn(line, " \t-");
    if (*name == '\0' || strchr("#;[", *name))
        return true;
    char *end = name + strcspn(name, "=: \t");
    char *sign = end + strspn(end, " \t");
    bool has_value = *sign != '\0' && strncmp(sign, "# ", 2) != 0;
    const char *value = has_value ? bare_value(trim(sign + (*sign == '=' || *sign == ':'))) : NULL;
    *end = '\0';
    for (char *at = name; *at; at++)
        *at = (char)(*at == '_' ? '-' : to_lower(*at));
    buffer path = {0};
    if (value && (strcmp(name, "palette") == 0 || strcmp(name, "cmyk") == 0))
        value = beside(preset, value, &path);
    bool ok = path.failed ? fail_memory(error) : receive(closure, name, value, error);
    buffer_release(&path);
    return ok;
}

bool read_preset(const char *description, preset_receiver *receive, void *closure,
                 mondrian_error *error)
{
    buffer text = {0};
    bool ok = load(description, &text, error);
    char *line = text.data;
    for (long number = 1; ok && line && *line; number++) {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
        *end = '\0';
        ok = read_line(line, description, receive, closure, error);
        if (!ok && error && error->status != MONDRIAN_NO_MEMORY) {
            set_error(error, error->status, error->code, "%.200s:%ld: %s", description, number,
                      error->message);
            error->line = number;
        }
        line = next;
    }
    buffer_release(&text);
    return ok;
}
