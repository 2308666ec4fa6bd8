#include "cli/console/console.h"

#include <signal.h>
#include <stdatomic.h>

static atomic_bool defers;
static atomic_int pending_signal;
static atomic_bool is_searching;
static atomic_bool called_off;

static void die_of(int number)
{
    signal(number, SIG_DFL);
    raise(number);
}

/* Only a second Ctrl-C insists: programs such as timeout send their signal twice in a row, to the
 * process and to its group, and the terminal's signals come from no process. */
static void note_signal(int number, siginfo_t *details, void *context)
{
    (void)context;
    bool typed = details->si_code != SI_USER;
    if (number == SIGINT && is_searching && !(atomic_exchange(&called_off, true) && typed))
        return;
    bool insists = atomic_exchange(&pending_signal, number) != 0 && typed;
    if (insists || !defers)
        die_of(number);
}

void catch_interrupts(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_sigaction = note_signal, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        /* Under nohup, say, a signal is meant to stay ignored. */
        struct sigaction before;
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(numbers[i], &action, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void defer_interrupts(void)
{
    defers = true;
}

void allow_interrupts(bool is_answered)
{
    defers = false;
    if (is_interrupted() && !(is_answered && pending_signal == SIGINT))
        die_of(pending_signal);
}

bool is_interrupted(void)
{
    return pending_signal != 0;
}

void set_searching(bool searching)
{
    is_searching = searching;
}

bool are_searches_called_off(void)
{
    return called_off;
}
