/* Messages on standard error, and results on standard output. */
#include "cli/console/console.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>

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
