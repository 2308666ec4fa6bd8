/* The mondrian command. */
#include "cli/commands/commands.h"
#include "cli/console/interrupts.h"
#include "cli/console/memory_limit.h"
#include "cli/console/messages.h"
#include "cli/console/progress.h"
#include "cli/console/slow_coloring.h"
#include "cli/files/output.h"
#include "cli/usage/help.h"
#include "cli/usage/invocation.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static const command *find_command(const char *name)
{
    const command *each;
    for (size_t i = 0; (each = commands[i]); i++)
        if (strcmp(each->name, name) == 0)
            break;
    return each;
}

static outcome refuse_command(const char *word)
{
    const command *each;
    for (size_t i = 0; (each = commands[i]); i++)
        if (resembles(word, strlen(word), each->name))
            return complain(EXIT_MISUSE, "unknown command '%s'; did you mean `mondrian %s`?", word,
                            each->name);
    if (strpbrk(word, "./"))
        return complain(EXIT_MISUSE, "a command comes first, as in `mondrian render %s`", word);
    return complain(EXIT_MISUSE, "unknown command '%s'; see `mondrian --help`", word);
}

static outcome run_watched(const invocation *call)
{
    if (!mondrian_options_set_progress(call->options, watch_coloring, NULL, NULL))
        return complain_of_memory();
    progress_start(!given(call, "quiet"));
    outcome result = call->command->run(call);
    progress_clear();
    return result;
}

static outcome run(const command *chosen, int count, char **words)
{
    invocation call;
    outcome result = parse_invocation(chosen, commands, count, words, &call);
    if (result == EXIT_DONE && given(&call, "help"))
        print_help(chosen);
    else if (result == EXIT_DONE)
        result = run_watched(&call);
    invocation_release(&call);
    return result;
}

static outcome dispatch(int count, char **words)
{
    if (count < 2) {
        print_overview(commands, stderr);
        return EXIT_MISUSE;
    }
    const char *first = words[1];
    if (strcmp(first, "--version") == 0) {
        printf("mondrian %s\n", mondrian_version());
    } else if (strcmp(first, "help") == 0 || strcmp(first, "--help") == 0
               || strcmp(first, "-h") == 0) {
        const command *topic = count > 2 ? find_command(words[2]) : NULL;
        if (topic)
            print_help(topic);
        else
            print_overview(commands, stdout);
    } else {
        const command *chosen = find_command(first);
        return chosen ? run(chosen, count - 1, words + 1) : refuse_command(first);
    }
    return EXIT_DONE;
}

int main(int count, char **words)
{
    static char message_line[BUFSIZ];
    setvbuf(stderr, message_line, _IOLBF, sizeof message_line);
    /* This holds the results of a bundle of boards, so they leave in whole lines. */
    static char results[1 << 16];
    setvbuf(stdout, results, isatty(STDOUT_FILENO) ? _IOLBF : _IOFBF, sizeof results);
    fit_heaps_to_limit();
    catch_interrupts();
    outcome result = dispatch(count, words);
    int failure = finish_stdout();
    if (failure == 0)
        return (int)result;
    /* A reader that has seen enough, such as head, needs no message. */
    if (failure != EPIPE)
        complain(EXIT_FAILED, "cannot write the standard output: %s", strerror(failure));
    return EXIT_FAILED;
}
