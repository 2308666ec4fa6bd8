#include "cli/console/slow_coloring.h"

#include "cli/console/interrupts.h"
#include "cli/console/progress.h"

#include <inttypes.h>

static const double SLOW_SECONDS = 0.5;

static _Thread_local bool is_slow;

bool watch_coloring(void *closure, const mondrian_progress *progress)
{
    (void)closure;
    if (!is_slow && progress->seconds >= SLOW_SECONDS) {
        is_slow = true;
        begin_search();
    }
    if (is_slow && progress->best_score > 0)
        progress_show("coloring: %" PRId64 " colors so far, at least %" PRId64
                      " needed, %.0f s; Ctrl-C settles for the best",
                      progress->best_score, progress->lower_bound, progress->seconds);
    return !are_searches_called_off();
}

void coloring_has_ended(void)
{
    if (is_slow) {
        end_search();
        progress_clear();
    }
    is_slow = false;
}
