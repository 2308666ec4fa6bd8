#include "manifest.h"

#include "json.h"
#include "messages.h"
#include "output.h"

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

static const char *status_of(const item *item)
{
    if (is_wanted(item))
        return item->skipped ? "skipped" : "written";
    return outcome_of(&item->error) == EXIT_FAILED ? "failed"
           : item->repeats                         ? "duplicate"
                                                   : "refused";
}

static const char *error_of(const item *item)
{
    if (item->error.status != MONDRIAN_OK)
        return item->error.message;
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = mondrian_report_diagnostic(item->report, i)); i++)
        if (strcmp(each->severity, "error") == 0)
            return each->message;
    return NULL;
}

static void print_line(const item *item, FILE *stream)
{
    begin_json_item(item, stream);
    print_json_member("source", item->input->path, stream);
    print_json_member("status", status_of(item), stream);
    print_json_member("output", is_wanted(item) ? item->output : NULL, stream);
    if (is_wanted(item))
        fprintf(stream, ",\"rows\":%d,\"columns\":%d,\"score\":%" PRId64 ",\"colors\":%d",
                mondrian_tiling_rows(item->tiling), mondrian_tiling_columns(item->tiling),
                mondrian_tiling_score(item->tiling), mondrian_picture_color_count(item->picture));
    if (error_of(item)) {
        print_json_member("error", error_of(item), stream);
        print_json_diagnostics(item, stream);
    }
    fputs("}\n", stream);
}

void manifest_add(manifest *record, const item *item)
{
    if (!record->path)
        return;
    char *line = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&line, &length);
    if (stream)
        print_line(item, stream);
    if (stream && fclose(stream) == 0 && line)
        spool_write(&record->lines, line, length);
    else
        record->lines.failure = ENOMEM;
    free(line);
}

outcome manifest_close(manifest *record, bool keep)
{
    mondrian_error error;
    bool ok = !keep || !record->path || spool_save(&record->lines, record->path, &error);
    spool_release(&record->lines);
    record->path = NULL;
    return ok ? EXIT_DONE : complain_of(&error);
}
