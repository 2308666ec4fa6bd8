#include "cli/stream/manifest.h"

#include "cli/console/messages.h"
#include "cli/files/output.h"
#include "cli/stream/json.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
    out->lines = open_memstream(&out->text, &out->length);
    out->path = out->lines ? path : NULL;
    return out->lines ? EXIT_DONE : complain_of_memory();
}

outcome manifest_go_live(manifest *record)
{
    const char *path = record->path;
    if (!path)
        return EXIT_DONE;
    /* What /dev/stdout leads to is the shell's to empty. */
    int start = strncmp(path, "/dev/std", strlen("/dev/std")) == 0 ? O_APPEND : O_CREAT | O_TRUNC;
    record->descriptor = strcmp(path, "-") == 0 ? dup(STDOUT_FILENO)
                                                : open(path, O_WRONLY | O_CLOEXEC | start, 0666);
    record->is_live = record->descriptor >= 0;
    return record->is_live ? EXIT_DONE
                           : complain(EXIT_FAILED, "cannot write %s: %s", path, strerror(errno));
}

static const char *status_of(const board_task *task)
{
    if (is_wanted(task))
        return task->skipped ? "skipped" : "written";
    return outcome_of(&task->error) == EXIT_FAILED ? "failed"
           : task->verdict == REPEATED             ? "duplicate"
                                                   : "refused";
}

static const char *error_of(const board_task *task)
{
    if (task->error.status != MONDRIAN_OK)
        return task->error.message;
    return first_fault(task) ? first_fault(task)->message : NULL;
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

/* Returns an errno. A line that does not fit the disk is taken back. */
static int write_line(const manifest *record)
{
    for (size_t done = 0; done < record->length;) {
        ssize_t written = write(record->descriptor, record->text + done, record->length - done);
        if (written < 0) {
            int failure = errno;
            (void)!ftruncate(record->descriptor,
                             lseek(record->descriptor, 0, SEEK_CUR) - (off_t)done);
            return failure;
        }
        done += (size_t)written;
    }
    return 0;
}

void manifest_add(manifest *record, const board_task *task)
{
    if (!record->path || record->failure)
        return;
    if (record->is_live)
        rewind(record->lines);
    print_line(task, record->lines);
    if (fflush(record->lines) != 0 || ferror(record->lines))
        record->failure = ENOMEM;
    else if (record->is_live)
        record->failure = write_line(record);
}

static bool produce_lines(void *subject, mondrian_write_fn write, void *closure,
                          mondrian_error *error)
{
    (void)error;
    const manifest *record = subject;
    return record->length == 0 || write(closure, record->text, record->length);
}

outcome manifest_close(manifest *record, bool keep)
{
    if (!record->path)
        return EXIT_DONE;
    if (record->is_live && close(record->descriptor) != 0 && !record->failure)
        record->failure = errno;
    mondrian_error error;
    outcome result = EXIT_DONE;
    if (record->failure)
        result =
            complain(EXIT_FAILED, "cannot write %s: %s", record->path, strerror(record->failure));
    else if (keep && !record->is_live && !write_output(record->path, produce_lines, record, &error))
        result = complain_of(&error);
    fclose(record->lines);
    free(record->text);
    *record = (manifest){0};
    return result;
}
