#include "cli/console/messages.h"

#include "cli/console/progress.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool wants_color(FILE *stream)
{
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(refusal && *refusal)
           && !(terminal && strcmp(terminal, "dumb") == 0);
}

size_t control_length(const char *text)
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

static void print_severity(const char *severity)
{
    if (wants_color(stderr))
        fprintf(stderr, "\033[1;%dm%s:\033[0m ", strcmp(severity, "error") == 0 ? 31 : 35,
                severity);
    else
        fprintf(stderr, "%s: ", severity);
}

void print_diagnostic(const char *file, const mondrian_diagnostic *diagnostic)
{
    progress_clear();
    print_safely(file, stderr);
    if (diagnostic->line > 0)
        fprintf(stderr, ":%ld:%ld", diagnostic->line,
                diagnostic->column > 0 ? diagnostic->column : 1);
    fputs(": ", stderr);
    print_severity(diagnostic->severity);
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

__attribute__((format(printf, 2, 0))) static void say(const char *severity, const char *format,
                                                      va_list arguments)
{
    char message[1024];
    vsnprintf(message, sizeof message, format, arguments);
    print_diagnostic("mondrian", &(mondrian_diagnostic){.severity = severity, .message = message});
}

outcome complain(outcome result, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("error", format, arguments);
    va_end(arguments);
    return result;
}

void give_warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("warning", format, arguments);
    va_end(arguments);
}

outcome outcome_of(const mondrian_error *error)
{
    static const outcome outcomes[] = {
        [MONDRIAN_OK] = EXIT_DONE,          [MONDRIAN_REFUSED] = EXIT_REFUSED,
        [MONDRIAN_MISUSE] = EXIT_MISUSE,    [MONDRIAN_IO_ERROR] = EXIT_FAILED,
        [MONDRIAN_NO_MEMORY] = EXIT_FAILED,
    };
    return outcomes[error->status];
}

outcome complain_of(const mondrian_error *error)
{
    bool limit = strcmp(error->code, "too-large") == 0;
    return complain(outcome_of(error), "%s%s", error->message, limit ? " [too-large]" : "");
}

outcome complain_of_memory(void)
{
    return complain(EXIT_FAILED, "out of memory");
}

bool raise_error(mondrian_error *error, mondrian_status status, const char *code,
                 const char *format, ...)
{
    *error = (mondrian_error){.status = status, .code = code};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

void raise_no_memory(mondrian_error *error)
{
    raise_error(error, MONDRIAN_NO_MEMORY, "no-memory", "out of memory");
}

/* A word resembles a name that it starts, or that matches it but for two letters in one place. */
bool resembles(const char *word, size_t length, const char *name)
{
    size_t other = strlen(name);
    size_t least = length < other ? length : other;
    size_t front = 0;
    while (front < least && word[front] == name[front])
        front++;
    size_t back = 0;
    while (front + back < least && word[length - 1 - back] == name[other - 1 - back])
        back++;
    size_t shared = front + back;
    return shared >= 3 && (front == length || (length - shared <= 2 && other - shared <= 2));
}
