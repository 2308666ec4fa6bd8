#include "cli/stream/tally.h"

void count_task(tally *sum, const board_task *task, outcome result)
{
    sum->outcome = worse(sum->outcome, result);
    if (result == EXIT_FAILED)
        sum->failed++;
    else if (task->verdict == REPEATED)
        sum->repeats++;
    else if (task->verdict == LEFT_OUT)
        sum->left_out++;
    else if (!is_wanted(task))
        sum->refused += task->verdict != ABSENT;
    else if (task->skipped)
        sum->skipped++;
    else
        sum->done++;
}

static void print_count(size_t count, const char *what)
{
    if (count > 0)
        fprintf(stderr, ", %zu %s", count, what);
}

void print_rest_of_tally(tally sum)
{
    print_count(sum.skipped, "skipped as already there");
    print_count(sum.repeats, sum.repeats == 1 ? "duplicate dropped" : "duplicates dropped");
    print_count(sum.left_out, "left out");
    print_count(sum.refused, "refused");
    print_count(sum.failed, "failed");
}
