/* The proof gets nearly all of the time while it may end within the limit. Past that, its share
 * falls gradually, for the search's board may be a score or two above where the proof will end. */
#include "solve/mondrian/proof/share.h"

#include "base/clock.h"

#include <math.h>

static const double growth_per_score = 4; /* of a proof's time; it is seldom less */
static const double longest_wait = 3600;  /* stands for the limit if that is longer */
static const double favor = 32; /* the most that one side gets for a second of the other */

double share_rate(double proving, int gap, double time_limit)
{
    double overrun = proving * pow(growth_per_score, gap - 1) / fmin(time_limit, longest_wait);
    return fmin(fmax(overrun, 1) / favor, favor);
}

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

void share_count_proving(share *time, int gap, double time_limit)
{
    double seconds = lap(time);
    time->proving += seconds;
    time->owed += seconds * share_rate(time->proving, gap, time_limit);
}

void share_count_searching(share *time)
{
    time->owed -= lap(time);
}
