#include "document/delivery.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

bool open_manifest(delivery *out, const char *path, const target *where, const input_list *inputs,
                   mondrian_error *error)
{
    if (!path)
        return true;
    bool is_standard = strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
    if (is_same_place(is_standard ? "-" : path, where->path ? where->path : "-"))
        return fail_misuse(error, "the manifest and the picture cannot both go to %.300s", path);
    /* What a stream such as /dev/stdout leads to is the shell's to empty. */
    bool is_stream =
        is_standard || strstr(path, "/dev/std") == path || strstr(path, "/dev/fd/") == path;
    bool exists = !is_stream && has_contents(path);
    if (!is_stream && !check_not_input(inputs, path, error))
        return false;
    if (exists && !is_record(path, true))
        return refuse_to_replace(path, "manifest", error);
    if (!make_folders(path, error))
        return false;
    if (exists || !where->is_pattern)
        out->file.path = is_standard ? "/dev/stdout" : path;
    else
        out->descriptor = is_standard ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                                      : open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    out->manifest = out->descriptor >= 0 ? path : NULL;
    return out->manifest || fail_system(error, "write", path);
}

static void add_to_manifest(delivery *out, const mondrian_entry *entry)
{
    buffer *line = &out->line;
    buffer_truncate(line, 0);
    append_manifest_line(entry, line);
    if (line->failed) {
        out->failure = ENOMEM;
    } else if (out->file.path) {
        file_write(&out->file, buffer_text(line), line->length);
    } else {
        off_t start = lseek(out->descriptor, 0, SEEK_END);
        out->failure = write_all(out->descriptor, line->data, line->length);
        /* A line that does not fit the disk is taken back. */
        if (out->failure)
            (void)!ftruncate(out->descriptor, start);
    }
}

static bool has_code(const mondrian_diagnostic *warning, const char *const *codes)
{
    while (*codes && strcmp(*codes, warning->code) != 0)
        codes++;
    return *codes != NULL;
}

static bool has_message(const diagnostics *list, const mondrian_diagnostic *warning)
{
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = diagnostic_at(list, i)); i++)
        if (strcmp(each->message, warning->message) == 0)
            break;
    return each != NULL;
}

/* A mistake in the options is told once. That an option does not apply to a board is told only at
 * the end, if it applied to none. */
static void sift_warnings(delivery *out, entry *done)
{
    static const char *const mistakes[] = {"unknown-font", "unknown-field", "unused-option", NULL};
    static const char *const idle[] = {"unknown-label", "no-moves", NULL};
    diagnostics all = done->notes;
    diagnostics still_idle = {0};
    if (done->picture) {
        diagnostics_append(&all, &done->picture->warnings);
        diagnostics_append(&all, &done->picture->last_warnings);
    }
    done->notes = (diagnostics){.failed = all.failed};
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = diagnostic_at(&all, i)); i++) {
        if (done->picture && has_code(each, idle)) {
            if (!out->has_seen_picture || has_message(&out->idle, each))
                diagnostics_add_copy(&still_idle, each);
        } else if (!has_message(&out->told, each) && !has_message(&done->notes, each)) {
            diagnostics_add_copy(&done->notes, each);
            if (has_code(each, mistakes))
                diagnostics_add_copy(&out->told, each);
        }
    }
    diagnostics_release(&all);
    done->notes.failed |= still_idle.failed || out->told.failed;
    if (done->picture) {
        diagnostics_release(&out->idle);
        out->idle = still_idle;
        out->has_seen_picture = true;
    }
}

bool deliver(delivery *out, entry *done, mondrian_error *error)
{
    const mondrian_document *document = out->document;
    if (done->error.status == MONDRIAN_OK)
        sift_warnings(out, done);
    else
        done->shown.output = NULL;
    settle_entry(done);
    bool goes_on = !out->watch->is_canceled;
    if (goes_on && out->manifest && !out->failure)
        add_to_manifest(out, &done->shown);
    goes_on =
        goes_on && (!document->on_entry || document->on_entry(document->closure, &done->shown));
    entry_free(done);
    return goes_on || fail_canceled(error);
}

bool deliver_warnings(delivery *out, const char *path, diagnostics *warnings, mondrian_error *error)
{
    if (warnings->listed.count == 0 && !warnings->failed)
        return true;
    entry *note = entry_new(MONDRIAN_FATE_NOTE);
    if (!note)
        return fail_memory(error);
    note->shown.path = path;
    note->notes = *warnings;
    *warnings = (diagnostics){0};
    return deliver(out, note, error);
}

bool end_delivery(delivery *out, bool worked, mondrian_error *error)
{
    errno = out->failure;
    bool ok = worked && (!out->failure || fail_system(error, "write", out->manifest))
              && (!out->file.path || file_commit(&out->file, error));
    if (out->manifest && !out->file.path)
        close(out->descriptor);
    file_release(&out->file);
    buffer_release(&out->line);
    diagnostics_release(&out->told);
    diagnostics_release(&out->idle);
    return ok;
}
