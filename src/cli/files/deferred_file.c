#include "cli/files/deferred_file.h"

#include "cli/console/messages.h"
#include "cli/files/output.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    HEAD_BYTES = 1 << 20
};

static const char *temporary_folder(void)
{
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

static FILE *open_nameless(void)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/mondrian-XXXXXX", temporary_folder());
    int descriptor = mkstemp(path);
    if (descriptor < 0)
        return NULL;
    unlink(path);
    FILE *file = fdopen(descriptor, "w+b");
    if (!file)
        close(descriptor);
    return file;
}

static bool keep(deferred_file *held, const void *data, size_t length)
{
    if (held->rest || length > HEAD_BYTES - held->head_length) {
        held->rest = held->rest ? held->rest : open_nameless();
        return held->rest && write_stream(held->rest, data, length);
    }
    held->head = held->head ? held->head : malloc(HEAD_BYTES);
    if (held->head) {
        memcpy(held->head + held->head_length, data, length);
        held->head_length += length;
    }
    return held->head != NULL;
}

bool deferred_file_write(void *closure, const void *data, size_t length)
{
    deferred_file *held = closure;
    if (!held->failure && !keep(held, data, length))
        held->failure = errno;
    progress_of_file(&held->progress, length);
    return true;
}

static bool produce_copy(void *subject, mondrian_write_fn write, void *closure,
                         mondrian_error *error)
{
    deferred_file *held = subject;
    if (!held->failure && held->rest && fseek(held->rest, 0, SEEK_SET) != 0)
        held->failure = errno;
    bool ok = !held->failure && write(closure, held->head ? held->head : "", held->head_length);
    char block[1 << 14];
    for (size_t length;
         ok && held->rest && (length = fread(block, 1, sizeof block, held->rest)) > 0;)
        ok = write(closure, block, length);
    return (ok && !(held->rest && ferror(held->rest)))
           || raise_error(error, MONDRIAN_IO_ERROR, "io", "cannot use a temporary file in %s: %s",
                          temporary_folder(), strerror(held->failure ? held->failure : errno));
}

bool deferred_file_save(deferred_file *held, const char *path, mondrian_error *error)
{
    return write_output(path, produce_copy, held, error);
}

void deferred_file_release(deferred_file *held)
{
    free(held->head);
    if (held->rest)
        fclose(held->rest);
    *held = (deferred_file){0};
}
