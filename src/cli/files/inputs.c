#include "cli/files/inputs.h"

#include "cli/console/messages.h"
#include "cli/files/output.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#define DIGITS "0123456789"

static key identity_of(const struct stat *status)
{
    return (key){{(uint64_t)status->st_dev, (uint64_t)status->st_ino}};
}

static bool protect(input_list *inputs, const struct stat *status)
{
    return !S_ISREG(status->st_mode)
           || key_set_add(&inputs->identities, identity_of(status)) != KEY_NO_MEMORY;
}

bool check_not_input(const input_list *inputs, const char *path, mondrian_error *error)
{
    struct stat status;
    return stat(path, &status) != 0 || !key_set_has(&inputs->identities, identity_of(&status))
           || raise_error(error, MONDRIAN_REFUSED, "name-taken",
                          "%s is an input of this run, and is not overwritten", path);
}

/* The file's name without its folder and extension. A repeat gets its place in the list added. */
static char *choose_name(input_list *inputs, const char *path)
{
    const char *base = strcmp(path, "-") == 0 ? "stdin" : base_name(path);
    const char *dot = strrchr(base, '.');
    int length = (int)(dot && dot != base ? (size_t)(dot - base) : strlen(base));
    char name[NAME_MAX + 32];
    snprintf(name, sizeof name, "%.*s", length < NAME_MAX ? length : NAME_MAX, base);
    size_t stem = strlen(name);
    insertion added;
    for (size_t number = inputs->count + 1;
         (added = key_set_add(&inputs->names, key_of_text(name))) == KEY_PRESENT; number++)
        snprintf(name + stem, sizeof name - stem, "_%zu", number);
    return added == KEY_ADDED ? strdup(name) : NULL;
}

static bool add_file(input_list *inputs, const char *path, const struct stat *status, int failure)
{
    if (inputs->count == inputs->capacity) {
        input *more = realloc(inputs->items, (2 * inputs->count + 4) * sizeof *more);
        if (!more)
            return false;
        inputs->items = more;
        inputs->capacity = 2 * inputs->count + 4;
    }
    input added = {.path = strdup(path),
                   .name = choose_name(inputs, path),
                   .size = S_ISREG(status->st_mode) ? status->st_size : -1,
                   .failure = failure};
    added.shown = strcmp(path, "-") == 0 ? "<stdin>" : added.path;
    inputs->items[inputs->count++] = added;
    return added.path && added.name && protect(inputs, status);
}

/* Runs of digits compare as numbers, so that 9.txt comes before 10.txt. */
static int compare_naturally(const struct dirent **first, const struct dirent **second)
{
    const char *a = (*first)->d_name;
    const char *b = (*second)->d_name;
    while (*a && *b) {
        size_t digits = 1;
        if (strchr(DIGITS, *a) && strchr(DIGITS, *b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            digits = strspn(a, DIGITS);
            if (digits != strspn(b, DIGITS))
                return digits < strspn(b, DIGITS) ? -1 : 1;
        }
        if (strncmp(a, b, digits) != 0)
            return strncmp(a, b, digits);
        a += digits;
        b += digits;
    }
    return *a || *b ? strcmp(a, b) : strcmp((*first)->d_name, (*second)->d_name);
}

/* Boards come with any extension, so this names what is surely none. */
static int may_be_board(const struct dirent *entry)
{
    static const char *const extensions[] = {".png", ".svg", ".pdf", ".html", ".jpg", ".jpeg",
                                             ".gif", ".gpl", ".hex", ".pal",  ".zip", ".gz",
                                             ".py",  ".sh",  ".c",   ".cpp",  ".bak", ".tmp"};
    static const char *const starts[] = {".",        "README",    "LICENSE",
                                         "Makefile", "Thumbs.db", "desktop.ini"};
    const char *name = entry->d_name;
    const char *dot = strrchr(name, '.');
    for (size_t i = 0; dot && i < COUNT_OF(extensions); i++)
        if (strcasecmp(dot, extensions[i]) == 0)
            return false;
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (strncasecmp(name, starts[i], strlen(starts[i])) == 0)
            return false;
    return name[strlen(name) - 1] != '~';
}

/* An earlier run may have left its manifest among the boards. */
static bool is_manifest(const char *path)
{
    const char *dot = strrchr(path, '.');
    FILE *file = dot && strncmp(dot, ".json", strlen(".json")) == 0 ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    char line[4096];
    bool found = fgets(line, sizeof line, file)
                 && strncmp(line, "{\"file\":", strlen("{\"file\":")) == 0
                 && strstr(line, ",\"status\":\"");
    fclose(file);
    return found;
}

static bool add_folder(input_list *inputs, const char *folder, const struct stat *own_status)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, may_be_board, compare_naturally);
    if (count < 0)
        return add_file(inputs, folder, own_status, errno);
    size_t before = inputs->count;
    bool ok = true;
    for (int i = 0; i < count; i++) {
        char path[PATH_MAX + NAME_MAX + 2];
        snprintf(path, sizeof path, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/",
                 entries[i]->d_name);
        struct stat status = {0};
        if (stat(path, &status) != 0 || (S_ISREG(status.st_mode) && !is_manifest(path)))
            ok = ok && add_file(inputs, path, &status, 0);
        free(entries[i]);
    }
    free(entries);
    return ok && (inputs->count > before || add_file(inputs, folder, own_status, NO_BOARD_FILES));
}

static bool add_operand(input_list *inputs, const char *path)
{
    struct stat status = {0};
    bool standard = strcmp(path, "-") == 0;
    /* A file that is not there is reported in its turn, when it is opened. */
    bool found = (standard ? fstat(STDIN_FILENO, &status) : stat(path, &status)) == 0;
    return found && !standard && S_ISDIR(status.st_mode) ? add_folder(inputs, path, &status)
                                                         : add_file(inputs, path, &status, 0);
}

outcome list_inputs(const invocation *call, input_list *out)
{
    *out = (input_list){0};
    if (call->operand_count == 0 && isatty(STDIN_FILENO))
        fputs("Type or paste a board, and end it with Ctrl-D.\n", stderr);
    bool ok = call->operand_count > 0 || add_operand(out, "-");
    for (size_t i = 0; ok && i < call->operand_count; i++)
        ok = add_operand(out, call->operands[i]);
    struct stat status;
    const char *palette = given(call, "palette");
    if (palette && stat(palette, &status) == 0)
        ok = ok && protect(out, &status);
    return ok ? EXIT_DONE : complain_of_memory();
}

void inputs_release(input_list *inputs)
{
    for (size_t i = 0; i < inputs->count; i++) {
        free(inputs->items[i].path);
        free(inputs->items[i].name);
    }
    free(inputs->items);
    key_set_release(&inputs->names);
    key_set_release(&inputs->identities);
}
