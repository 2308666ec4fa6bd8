/* An output file is written without a name, and linked into its place when it is whole. That leaves
 * nothing behind a killed process, and takes the folder's lock only once. To replace a file, and on
 * systems that have no nameless ones, it goes by a hidden name that is then renamed. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for O_TMPFILE */
#include <mondrian/file.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define DESCRIPTORS "/proc/self/fd/"

enum {
    HELD_BYTES = 1 << 18,
    MOST_LINKS = 40
};

struct mondrian_file {
    char *path;
    buffer target;    /* the path, with symbolic links followed */
    buffer temporary; /* empty unless a file of that name is ours */
    buffer held;
    int descriptor;
    bool nameless;
    int failure; /* an errno */
};

mondrian_file *mondrian_file_new(const char *path, mondrian_error *error)
{
    mondrian_file *file = allocate(1, sizeof *file);
    if (file)
        *file = (mondrian_file){.path = copy_text(path, strlen(path)), .descriptor = -1};
    if (file && file->path)
        return file;
    free(file);
    fail_memory(error);
    return NULL;
}

static size_t folder_length(const buffer *path)
{
    const char *slash = strrchr(path->data, '/');
    return slash ? (size_t)(slash - path->data) + 1 : 0;
}

/* These stand for a stream that is already open, even when that leads to a regular file. */
static bool names_descriptor(const char *path)
{
    return strncmp(path, "/proc/", strlen("/proc/")) == 0
           || strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0;
}

/* Follows links, also to a file that is not there yet; the mode is then 0. Returns an errno. */
static int find_target(mondrian_file *file, mode_t *mode)
{
    buffer *target = &file->target;
    buffer_append_text(target, file->path);
    for (int links = 0; !target->failed && links < MOST_LINKS; links++) {
        struct stat status;
        if (lstat(target->data, &status) != 0)
            return errno == ENOENT ? 0 : errno;
        if (!S_ISLNK(status.st_mode) || names_descriptor(target->data)) {
            *mode = status.st_mode;
            return 0;
        }
        char link[PATH_MAX];
        ssize_t length = readlink(target->data, link, sizeof link);
        if (length <= 0)
            return errno;
        buffer_truncate(target, link[0] == '/' ? 0 : folder_length(target));
        buffer_append(target, link, (size_t)length);
    }
    return target->failed ? ENOMEM : ELOOP;
}

/* These two make a name for the file, and return an errno. */
static int create_at(mondrian_file *file, const char *path)
{
    file->descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return file->descriptor < 0 ? errno : 0;
}

static int link_at(mondrian_file *file, const char *path)
{
    char own[sizeof DESCRIPTORS + 16];
    snprintf(own, sizeof own, DESCRIPTORS "%d", file->descriptor);
    return linkat(AT_FDCWD, own, AT_FDCWD, path, AT_SYMLINK_FOLLOW) != 0 ? errno : 0;
}

static int take_hidden_name(mondrian_file *file, int (*make)(mondrian_file *file, const char *path))
{
    buffer *name = &file->temporary;
    int failure = EEXIST;
    for (unsigned attempt = 0; failure == EEXIST; attempt++) {
        buffer_append(name, file->target.data, folder_length(&file->target));
        buffer_printf(name, ".mondrian-%ld-%jx-%u.tmp", (long)getpid(), (uintmax_t)(uintptr_t)file,
                      attempt);
        failure = name->failed ? ENOMEM : make(file, name->data);
        if (failure)
            buffer_release(name);
    }
    return failure;
}

static int open_temporary(mondrian_file *file)
{
#ifdef O_TMPFILE
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", (int)folder_length(&file->target), file->target.data);
    if (access(DESCRIPTORS, X_OK) == 0)
        file->descriptor = open(folder, O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
#endif
    file->nameless = file->descriptor >= 0;
    return file->nameless ? 0 : take_hidden_name(file, create_at);
}

static int open_file(mondrian_file *file)
{
    mode_t mode = 0;
    int failure = find_target(file, &mode);
    if (failure)
        return failure;
    if (mode != 0 && !S_ISREG(mode)) {
        file->descriptor = open(file->path, O_WRONLY | O_APPEND | O_CLOEXEC);
        return file->descriptor < 0 ? errno : 0;
    }
    /* Renaming would replace a file that its owner protected. */
    if (mode != 0 && access(file->target.data, W_OK) != 0)
        return errno;
    failure = open_temporary(file);
    /* Some file systems have no modes, which is no reason to lose the picture. */
    if (!failure && mode != 0)
        fchmod(file->descriptor, mode & 0777);
    return failure;
}

static void flush(mondrian_file *file)
{
    if (!file->failure && file->held.failed)
        file->failure = ENOMEM;
    if (!file->failure && file->descriptor < 0)
        file->failure = open_file(file);
    for (size_t done = 0; !file->failure && done < file->held.length;) {
        ssize_t written = write(file->descriptor, file->held.data + done, file->held.length - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno != EINTR)
            file->failure = errno;
    }
    buffer_truncate(&file->held, 0);
}

bool mondrian_file_write(void *file, const void *data, size_t length)
{
    mondrian_file *self = file;
    if (!self->failure
        && (!buffer_write(&self->held, data, length) || self->held.length >= HELD_BYTES))
        flush(self);
    return !self->failure;
}

bool mondrian_file_commit(mondrian_file *file, mondrian_error *error)
{
    flush(file);
    if (!file->failure && file->nameless) {
        file->failure = link_at(file, file->target.data);
        if (file->failure == EEXIST)
            file->failure = take_hidden_name(file, link_at);
    }
    if (file->descriptor >= 0 && close(file->descriptor) != 0 && !file->failure)
        file->failure = errno;
    file->descriptor = -1;
    if (!file->failure && file->temporary.length > 0) {
        if (rename(file->temporary.data, file->target.data) == 0)
            buffer_release(&file->temporary);
        else
            file->failure = errno;
    }
    errno = file->failure;
    return !file->failure || fail_system(error, "write", file->path);
}

void mondrian_file_free(mondrian_file *file)
{
    if (!file)
        return;
    if (file->descriptor >= 0)
        close(file->descriptor);
    if (file->temporary.length > 0)
        unlink(file->temporary.data);
    buffer_release(&file->target);
    buffer_release(&file->temporary);
    buffer_release(&file->held);
    free(file->path);
    free(file);
}
