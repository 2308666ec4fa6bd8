/* One line of progress at the bottom of a terminal. */
#include "cli/console/console.h"

#include <stdarg.h>
#include <stdlib.h>
#include <time.h>

enum {
    BAR_WIDTH = 24
};

static const double FIRST_DELAY = 0.2; /* a quick run needs no progress */
static const double INTERVAL = 0.1;
static const double SLOW_FILE_SECONDS = 1;

static struct {
    bool on;
    bool showing;
    double due;
    size_t boards;
    double last_board; /* when their count last grew, in the run's seconds */
} line;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void progress_start(bool wanted)
{
    const char *terminal = getenv("TERM");
    line.on = wanted && isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
    line.due = now() + FIRST_DELAY;
}

void progress_show(const char *format, ...)
{
    if (!line.on || now() < line.due)
        return;
    line.due = now() + INTERVAL;
    line.showing = true;
    va_list arguments;
    va_start(arguments, format);
    fputs("\r", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\033[K", stderr);
    fflush(stderr);
    va_end(arguments);
}

static void show_bar(const mondrian_progress *progress)
{
    char bar[BAR_WIDTH * sizeof "█"];
    char *end = bar;
    for (int i = 0; i < BAR_WIDTH; i++)
        end = stpcpy(end, i < progress->share * BAR_WIDTH ? "█" : "░");
    long left = (long)(progress->seconds * (1 - progress->share) / progress->share + 0.99);
    progress_show("%s %3.0f%%  %zu boards, %ld:%02ld left", bar, 100 * progress->share,
                  progress->boards, left / 60, left % 60);
}

void show_progress(const mondrian_progress *progress)
{
    if (progress->boards > line.boards) {
        line.boards = progress->boards;
        line.last_board = progress->seconds;
    }
    if (progress->stage == MONDRIAN_COLORING) {
        if (progress->best_score > 0)
            progress_show("coloring: %" PRId64 " colors so far, at least %" PRId64
                          " needed, %.0f s; Ctrl-C settles for the best",
                          progress->best_score, progress->lower_bound, progress->seconds);
    } else if (progress->bytes > 0 && progress->seconds > line.last_board + SLOW_FILE_SECONDS) {
        progress_show("drawing, %.1f MB so far", (double)progress->bytes / 1e6);
    } else if (progress->boards > 1 && progress->share > 0) {
        show_bar(progress);
    } else if (progress->boards > 1) {
        progress_show("%zu boards, %.0f a second", progress->boards,
                      (double)progress->boards / progress->seconds);
    }
}

void progress_clear(void)
{
    if (line.showing) {
        fputs("\r\033[K", stderr);
        fflush(stderr);
    }
    line.showing = false;
}
