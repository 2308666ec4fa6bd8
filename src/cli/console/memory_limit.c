#include "cli/console/memory_limit.h"

#include <limits.h>
#include <sys/resource.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    ROOM_FOR_A_THREAD = 64 << 20,
    ROOM_FOR_A_HEAP = 512 << 20
};

static size_t shares_of_limit(size_t share, size_t most)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur / share >= most)
        return most;
    return limit.rlim_cur < share ? 1 : (size_t)(limit.rlim_cur / share);
}

/* glibc reserves 64 MB for each thread's heap. A thread that is denied them spends a page on every
 * allocation, and the one that loads the fonts then crashes or never ends. */
void fit_heaps_to_limit(void)
{
#ifdef __GLIBC__
    size_t heaps = shares_of_limit(ROOM_FOR_A_HEAP, SHRT_MAX);
    if (heaps < SHRT_MAX)
        mallopt(M_ARENA_MAX, (int)heaps);
#endif
}

size_t threads_within_limit(size_t wanted)
{
    return shares_of_limit(ROOM_FOR_A_THREAD, wanted);
}
