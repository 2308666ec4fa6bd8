#include "cli/console/results.h"

#include "cli/console/messages.h"

#include <errno.h>

static int failure;

static int check_results(void)
{
    if (failure == 0 && ferror(stdout))
        failure = errno != 0 ? errno : EIO;
    return failure;
}

bool write_results(void *closure, const void *data, size_t length)
{
    (void)closure;
    fwrite(data, 1, length, stdout);
    check_results();
    return true;
}

int flush_results(void)
{
    fflush(stdout);
    return check_results();
}

void print_place(const mondrian_entry *entry)
{
    const mondrian_tiling *tiling = entry->facts.tiling;
    print_safely(shown_path(entry->path), stdout);
    printf(":%ld: ", mondrian_tiling_line(tiling));
    if (mondrian_tiling_title(tiling)) {
        print_safely(mondrian_tiling_title(tiling), stdout);
        fputs(": ", stdout);
    }
}
