/* An output file is written without a name, and linked into its place when it is whole, so that a
 * killed process leaves nothing behind. Where the target is a stream, or its file system has no
 * nameless files, the bytes wait in the temporary folder and are copied. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for O_TMPFILE */
#include "document/file.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define DESCRIPTORS "/proc/self/fd/"

enum {
    HELD_BYTES = 1 << 18,
    MOST_LINKS = 40
};

const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static int folder_length(const buffer *path)
{
    return (int)(base_name(path->data) - path->data);
}

/* These stand for a stream that is already open, even when that leads to a regular file. */
static bool names_descriptor(const char *path)
{
    return strncmp(path, "/proc/", strlen("/proc/")) == 0
           || strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0;
}

/* Follows links, also to a file that is not there yet. Returns an errno, as the next few do. */
static int find_target(output_file *file)
{
    buffer *target = &file->target;
    buffer_append_text(target, file->path);
    for (int links = 0; !target->failed && links < MOST_LINKS; links++) {
        struct stat status;
        if (lstat(target->data, &status) != 0)
            return errno == ENOENT ? 0 : errno;
        if (!S_ISLNK(status.st_mode) || names_descriptor(target->data)) {
            file->mode = status.st_mode;
            /* Renaming would replace a file that its owner protected. */
            return S_ISDIR(file->mode) ? EISDIR : access(target->data, W_OK) != 0 ? errno : 0;
        }
        char link[PATH_MAX];
        ssize_t length = readlink(target->data, link, sizeof link);
        if (length <= 0)
            return errno;
        buffer_truncate(target, link[0] == '/' ? 0 : (size_t)folder_length(target));
        buffer_append(target, link, (size_t)length);
    }
    return target->failed ? ENOMEM : ELOOP;
}

static bool is_stream(const output_file *file)
{
    return !file->path || (file->mode != 0 && !S_ISREG(file->mode));
}

static int locate(output_file *file)
{
    int failure = file->path ? find_target(file) : 0;
    file->is_located = true;
#ifdef O_TMPFILE
    if (!failure && !is_stream(file) && access(DESCRIPTORS, X_OK) == 0) {
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%.*s.", folder_length(&file->target), file->target.data);
        file->descriptor = open(folder, O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
        file->is_open = file->is_linkable = file->descriptor >= 0;
    }
#endif
    return failure;
}

static int open_spool(output_file *file)
{
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/mondrian-XXXXXX", folder && *folder ? folder : "/tmp");
    file->descriptor = mkstemp(path);
    file->is_open = file->descriptor >= 0;
    return !file->is_open || unlink(path) != 0 ? errno : 0;
}

int write_all(int descriptor, const void *data, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t written = write(descriptor, (const char *)data + done, length - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

static void flush(output_file *file)
{
    if (!file->failure && file->held.failed)
        file->failure = ENOMEM;
    if (!file->failure && !file->is_located)
        file->failure = locate(file);
    if (!file->is_linkable && file->held.length < HELD_BYTES)
        return;
    if (!file->failure && !file->is_open)
        file->failure = open_spool(file);
    if (!file->failure)
        file->failure = write_all(file->descriptor, file->held.data, file->held.length);
    buffer_truncate(&file->held, 0);
}

bool file_write(void *file, const void *data, size_t length)
{
    output_file *self = file;
    if (!self->failure
        && (!buffer_write(&self->held, data, length) || self->held.length >= HELD_BYTES))
        flush(self);
    return !self->failure;
}

static bool check(const output_file *file, mondrian_error *error)
{
    errno = file->failure;
    return !file->failure || fail_system(error, "write", file->path ? file->path : "the output");
}

bool file_flush(output_file *file, mondrian_error *error)
{
    flush(file);
    return check(file, error);
}

static int pass_on(output_file *file, int copy, const void *data, size_t length)
{
    if (file->path)
        return write_all(copy, data, length);
    return sink_write(&file->stream, data, length) ? 0 : EIO;
}

/* Copies the spooled and the held bytes into a new descriptor, or without a path to the stream. */
static int copy_to(output_file *file, const char *path, int flags)
{
    int copy = path ? open(path, O_WRONLY | O_CLOEXEC | flags, 0666) : -1;
    int failure = path && copy < 0 ? errno : 0;
    char block[1 << 14];
    ssize_t length = 0;
    for (off_t at = 0; !failure && file->is_open; at += length) {
        length = pread(file->descriptor, block, sizeof block, at);
        failure = length < 0 ? errno : pass_on(file, copy, block, (size_t)length);
        if (length == 0)
            break;
    }
    if (!failure)
        failure = pass_on(file, copy, file->held.data, file->held.length);
    return copy >= 0 && close(copy) != 0 && !failure ? errno : failure;
}

static int create_at(output_file *file, const char *path)
{
    if (!file->is_linkable)
        return copy_to(file, path, O_CREAT | O_EXCL);
    char own[sizeof DESCRIPTORS + 16];
    snprintf(own, sizeof own, DESCRIPTORS "%d", file->descriptor);
    return linkat(AT_FDCWD, own, AT_FDCWD, path, AT_SYMLINK_FOLLOW) != 0 ? errno : 0;
}

static int create_by_hidden_name(output_file *file)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    char name[PATH_MAX + 64];
    int failure = EEXIST;
    for (unsigned attempt = 0; failure == EEXIST; attempt++) {
        snprintf(name, sizeof name, "%.*s.mondrian-%ld-%u.tmp", folder_length(&file->target),
                 file->target.data, (long)getpid(), attempt);
        failure = create_at(file, name);
    }
    /* Some file systems have no modes, which is no reason to lose the picture. */
    if (!failure && file->mode != 0)
        chmod(name, file->mode & 0777);
    if (!failure && rename(name, file->target.data) != 0)
        failure = errno;
    if (failure)
        unlink(name);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return failure;
}

bool file_commit(output_file *file, mondrian_error *error)
{
    if (!file_flush(file, error))
        return false;
    if (is_stream(file))
        file->failure = copy_to(file, file->path, O_APPEND);
    else if (!file->is_linkable || create_at(file, file->target.data) != 0)
        file->failure = create_by_hidden_name(file);
    return check(file, error);
}

void file_release(output_file *file)
{
    if (file->is_open)
        close(file->descriptor);
    buffer_release(&file->target);
    buffer_release(&file->held);
}

bool make_folders(const char *path, mondrian_error *error)
{
    char folder[PATH_MAX];
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        int failure = mkdir(folder, 0777) == 0 ? 0 : errno;
        struct stat status;
        if (failure != 0 && !(stat(folder, &status) == 0 && S_ISDIR(status.st_mode))) {
            errno = failure == EEXIST ? ENOTDIR : failure;
            return fail_system(error, "make the folder", folder);
        }
    }
    return true;
}

bool has_contents(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

char *peek_at_file(const char *path, size_t most, bool at_end)
{
    char *text = allocate(most + 1, 1);
    FILE *file = text && has_contents(path) ? fopen(path, "rb") : NULL;
    if (!file)
        return text;
    /* This fails in a shorter file, which is then read from its start. */
    if (at_end)
        fseek(file, -(long)most, SEEK_END);
    for (size_t length = fread(text, 1, most, file); length-- > 0;)
        if (text[length] == '\0')
            text[length] = ' ';
    fclose(file);
    return text;
}
