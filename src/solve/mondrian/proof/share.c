/* The proof gets nearly all of the time while it may end within the limit, and the search
 * otherwise. */
#include "solve/mondrian/proof/share.h"

#include "base/clock.h"

static const double growth_per_score = 4; /* of a proof's time; it is seldom less */
static const double longest_wait = 3600;  /* stands for the limit if that is longer */
static const double favor = 32;

share share_start(void)
{
    return (share){.counted_to = clock_seconds()};
}

static double lap(share *time)
{
    double before = time->counted_to;
    time->counted_to = clock_seconds();
    return time->counted_to - before;
}

static bool proof_may_end(double spent, int gap, double time_limit)
{
    double limit = time_limit < longest_wait ? time_limit : longest_wait;
    for (; gap > 1; gap--) {
        spent *= growth_per_score;
        if (spent > limit)
            return false;
    }
    return true;
}

void share_count_proving(share *time, int gap, double time_limit)
{
    double seconds = lap(time);
    time->proving += seconds;
    time->owed += proof_may_end(time->proving, gap, time_limit) ? seconds / favor : seconds * favor;
}

void share_count_searching(share *time)
{
    time->owed -= lap(time);
}
