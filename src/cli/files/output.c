#include "cli/files/output.h"

#include "cli/console/interrupts.h"
#include "cli/console/messages.h"
#include "cli/console/progress.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int stdout_failure;

bool write_stream(void *stream, const void *data, size_t length)
{
    return fwrite(data, 1, length, stream) == length;
}

bool stdout_has_failed(void)
{
    if (stdout_failure == 0 && ferror(stdout))
        stdout_failure = errno != 0 ? errno : EIO;
    return stdout_failure != 0;
}

int finish_stdout(void)
{
    fflush(stdout);
    stdout_has_failed();
    return stdout_failure;
}

static bool write_stdout(void *closure, const void *data, size_t length)
{
    (void)closure;
    write_stream(stdout, data, length);
    return !stdout_has_failed();
}

typedef struct guarded_file {
    mondrian_file *file;
    bool may_block; /* a FIFO or a device leaves nothing behind, and may wait for ever */
    bool deferring;
    bool failed;
    file_progress progress;
} guarded_file;

/* Layout can take long and leaves nothing behind, so interrupts wait only from the first byte. */
static bool write_guarded(void *closure, const void *data, size_t length)
{
    guarded_file *guarded = closure;
    if (!guarded->deferring && !guarded->may_block) {
        guarded->deferring = true;
        defer_interrupts();
    }
    progress_of_file(&guarded->progress, length);
    guarded->failed = is_interrupted() || !mondrian_file_write(guarded->file, data, length);
    return !guarded->failed;
}

bool write_output(const char *path, producer produce, void *subject, mondrian_error *error)
{
    if (strcmp(path, "-") == 0) {
        bool ok = produce(subject, write_stdout, NULL, error) || stdout_has_failed();
        if (ok)
            *error = (mondrian_error){.status = MONDRIAN_OK};
        return ok;
    }
    struct stat status;
    guarded_file guarded = {mondrian_file_new(path, error),
                            .may_block = stat(path, &status) == 0 && !S_ISREG(status.st_mode)};
    /* After a failed write, the commit only tells the cause. */
    bool ok = guarded.file && (produce(subject, write_guarded, &guarded, error) || guarded.failed)
              && !is_interrupted() && mondrian_file_commit(guarded.file, error);
    mondrian_file_free(guarded.file);
    if (guarded.deferring)
        allow_interrupts();
    /* Another thread is about to end the process, and this failure is not worth a message. */
    while (is_interrupted())
        pause();
    return ok;
}

bool has_contents(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

bool may_replace(const char *path, outcome so_far)
{
    if (so_far != EXIT_FAILED || strcmp(path, "-") == 0 || !has_contents(path))
        return true;
    complain(EXIT_FAILED, "%s is left as it was, because the new one would lack boards", path);
    return false;
}

const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool stat_folder_of(const char *path, struct stat *status)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", (int)(base_name(path) - path), path);
    return stat(folder, status) == 0;
}

bool is_same_place(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return strcmp(a, b) == 0
           || (strcmp(base_name(a), base_name(b)) == 0 && stat_folder_of(a, &first)
               && stat_folder_of(b, &second) && first.st_dev == second.st_dev
               && first.st_ino == second.st_ino);
}

bool make_folders(const char *path, mondrian_error *error)
{
    char folder[PATH_MAX];
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        int failure = mkdir(folder, 0777) == 0 ? 0 : errno;
        struct stat status;
        if (failure != 0 && !(stat(folder, &status) == 0 && S_ISDIR(status.st_mode)))
            return raise_error(error, MONDRIAN_IO_ERROR, "io", "cannot make the folder %s: %s",
                               folder, strerror(failure == EEXIST ? ENOTDIR : failure));
    }
    return true;
}
