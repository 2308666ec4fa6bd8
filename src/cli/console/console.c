#include "cli/console/console.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <time.h>

enum {
    BAR_WIDTH = 24
};

static const double FIRST_DELAY = 0.2; /* a quick run needs no progress */
static const double INTERVAL = 0.1;
static const double SLOW_FILE_SECONDS = 1;

/* One line of progress at the bottom of a terminal. */
static struct {
    bool on;
    bool showing;
    double due;
    size_t boards;
    double last_board; /* when their count last grew, in the run's seconds */
} line;

mondrian_terminal colors_of(FILE *stream)
{
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    const char *depth = getenv("COLORTERM");
    if (!isatty(fileno(stream)) || (refusal && *refusal)
        || (terminal && strcmp(terminal, "dumb") == 0))
        return MONDRIAN_NO_COLORS;
    bool is_true = depth && (strcmp(depth, "truecolor") == 0 || strcmp(depth, "24bit") == 0);
    return is_true ? MONDRIAN_TRUE_COLOR : MONDRIAN_256_COLORS;
}

const char *shown_path(const char *path)
{
    return !path ? "mondrian" : strcmp(path, "-") == 0 ? "<stdin>" : path;
}

/* The bytes of the control character that starts a text, which may be its NUL; or else 0. */
static size_t control_length(const char *text)
{
    const unsigned char *at = (const unsigned char *)text;
    return at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0 ? 2 : *at < ' ' || *at == 0x7F;
}

void print_safely(const char *text, FILE *stream)
{
    while (*text) {
        size_t plain = 0;
        while (control_length(text + plain) == 0)
            plain++;
        fwrite(text, 1, plain, stream);
        text += plain;
        if (*text) {
            fputc('?', stream);
            text += control_length(text);
        }
    }
}

void print_diagnostic(const char *file, const mondrian_diagnostic *diagnostic)
{
    progress_clear();
    print_safely(file, stderr);
    if (diagnostic->line > 0)
        fprintf(stderr, ":%ld:%ld", diagnostic->line,
                diagnostic->column > 0 ? diagnostic->column : 1);
    if (colors_of(stderr) != MONDRIAN_NO_COLORS)
        fprintf(stderr, ": \033[1;%dm%s:\033[0m ",
                strcmp(diagnostic->severity, "error") == 0 ? 31 : 35, diagnostic->severity);
    else
        fprintf(stderr, ": %s: ", diagnostic->severity);
    print_safely(diagnostic->message, stderr);
    if (diagnostic->code)
        fprintf(stderr, " [%s]", diagnostic->code);
    fprintf(stderr, "\n%s", diagnostic->excerpt ? diagnostic->excerpt : "");
    if (diagnostic->hint) {
        fputs("hint: ", stderr);
        print_safely(diagnostic->hint, stderr);
        fputc('\n', stderr);
    }
}

outcome complain(outcome result, const char *format, ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    print_diagnostic("mondrian", &(mondrian_diagnostic){"error", .message = message});
    return result;
}

outcome outcome_of(mondrian_status status)
{
    return status >= MONDRIAN_IO_ERROR ? EXIT_FAILED
           : status == MONDRIAN_MISUSE ? EXIT_MISUSE
           : status == MONDRIAN_OK     ? EXIT_DONE
                                       : EXIT_REFUSED;
}

outcome complain_of(const mondrian_error *error)
{
    bool has_code = error->status == MONDRIAN_REFUSED || strcmp(error->code, "too-large") == 0
                    || strcmp(error->code, "name-taken") == 0;
    print_diagnostic("mondrian", &(mondrian_diagnostic){"error", has_code ? error->code : NULL,
                                                        .message = error->message});
    return outcome_of(error->status);
}

bool write_results(void *closure, const void *data, size_t length)
{
    (void)closure;
    if (fwrite(data, 1, length, stdout) < length)
        flush_results();
    return true;
}

int flush_results(void)
{
    static int failure;
    if ((fflush(stdout) != 0 || ferror(stdout)) && failure == 0)
        failure = errno != 0 ? errno : EIO;
    return failure;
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
        char bar[BAR_WIDTH * sizeof "█"];
        char *end = bar;
        for (int i = 0; i < BAR_WIDTH; i++)
            end = stpcpy(end, i < progress->share * BAR_WIDTH ? "█" : "░");
        long left = (long)(progress->seconds * (1 - progress->share) / progress->share + 0.99);
        progress_show("%s %3.0f%%  %zu boards, %ld:%02ld left", bar, 100 * progress->share,
                      progress->boards, left / 60, left % 60);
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
