/* Rendering previews to a terminal. */
#include "messages.h"
#include "output.h"
#include "render.h"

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

static bool show(void *context, item *item)
{
    rendering *job = context;
    if (is_wanted(item) && make_picture(job->call->options, item)) {
        int colors = mondrian_picture_color_count(item->picture);
        print_place(item);
        printf("%d × %d, %d color%s", mondrian_tiling_rows(item->tiling),
               mondrian_tiling_columns(item->tiling), colors, plural((size_t)colors));
        if (mondrian_tiling_score(item->tiling) >= 0)
            printf(", score %" PRId64, mondrian_tiling_score(item->tiling));
        putchar('\n');
        write_output("-", produce_preview, item->picture, &item->error);
    }
    manifest_add(&job->record, item);
    return true;
}

outcome render_to_terminal(rendering *job)
{
    static const char *const unseen[] = {"poster", "paper", "labels",  "axes",    "grid",
                                         "graph",  "title", "caption", "patterns"};
    outcome result = run_batch(job->call, job->inputs, &(batch_plan){job, .deliver = show}).outcome;
    for (size_t i = 0; i < COUNT_OF(unseen); i++)
        if (given(job->call, unseen[i])) {
            fprintf(stderr, "This preview shows only the art; to see --%s, write a file with -o.\n",
                    unseen[i]);
            break;
        }
    return result;
}
