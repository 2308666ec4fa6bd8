/* The ways that `mondrian render` sends out its pictures, one for each kind of destination. */
#ifndef CLI_COMMANDS_RENDERING_H
#define CLI_COMMANDS_RENDERING_H

#include "cli/stream/batch.h"
#include "cli/stream/destination.h"
#include "cli/stream/manifest.h"

typedef struct rendering {
    const invocation *call;
    const input_list *inputs;
    destination *where;
    manifest record;
    bool skips_existing;
} rendering;

outcome render_to_terminal(rendering *job);
outcome render_to_one_file(rendering *job);
outcome render_to_book(rendering *job);
outcome render_to_many_files(rendering *job);

/* Writes a task's picture to its output. A failure goes into the task. */
void write_picture(board_task *task, const char *format);

/* Whether --skip-existing applies to a path. */
bool is_done_already(const rendering *job, const char *path);

#endif
