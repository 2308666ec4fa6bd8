#include "cli/files/inputs.h"

#include "cli/console/messages.h"
#include "cli/files/folders.h"
#include "cli/files/output.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
static char *choose_name(input_list *inputs, const char *path, const char *folder)
{
    const char *base = strcmp(path, "-") == 0 ? "stdin" : base_name(path);
    size_t length = stem_length(base);
    char name[PATH_MAX + NAME_MAX + 32];
    int start =
        snprintf(name, PATH_MAX, "%.*s/", PATH_MAX - 2, inputs->names_by_folder ? folder : "");
    int stem = start
               + snprintf(name + start, NAME_MAX + 1, "%.*s",
                          (int)(length < NAME_MAX ? length : NAME_MAX), base);
    insertion added;
    for (size_t number = inputs->count + 1;
         (added = key_set_add(&inputs->names, key_of_text(name))) == KEY_PRESENT; number++)
        snprintf(name + stem, sizeof name - (size_t)stem, "_%zu", number);
    return added == KEY_ADDED ? strdup(name + start) : NULL;
}

static bool add_file(input_list *inputs, const char *path, const char *folder,
                     const struct stat *status, int failure)
{
    if (inputs->count == inputs->capacity) {
        input *more = realloc(inputs->items, (2 * inputs->count + 4) * sizeof *more);
        if (!more)
            return false;
        inputs->items = more;
        inputs->capacity = 2 * inputs->count + 4;
    }
    bool standard = strcmp(path, "-") == 0;
    input added = {.path = strdup(path),
                   .name = choose_name(inputs, path, folder),
                   .folder = strdup(folder),
                   .size = S_ISREG(status->st_mode) ? status->st_size : 0,
                   .is_typed = standard && isatty(STDIN_FILENO),
                   .failure = failure};
    added.shown = standard ? "<stdin>" : added.path;
    inputs->items[inputs->count++] = added;
    inputs->total_bytes += added.size;
    inputs->is_typed |= added.is_typed;
    inputs->has_stream |=
        status->st_mode != 0 && !S_ISREG(status->st_mode) && !S_ISDIR(status->st_mode);
    return added.path && added.name && added.folder && protect(inputs, status);
}

/* A walk through the folders below one operand. */
typedef struct folder_walk {
    input_list *inputs;
    size_t top_length; /* of the operand, with a slash */
    key_set visited;   /* a link may lead back */
} folder_walk;

static bool add_folder(folder_walk *walk, const char *folder, const struct stat *own_status);

static bool add_entry(folder_walk *walk, const char *path, const char *below)
{
    input_list *inputs = walk->inputs;
    struct stat status = {0};
    bool found = stat(path, &status) == 0;
    if (!found || !S_ISDIR(status.st_mode)) {
        if ((!found || S_ISREG(status.st_mode)) && may_hold_boards(path))
            return add_file(inputs, path, below, &status, 0);
        inputs->files_passed_over++;
        return true;
    }
    if (inputs->recursive && base_name(path)[0] != '.'
        && !key_set_has(&walk->visited, identity_of(&status)))
        return add_folder(walk, path, &status);
    inputs->folders_passed_over++;
    return true;
}

static bool add_folder(folder_walk *walk, const char *folder, const struct stat *own_status)
{
    size_t length = strlen(folder);
    const char *below = length > walk->top_length ? folder + walk->top_length : "";
    struct dirent **entries = NULL;
    int count = list_folder(folder, &entries);
    if (count < 0)
        return add_file(walk->inputs, folder, below, own_status, errno);
    size_t room = length + NAME_MAX + 2;
    char *path = malloc(room);
    bool ok = path && key_set_add(&walk->visited, identity_of(own_status)) != KEY_NO_MEMORY;
    for (int i = 0; i < count; i++) {
        if (ok) {
            snprintf(path, room, "%s%s%s", folder, folder[length - 1] == '/' ? "" : "/",
                     entries[i]->d_name);
            ok = add_entry(walk, path, below);
        }
        free(entries[i]);
    }
    free(entries);
    free(path);
    return ok;
}

static bool add_operand(input_list *inputs, const char *path)
{
    struct stat status = {0};
    bool standard = strcmp(path, "-") == 0;
    /* A file that is not there is reported in its turn, when it is opened. */
    bool found = (standard ? fstat(STDIN_FILENO, &status) : stat(path, &status)) == 0;
    if (!found || standard || !S_ISDIR(status.st_mode))
        return add_file(inputs, path, "", &status, 0);
    size_t before = inputs->count;
    folder_walk walk = {inputs, .top_length = strlen(path) + (path[strlen(path) - 1] != '/')};
    bool ok = add_folder(&walk, path, &status)
              && (inputs->count > before || add_file(inputs, path, "", &status, NO_BOARD_FILES));
    key_set_release(&walk.visited);
    return ok;
}

outcome list_inputs(const invocation *call, input_list *out)
{
    static const char *const file_options[] = {"palette", "preset", "cmyk"};
    const char *pattern = given(call, "output");
    *out = (input_list){.recursive = given(call, "recursive"),
                        .names_by_folder = call->command->uses & MONDRIAN_FOR_SHEETS
                                           || (pattern && strstr(pattern, "{folder}"))};
    if (call->operand_count == 0 && isatty(STDIN_FILENO))
        fputs("Type or paste a board or moves, and end with Ctrl-D.\n", stderr);
    bool ok = call->operand_count > 0 || add_operand(out, "-");
    for (size_t i = 0; ok && i < call->operand_count; i++)
        ok = add_operand(out, call->operands[i]);
    for (size_t i = 0; ok && i < COUNT_OF(file_options); i++) {
        struct stat status;
        const char *path = given(call, file_options[i]);
        ok = !path || stat(path, &status) != 0 || protect(out, &status);
    }
    return ok ? EXIT_DONE : complain_of_memory();
}

void report_passed_over(const input_list *inputs)
{
    size_t files = inputs->files_passed_over;
    size_t folders = inputs->folders_passed_over;
    if (files + folders == 0)
        return;
    fputs("note: passed over ", stderr);
    if (files > 0)
        fprintf(stderr, "%zu file%s of other kinds%s", files, plural(files),
                folders > 0 ? " and " : "");
    if (folders > 0)
        fprintf(stderr, "%zu subfolder%s%s", folders, plural(folders),
                inputs->recursive ? ", hidden or read already" : "; -r reads subfolders too");
    fputc('\n', stderr);
}

void inputs_release(input_list *inputs)
{
    for (size_t i = 0; i < inputs->count; i++) {
        free(inputs->items[i].path);
        free(inputs->items[i].name);
        free(inputs->items[i].folder);
    }
    free(inputs->items);
    key_set_release(&inputs->names);
    key_set_release(&inputs->identities);
}
