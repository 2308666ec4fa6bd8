/* The mondrian command. */
#include "cli/commands/commands.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/resource.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    ROOM_FOR_A_THREAD = 64 << 20,
    ROOM_FOR_A_HEAP = 512 << 20
};

/* How many shares of a size fit into a limit on the address space, such as `ulimit -v` sets. */
static int shares_of_limit(rlim_t share, int most)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur / share >= (rlim_t)most)
        return most;
    return limit.rlim_cur < share ? 1 : (int)(limit.rlim_cur / share);
}

/* glibc reserves 64 MB for each thread's heap. A thread that is denied them spends a page on every
 * allocation, and the one that loads the fonts then crashes or never ends. */
static bool fit_threads_to_limit(mondrian_options *options)
{
#ifdef __GLIBC__
    int heaps = shares_of_limit(ROOM_FOR_A_HEAP, SHRT_MAX);
    if (heaps < SHRT_MAX)
        mallopt(M_ARENA_MAX, heaps);
#endif
    char jobs[16];
    snprintf(jobs, sizeof jobs, "%d",
             shares_of_limit(ROOM_FOR_A_THREAD, mondrian_options_jobs(options)));
    return mondrian_options_set(options, "jobs", jobs, NULL);
}

/* Otherwise a file that the run opens takes the stream's number, and gets its text. Opened the
 * wrong way round, the stream fails as a closed one does. */
static void occupy_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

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
        if (resembles(word, each->name))
            return complain(EXIT_MISUSE, "unknown command '%s'; did you mean `mondrian %s`?", word,
                            each->name);
    if (strpbrk(word, "./"))
        return complain(EXIT_MISUSE, "a command comes first, as in `mondrian render %s`", word);
    return complain(EXIT_MISUSE, "unknown command '%s'; see `mondrian --help`", word);
}

static outcome run(const command *chosen, char **words)
{
    invocation call;
    outcome result = parse_invocation(chosen, commands, words, &call);
    if (result == EXIT_DONE && (given(&call, "help") || given(&call, "help-all")))
        print_help(chosen, given(&call, "help-all"));
    else if (result == EXIT_DONE)
        result = fit_threads_to_limit(call.options) ? chosen->run(&call)
                                                    : complain(EXIT_FAILED, "out of memory");
    mondrian_options_free(call.options);
    return result;
}

static outcome dispatch(char **words)
{
    const char *first = words[0];
    if (!first) {
        print_overview(commands, stderr);
        return EXIT_MISUSE;
    }
    if (strcmp(first, "--version") == 0)
        printf("mondrian %s\n", mondrian_version());
    else if (strcmp(first, "help") != 0 && strcmp(first, "--help") != 0 && strcmp(first, "-h") != 0)
        return find_command(first) ? run(find_command(first), words) : refuse_command(first);
    else if (words[1] && find_command(words[1]))
        print_help(find_command(words[1]), false);
    else
        print_overview(commands, stdout);
    return EXIT_DONE;
}

int main(int count, char **words)
{
    static char message_line[BUFSIZ];
    setvbuf(stderr, message_line, _IOLBF, sizeof message_line);
    /* This holds the results of many boards, so they leave in whole lines. */
    static char results[1 << 16];
    setvbuf(stdout, results, isatty(STDOUT_FILENO) ? _IOLBF : _IOFBF, sizeof results);
    occupy_closed_streams();
    catch_interrupts();
    outcome result = dispatch(words + (count > 0));
    int failure = flush_results();
    if (failure == 0)
        return (int)result;
    /* A reader that has seen enough, such as head, needs no message. */
    if (failure != EPIPE)
        complain(EXIT_FAILED, "cannot write the standard output: %s", strerror(failure));
    return EXIT_FAILED;
}
