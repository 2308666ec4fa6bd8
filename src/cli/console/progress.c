#include "cli/console/progress.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    BAR_WIDTH = 24
};

static const double FIRST_DELAY = 0.2; /* a quick run needs no progress */
static const double INTERVAL = 0.1;
static const double SLOW_FILE_SECONDS = 1;

static struct {
    bool on;
    atomic_bool showing;
    struct timespec start;
    _Atomic double due;
    _Atomic double last_count; /* when the boards were last counted */
} line;

double progress_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return difftime(now.tv_sec, line.start.tv_sec)
           + (double)(now.tv_nsec - line.start.tv_nsec) / 1e9;
}

void progress_start(bool wanted)
{
    const char *terminal = getenv("TERM");
    line.on = wanted && isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
    line.due = FIRST_DELAY;
    clock_gettime(CLOCK_MONOTONIC, &line.start);
}

bool progress_is_on(void)
{
    return line.on;
}

static bool is_due(void)
{
    return line.on && progress_seconds() >= line.due;
}

void progress_show(const char *format, ...)
{
    if (!is_due() || ftrylockfile(stderr) != 0)
        return;
    line.due = progress_seconds() + INTERVAL;
    line.showing = true;
    va_list arguments;
    va_start(arguments, format);
    fputs("\r", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\033[K", stderr);
    fflush(stderr);
    va_end(arguments);
    funlockfile(stderr);
}

void progress_of_batch(size_t boards, double share)
{
    if (!is_due())
        return;
    line.last_count = progress_seconds();
    if (share <= 0) {
        progress_show("%zu boards, %.0f a second", boards, (double)boards / progress_seconds());
        return;
    }
    share = share < 1 ? share : 1;
    char bar[BAR_WIDTH * sizeof "█"];
    char *end = bar;
    for (int i = 0; i < BAR_WIDTH; i++)
        end = stpcpy(end, i < share * BAR_WIDTH ? "█" : "░");
    long left = (long)(progress_seconds() * (1 - share) / share + 0.99);
    progress_show("%s %3.0f%%  %zu boards, %ld:%02ld left", bar, 100 * share, boards, left / 60,
                  left % 60);
}

void progress_of_file(file_progress *file, size_t bytes)
{
    if (!line.on)
        return;
    double now = progress_seconds();
    file->started = file->bytes == 0 ? now : file->started;
    file->bytes += bytes;
    if (now > file->started + SLOW_FILE_SECONDS && now > line.last_count + SLOW_FILE_SECONDS)
        progress_show("drawing, %.1f MB so far", (double)file->bytes / 1e6);
}

void progress_clear(void)
{
    if (line.showing) {
        flockfile(stderr);
        fputs("\r\033[K", stderr);
        fflush(stderr);
        line.showing = false;
        funlockfile(stderr);
    }
}
