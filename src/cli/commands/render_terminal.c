/* Rendering previews to a terminal. */
#include "cli/commands/rendering.h"
#include "cli/console/messages.h"
#include "cli/files/output.h"

#include <inttypes.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    USUAL_COLUMNS = 80
};

static bool produce_preview(void *picture, mondrian_write_fn write, void *closure,
                            mondrian_error *error)
{
    struct winsize window = {0};
    bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
    return mondrian_picture_preview(picture, known ? window.ws_col : USUAL_COLUMNS,
                                    wants_color(stdout), write, closure, error);
}

static bool show(void *context, board_task *task)
{
    rendering *job = context;
    if (is_wanted(task) && make_picture(job->call->options, task)) {
        int colors = mondrian_picture_color_count(task->picture);
        print_place(task);
        printf("%d × %d, %d color%s", mondrian_tiling_rows(task->tiling),
               mondrian_tiling_columns(task->tiling), colors, plural((size_t)colors));
        if (mondrian_tiling_score(task->tiling) >= 0)
            printf(", score %" PRId64, mondrian_tiling_score(task->tiling));
        putchar('\n');
        write_output("-", produce_preview, task->picture, &task->error);
    }
    manifest_add(&job->record, task);
    return true;
}

outcome render_to_terminal(rendering *job)
{
    static const char *const unseen[] = {"poster", "paper",   "labels",   "axes",   "grid", "graph",
                                         "title",  "caption", "patterns", "pieces", "style"};
    outcome result =
        run_batch(job->call, job->inputs, &(batch_plan){job, .is_live = true, .deliver = show})
            .outcome;
    for (size_t i = 0; i < COUNT_OF(unseen); i++)
        if (given(job->call, unseen[i])) {
            fprintf(stderr, "This preview shows only the art; to see --%s, write a file with -o.\n",
                    unseen[i]);
            break;
        }
    return result;
}
