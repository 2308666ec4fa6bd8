#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */

#include "base/cores.h"

#include <sched.h>
#include <unistd.h>

int usable_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}
