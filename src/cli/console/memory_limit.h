/* Living within a limit on the address space, such as `ulimit -v` or a batch system sets. */
#ifndef CLI_CONSOLE_MEMORY_LIMIT_H
#define CLI_CONSOLE_MEMORY_LIMIT_H

#include <stddef.h>

/* Call it before any thread starts. */
void fit_heaps_to_limit(void);

/* As many of the wanted threads as leave room for the work, and at least one. */
size_t threads_within_limit(size_t wanted);

#endif
