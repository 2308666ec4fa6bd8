#include "document/manifest.h"

#include "document/folders.h"
#include "document/records.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

bool manifest_open(manifest *out, const char *path, const target *where, const input_list *inputs,
                   mondrian_error *error)
{
    if (!path)
        return true;
    bool is_standard = strcmp(path, "-") == 0;
    if (is_same_place(path, where->path ? where->path : "-"))
        return fail_misuse(error, "the manifest and the picture cannot both go to %.300s", path);
    /* What a stream such as /dev/stdout leads to is the shell's to empty. */
    bool is_stream =
        is_standard || strstr(path, "/dev/std") == path || strstr(path, "/dev/fd/") == path;
    bool exists = !is_stream && has_contents(path);
    if (!is_stream && !check_not_input(inputs, path, error))
        return false;
    if (exists && !is_manifest(path))
        return refuse_to_replace(path, "manifest", error);
    if (!make_folders(path, error))
        return false;
    if (exists || !where->is_pattern) {
        out->file = file_new(is_standard ? "/dev/stdout" : path, (sink){0}, error);
        out->path = out->file ? path : NULL;
        return out->file != NULL;
    }
    out->descriptor = is_standard ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                                  : open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    out->path = out->descriptor >= 0 ? path : NULL;
    return out->path || fail_system(error, "write", path);
}

void manifest_add(manifest *record, const mondrian_entry *entry)
{
    if (!record->path || record->failure)
        return;
    buffer *line = &record->line;
    buffer_truncate(line, 0);
    append_manifest_line(entry, line);
    if (line->failed) {
        record->failure = ENOMEM;
    } else if (record->file) {
        file_write(record->file, buffer_text(line), line->length);
    } else {
        off_t start = lseek(record->descriptor, 0, SEEK_END);
        record->failure = write_all(record->descriptor, line->data, line->length);
        /* A line that does not fit the disk is taken back. */
        if (record->failure)
            (void)!ftruncate(record->descriptor, start);
    }
}

bool manifest_commit(manifest *record, mondrian_error *error)
{
    errno = record->failure;
    return record->failure ? fail_system(error, "write", record->path)
                           : !record->file || file_commit(record->file, error);
}

void manifest_release(manifest *record)
{
    if (record->path && !record->file)
        close(record->descriptor);
    file_free(record->file);
    buffer_release(&record->line);
}
