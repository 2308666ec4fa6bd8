#include "cli/stream/destination.h"

#include "cli/console/messages.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_folder(const char *path)
{
    struct stat status;
    return path[strlen(path) - 1] == '/' || (stat(path, &status) == 0 && S_ISDIR(status.st_mode));
}

static bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
}

/* A stream needs no extension, and gets SVG as a pipe does. */
static bool is_stream(const char *path)
{
    struct stat status;
    return is_standard_output(path) || (stat(path, &status) == 0 && !S_ISREG(status.st_mode));
}

/* Says why when there is none. */
static const mondrian_format *choose_format(const invocation *call, const char *path, bool folder)
{
    const char *asked = given(call, "format");
    const char *implied = folder ? NULL : mondrian_format_of_path(path);
    if (asked && implied && strcasecmp(asked, implied) != 0) {
        complain(EXIT_MISUSE, "--format %s contradicts the extension of %s", asked, path);
        return NULL;
    }
    const char *fallback = folder ? "png" : is_stream(path) ? "svg" : "";
    const char *chosen = asked ? asked : implied ? implied : fallback;
    const mondrian_format *format;
    for (size_t i = 0; (format = mondrian_format_at(i)); i++)
        if (strcasecmp(format->name, chosen) == 0)
            return format;
    mondrian_error error;
    if (asked && !mondrian_options_check(NULL, asked, &error))
        complain_of(&error);
    else
        complain(EXIT_MISUSE,
                 "cannot tell the format of %s; end it in an extension such as .png, .svg or .pdf, "
                 "give --format, or end it in / to make it a folder",
                 path);
    return NULL;
}

static char *pattern_for_folder(const char *folder, const char *extension)
{
    size_t room = strlen(folder) + strlen(extension) + sizeof "/{name}-{index}.";
    char *pattern = malloc(room);
    if (pattern)
        snprintf(pattern, room, "%s%s{name}-{index}.%s", folder,
                 folder[strlen(folder) - 1] == '/' ? "" : "/", extension);
    return pattern;
}

/* Whether names differ by their index alone: it is the last field, nothing before it can end in a
 * digit, and no other field but {name} and {folder} varies. */
static bool is_numbered(const char *pattern)
{
    const char *last = strrchr(pattern, '{');
    if (!last || strncmp(last, "{index", strlen("{index")) != 0
        || (last > pattern && strchr("0123456789{}", last[-1])))
        return false;
    for (const char *field = strchr(pattern, '{'); field < last; field = strchr(field + 1, '{'))
        if (strncmp(field, "{name}", strlen("{name}")) != 0
            && strncmp(field, "{folder}", strlen("{folder}")) != 0)
            return false;
    return true;
}

/* Tries the pattern on each input. If it numbers the boards and keeps the inputs apart, no name
 * need be remembered, and a run of any length takes the same memory. */
static outcome try_pattern(const input_list *inputs, bool has_pages, destination *out)
{
    mondrian_error error = {.status = MONDRIAN_OK};
    mondrian_tiling *sample = mondrian_tiling_parse("A\n", &error);
    bool ok = sample != NULL;
    out->names_may_meet = !is_numbered(out->path);
    for (size_t i = 0; ok && i < inputs->count; i++) {
        mondrian_facts facts = {sample, inputs->items[i].name, 1, inputs->items[i].folder,
                                .page = has_pages};
        char *name = mondrian_facts_file_name(&facts, out->path, &error);
        ok = name != NULL;
        out->names_may_meet |= ok && key_set_add(&out->taken, key_of_text(name)) != KEY_ADDED;
        free(name);
    }
    key_set_release(&out->taken);
    mondrian_tiling_free(sample);
    const char *slash = strrchr(out->path, '/');
    out->folders_vary = (slash && strchr(out->path, '{') < slash) || strstr(out->path, "{folder");
    return ok ? EXIT_DONE : complain_of(&error);
}

static outcome find_destination(const invocation *call, const input_list *inputs, destination *out)
{
    *out = (destination){.kind = TO_ONE_FILE};
    const char *path = given(call, "output") ? given(call, "output") : "-";
    if (path[0] == '\0')
        return complain(EXIT_MISUSE, "-o needs a path");
    bool folder = strcmp(path, "-") != 0 && is_folder(path);
    out->format = choose_format(call, path, folder);
    if (!out->format)
        return EXIT_MISUSE;
    mondrian_error error;
    if (!mondrian_options_check(call->options, out->format->name, &error))
        return complain_of(&error);
    out->path = folder ? pattern_for_folder(path, out->format->extension) : strdup(path);
    if (!out->path)
        return complain_of_memory();
    if (strchr(out->path, '{')) {
        out->kind = TO_MANY_FILES;
        return try_pattern(inputs, call->command->uses & MONDRIAN_FOR_SHEETS, out);
    }
    if (strcmp(path, "-") != 0 && !check_not_input(inputs, path, &error))
        return complain(EXIT_MISUSE, "%s", error.message);
    bool to_terminal = is_standard_output(path) && isatty(STDOUT_FILENO);
    if (to_terminal && out->format->binary)
        return complain(EXIT_MISUSE,
                        "a terminal cannot show %s; give -o FILE, or redirect the output",
                        out->format->name);
    if (to_terminal && !given(call, "format") && !given(call, "output"))
        out->kind = TO_TERMINAL;
    return EXIT_DONE;
}

bool name_output(const destination *where, board_task *task)
{
    mondrian_facts facts = facts_of(task);
    if (!task->output)
        task->output = mondrian_facts_file_name(&facts, where->path, &task->error);
    return task->output != NULL;
}

void claim_output(destination *where, board_task *task)
{
    if (!name_output(where, task))
        return;
    insertion added = key_set_add(&where->taken, key_of_text(task->output));
    if (added == KEY_NO_MEMORY)
        raise_no_memory(&task->error);
    else if (added == KEY_PRESENT)
        raise_error(&task->error, MONDRIAN_REFUSED, "name-taken",
                    "an earlier board has the name %s; put {name} and {index} into -o",
                    task->output);
}

outcome run_to_destination(const invocation *call, drawing_run *draw)
{
    input_list inputs;
    destination where = {0};
    outcome result = list_inputs(call, &inputs);
    if (result == EXIT_DONE)
        result = find_destination(call, &inputs, &where);
    if (result == EXIT_DONE)
        result = draw(call, &inputs, &where);
    free(where.path);
    key_set_release(&where.taken);
    inputs_release(&inputs);
    return result;
}
