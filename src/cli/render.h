/* The ways that `mondrian render` sends out its pictures, one for each kind of destination. */
#ifndef CLI_RENDER_H
#define CLI_RENDER_H

#include "batch.h"
#include "destination.h"
#include "manifest.h"

typedef struct rendering {
    const invocation *call;
    const input_list *inputs;
    destination where;
    manifest record;
    bool skips_existing;
} rendering;

outcome render_to_terminal(rendering *job);
outcome render_to_one_file(rendering *job);
outcome render_to_book(rendering *job);
outcome render_to_many_files(rendering *job);

/* Gives an item its picture, or an error. */
bool make_picture(const mondrian_options *options, item *item);

/* Writes an item's picture to its output. A failure goes into the item. */
void write_picture(item *item, const char *format);

/* Whether --skip-existing applies to a path. */
bool is_done_already(const rendering *job, const char *path);

#endif
