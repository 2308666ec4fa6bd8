/* A coloring that takes long shows its bounds, and a Ctrl-C settles for its best. */
#ifndef CLI_CONSOLE_SLOW_COLORING_H
#define CLI_CONSOLE_SLOW_COLORING_H

#include <mondrian/progress.h>

/* A mondrian_progress_fn for any thread, which needs no closure. */
bool watch_coloring(void *closure, const mondrian_progress *progress);

/* To be called after anything that may have colored, on its thread. */
void coloring_has_ended(void);

#endif
