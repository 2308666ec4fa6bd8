#include "cli/stream/manifest.h"

#include "cli/console/messages.h"
#include "cli/files/output.h"
#include "cli/stream/json.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

outcome manifest_open(const invocation *call, const input_list *inputs, const char *pictures,
                      manifest *out)
{
    const char *path = given(call, "manifest");
    *out = (manifest){0};
    if (!path)
        return EXIT_DONE;
    if (is_same_place(path, pictures))
        return complain(EXIT_MISUSE, "the manifest and the picture cannot both go to %s", pictures);
    mondrian_error error;
    if (!check_not_input(inputs, path, &error))
        return complain(EXIT_MISUSE, "%s", error.message);
    if (!make_folders(path, &error))
        return complain_of(&error);
    out->path = path;
    return EXIT_DONE;
}

static const char *status_of(const board_task *task)
{
    if (is_wanted(task))
        return task->skipped ? "skipped" : "written";
    return outcome_of(&task->error) == EXIT_FAILED ? "failed"
           : task->repeats                         ? "duplicate"
                                                   : "refused";
}

static const char *error_of(const board_task *task)
{
    if (task->error.status != MONDRIAN_OK)
        return task->error.message;
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = mondrian_report_diagnostic(task->report, i)); i++)
        if (strcmp(each->severity, "error") == 0)
            return each->message;
    return NULL;
}

static void print_line(const board_task *task, FILE *stream)
{
    begin_json_task(task, stream);
    print_json_member("source", task->input->path, stream);
    print_json_member("status", status_of(task), stream);
    print_json_member("output", is_wanted(task) ? task->output : NULL, stream);
    if (is_wanted(task))
        fprintf(stream, ",\"rows\":%d,\"columns\":%d,\"score\":%" PRId64 ",\"colors\":%d",
                mondrian_tiling_rows(task->tiling), mondrian_tiling_columns(task->tiling),
                mondrian_tiling_score(task->tiling), mondrian_picture_color_count(task->picture));
    if (error_of(task)) {
        print_json_member("error", error_of(task), stream);
        print_json_diagnostics(task, stream);
    }
    fputs("}\n", stream);
}

void manifest_add(manifest *record, const board_task *task)
{
    if (!record->path)
        return;
    char *line = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&line, &length);
    if (stream)
        print_line(task, stream);
    if (stream && fclose(stream) == 0 && line)
        deferred_file_write(&record->lines, line, length);
    else
        record->lines.failure = ENOMEM;
    free(line);
}

outcome manifest_close(manifest *record, bool keep)
{
    mondrian_error error;
    bool ok = !keep || !record->path || deferred_file_save(&record->lines, record->path, &error);
    deferred_file_release(&record->lines);
    record->path = NULL;
    return ok ? EXIT_DONE : complain_of(&error);
}
