#include "document/watch.h"

#include "base/clock.h"

#include <math.h>

static const double INTERVAL = 0.05;      /* in seconds */
static const double COLORING_LASTS = 0.5; /* a coloring that is silent for longer has ended */

static bool is_watched_here(const watch *watch)
{
    return watch->callback && pthread_equal(pthread_self(), watch->caller);
}

bool watch_now(watch *watch, mondrian_stage stage)
{
    if (watch->is_canceled || !is_watched_here(watch))
        return !watch->is_canceled;
    double now = clock_seconds();
    watch->last_call = now - watch->start;
    mondrian_progress progress = {watch->last_call,
                                  -1,
                                  .stage = stage,
                                  .boards = watch->boards,
                                  .share = watch->share_read * (double)watch->boards
                                           / fmax(1, (double)watch->boards_read),
                                  .bytes = watch->bytes};
    pthread_mutex_lock(&watch->mutex);
    if (!watch->settles && watch->coloring_time > 0 && now < watch->coloring_time + COLORING_LASTS)
        progress = watch->coloring;
    pthread_mutex_unlock(&watch->mutex);
    if (!watch->callback(watch->closure, &progress))
        *(progress.stage == MONDRIAN_COLORING ? &watch->settles : &watch->is_canceled) = true;
    return !watch->is_canceled;
}

bool watch_if_due(watch *watch, mondrian_stage stage)
{
    bool is_due =
        is_watched_here(watch) && clock_seconds() >= watch->start + watch->last_call + INTERVAL;
    return is_due ? watch_now(watch, stage) : !watch->is_canceled;
}

bool watch_coloring(void *closure, const mondrian_progress *progress)
{
    watch *watch = closure;
    if (is_watched_here(watch)) {
        if (!watch->callback(watch->closure, progress))
            watch->settles = true;
    } else if (progress->seconds >= INTERVAL) {
        pthread_mutex_lock(&watch->mutex);
        watch->coloring = *progress;
        watch->coloring_time = clock_seconds();
        pthread_mutex_unlock(&watch->mutex);
    }
    return !watch->settles && !watch->is_canceled;
}
