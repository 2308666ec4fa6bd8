#include "cli/commands/rendering.h"

#include "cli/files/output.h"

typedef struct picture_in_format {
    mondrian_picture *picture;
    const char *format;
} picture_in_format;

static bool produce_picture(void *subject, mondrian_write_fn write, void *closure,
                            mondrian_error *error)
{
    const picture_in_format *wanted = subject;
    return mondrian_picture_write(wanted->picture, wanted->format, write, closure, error);
}

void write_picture(board_task *task, const char *format)
{
    write_output(task->output, produce_picture, &(picture_in_format){task->picture, format},
                 &task->error);
}

bool is_done_already(const rendering *job, const char *path)
{
    return job->skips_existing && has_contents(path);
}
