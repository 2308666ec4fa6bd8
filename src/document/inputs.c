#include "document/inputs.h"

#include "base/ascii.h"
#include "document/file.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#define DIGITS "0123456789"

enum {
    LONGEST_START = 1 << 14 /* of a manifest's line, up to its status */
};

static hash identity_of(const struct stat *status)
{
    return (hash){{(uint64_t)status->st_ino, (uint64_t)status->st_dev}};
}

void protect_file(input_list *inputs, const char *path)
{
    struct stat status;
    if (path && stat(path, &status) == 0 && S_ISREG(status.st_mode))
        hash_map_add(&inputs->identities, identity_of(&status));
}

bool check_not_input(const input_list *inputs, const char *path, mondrian_error *error)
{
    struct stat status;
    return stat(path, &status) != 0 || !hash_map_has(&inputs->identities, identity_of(&status))
           || fail_as(error, MONDRIAN_REFUSED, "name-taken",
                      "%.300s is an input of this run, and is not overwritten", path);
}

static bool is_own_output(const struct stat *file)
{
    struct stat output;
    for (int stream = STDOUT_FILENO; S_ISREG(file->st_mode) && stream <= STDERR_FILENO; stream++)
        if (fstat(stream, &output) == 0 && output.st_dev == file->st_dev
            && output.st_ino == file->st_ino)
            return true;
    return false;
}

static bool add_file(input_list *inputs, const char *path, const struct stat *status, input added)
{
    added.size = S_ISREG(status->st_mode) ? status->st_size : -1;
    added.is_output = is_own_output(status);
    if (!ARRAY_PUSH(&inputs->list, added))
        return false;
    if (S_ISREG(status->st_mode)) {
        hash_map_add(&inputs->identities, identity_of(status));
        inputs->total_bytes += added.size;
    }
    inputs->has_stream |= added.size < 0 && status->st_mode != 0 && !S_ISDIR(status->st_mode);
    return (inputs->list.items[inputs->list.count - 1].path = copy_string(path)) != NULL;
}

bool add_name(name_list *list, const char *name)
{
    if (list->count <= MOST_NAMED)
        buffer_printf(&list->names, "%s%s", list->count > 0 ? ", " : "",
                      list->count < MOST_NAMED ? name : "...");
    list->count++;
    return !list->names.failed;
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

static bool ends_with(const char *name, size_t length, const char *end)
{
    return length > strlen(end) && starts_in_any_case(name + length - strlen(end), end);
}

static size_t unpacked_length(const char *name)
{
    return strlen(name) - (ends_with(name, strlen(name), ".gz") ? strlen(".gz") : 0);
}

/* The length of a file's name without its extension, and without a .gz after that. */
static size_t stem_length(const char *name)
{
    size_t dot = unpacked_length(name);
    while (dot > 0 && name[--dot] != '.') {
    }
    return dot > 0 ? dot : unpacked_length(name);
}

bool is_record(const char *path, bool of_pictures)
{
    char *head = peek_at_file(path, LONGEST_START, false);
    const char *status = head ? strstr(head, ",\"status\":\"") : NULL;
    bool is_manifest = status && strstr(head, "{\"file\":") == head
                       && status < head + strcspn(head, "\n") && strstr(head, ",\"source\":");
    bool is_table = head && strstr(head, "file,index,line,title,rules,") == head;
    free(head);
    return is_manifest || (is_table && !of_pictures);
}

/* Boards come with any extension, so this is false for what is surely none. */
static bool may_hold_boards(const char *path)
{
    static const char *const ends[] = {".png", ".svg",  ".svgz", ".pdf", ".html", ".tex",
                                       ".jpg", ".jpeg", ".gif",  ".gpl", ".hex",  ".pal",
                                       ".icc", ".zip",  ".tar",  ".tgz", ".py",   ".sh",
                                       ".c",   ".cpp",  ".bak",  ".tmp", "~"};
    static const char *const starts[] = {".",        "README",    "LICENSE",
                                         "Makefile", "Thumbs.db", "desktop.ini"};
    const char *name = base_name(path);
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (ends_with(name, unpacked_length(name), ends[i]))
            return false;
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (starts_in_any_case(name, starts[i]))
            return false;
    /* An earlier run may have left its manifest or its table among the boards. */
    return !(strstr(name, ".json") || strstr(name, ".csv")) || !is_record(path, false);
}

static bool add_folder(input_list *inputs, const char *folder, const struct stat *own_status);

static bool add_entry(input_list *inputs, const char *path)
{
    struct stat status = {0};
    bool found = stat(path, &status) == 0;
    if (found && S_ISDIR(status.st_mode))
        return inputs->recursive && base_name(path)[0] != '.'
                       && !hash_map_has(&inputs->visited, identity_of(&status))
                   ? add_folder(inputs, path, &status)
                   : add_name(&inputs->folders, path);
    return (!found || S_ISREG(status.st_mode)) && may_hold_boards(path) && !is_own_output(&status)
               ? add_file(inputs, path, &status, (input){.is_in_folder = true})
               : add_name(&inputs->files, path);
}

static bool add_folder(input_list *inputs, const char *folder, const struct stat *own_status)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, compare_naturally);
    if (count < 0)
        return add_file(inputs, folder, own_status, (input){.cause = errno});
    hash_map_add(&inputs->visited, identity_of(own_status));
    bool ok = !inputs->visited.failed;
    buffer path = {0};
    for (int i = 0; i < count; i++) {
        buffer_truncate(&path, 0);
        buffer_printf(&path, "%s%s%s", folder, *base_name(folder) ? "/" : "", entries[i]->d_name);
        bool is_content =
            strcmp(entries[i]->d_name, ".") != 0 && strcmp(entries[i]->d_name, "..") != 0;
        ok = ok && !path.failed && (!is_content || add_entry(inputs, path.data));
        free(entries[i]);
    }
    free(entries);
    buffer_release(&path);
    return ok;
}

/* {folder} starts where the paths of the named folders part. */
static bool note_named_folder(input_list *inputs, const char *path)
{
    buffer *shared = &inputs->shared_path;
    size_t before = shared->length;
    bool is_first = !shared->data;
    buffer_printf(shared, "%s%s", path, *base_name(path) ? "/" : "");
    size_t length = is_first ? shared->length : 0;
    for (size_t i = 0; i < before && shared->data[i] == shared->data[before + i]; i++)
        length = shared->data[i] == '/' ? i + 1 : length;
    buffer_truncate(shared, length);
    return !shared->failed;
}

static bool add_path(input_list *inputs, const char *path)
{
    struct stat status = {0};
    bool standard = strcmp(path, "-") == 0;
    /* A file that is not there is reported in its turn. */
    bool found = (standard ? fstat(STDIN_FILENO, &status) : stat(path, &status)) == 0;
    if (!found || standard || !S_ISDIR(status.st_mode))
        return add_file(inputs, path, &status, (input){.cause = found ? 0 : errno});
    size_t before = inputs->list.count;
    bool ok = note_named_folder(inputs, path) && add_folder(inputs, path, &status)
              && (inputs->list.count > before
                  || add_file(inputs, path, &status, (input){.is_empty_folder = true}));
    hash_map_release(&inputs->visited);
    return ok;
}

static bool add_given(input_list *inputs, const mondrian_source *source, const rule_set *rules)
{
    if (!ARRAY_PUSH(&inputs->list, (input){.size = -1, .read = source->read, .rules = rules}))
        return false;
    input *added = &inputs->list.items[inputs->list.count - 1];
    added->name = copy_string(source->name ? source->name : "board");
    added->folder = copy_string(source->folder ? source->folder : "");
    added->closure = source->closure;
    added->index = source->index > 0 ? source->index : (long)inputs->list.count;
    inputs->has_callback |= source->read != NULL;
    if (source->tiling)
        added->tiling = mondrian_tiling_ref(source->tiling);
    if (source->tiling && source->colors) {
        size_t count = source->tiling->tiles.count;
        if (!(added->colors = allocate(count, sizeof *added->colors)))
            return false;
        memcpy(added->colors, source->colors, count * sizeof *added->colors);
    }
    return added->name && added->folder;
}

bool add_source(input_list *inputs, const mondrian_source *source, mondrian_error *error)
{
    const rule_set *rules = source->rules ? rule_set_named(source->rules) : NULL;
    if ((source->path != NULL) + (source->read != NULL) + (source->tiling != NULL) != 1)
        return fail_misuse(error, "a source is one of a path, a text and a board");
    if (source->rules && !rules)
        return fail_misuse(error, "there is no rule set '%.60s'", source->rules);
    return (source->path ? add_path(inputs, source->path) : add_given(inputs, source, rules))
           || fail_memory(error);
}

/* A repeat gets its place in the list added. */
static char *choose_name(const input *file, size_t place, const char *scope, hash_map *taken)
{
    const char *base = strcmp(file->path, "-") == 0 ? "stdin" : base_name(file->path);
    char name[NAME_MAX + 32];
    int stem =
        snprintf(name, NAME_MAX + 1, "%.*s", min_int((int)stem_length(base), NAME_MAX), base);
    for (;; place++) {
        hash key = hash_of_text(scope);
        hash_text(&key, name);
        if (hash_map_add(taken, key))
            return copy_string(name);
        snprintf(name + stem, sizeof name - (size_t)stem, "_%zu", place);
    }
}

bool name_inputs(input_list *inputs, bool by_folder, mondrian_error *error)
{
    hash_map taken = {0};
    bool ok = !inputs->identities.failed;
    for (size_t i = 0; ok && i < inputs->list.count; i++) {
        input *file = &inputs->list.items[i];
        if (!file->path)
            continue;
        const char *end = base_name(file->path);
        const char *below = file->is_in_folder ? file->path + inputs->shared_path.length : end;
        while (strncmp(below, "./", 2) == 0 && below < end)
            below += 2;
        file->folder = copy_text(below, below < end ? (size_t)(end - below) - 1 : 0);
        file->name = choose_name(file, i + 1, by_folder ? file->folder : "", &taken);
        ok = file->folder && file->name && !taken.failed;
    }
    hash_map_release(&taken);
    return ok || fail_memory(error);
}

void note_passed_over(const input_list *inputs, diagnostics *notes)
{
    static const fault note = {.code = "passed-over", .is_note = true};
    size_t files = inputs->files.count;
    size_t folders = inputs->folders.count;
    if (files > 0)
        diagnose(notes, &note, "passed over %zu file%s of other kinds: %s", files,
                 files == 1 ? "" : "s", inputs->files.names.data);
    if (folders > 0)
        diagnose(notes, &note, "passed over %zu subfolder%s: %s; %s", folders,
                 folders == 1 ? "" : "s", inputs->folders.names.data,
                 inputs->recursive ? "they are hidden, or were read already"
                                   : "-r reads subfolders too");
}

void inputs_release(input_list *inputs)
{
    for (size_t i = 0; i < inputs->list.count; i++) {
        input *each = &inputs->list.items[i];
        free(each->path);
        free(each->name);
        free(each->folder);
        free(each->colors);
        mondrian_tiling_free(each->tiling);
    }
    free(inputs->list.items);
    buffer_release(&inputs->shared_path);
    buffer_release(&inputs->files.names);
    buffer_release(&inputs->folders.names);
    hash_map_release(&inputs->identities);
}
