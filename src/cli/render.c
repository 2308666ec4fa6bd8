/* mondrian render */
#include "render.h"

#include "messages.h"
#include "output.h"

#include <string.h>

bool make_picture(const mondrian_options *options, item *item)
{
    item->picture = mondrian_picture_new(item->tiling, options, &item->error);
    if (item->picture)
        mondrian_picture_set_source(item->picture, item->input->name, item->index);
    return item->picture != NULL;
}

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

void write_picture(item *item, const char *format)
{
    write_output(item->output, produce_picture, &(picture_in_format){item->picture, format},
                 &item->error);
}

bool is_done_already(const rendering *job, const char *path)
{
    return job->skips_existing && has_contents(path);
}

static outcome render(rendering *job)
{
    if (job->where.kind == TO_TERMINAL)
        return render_to_terminal(job);
    if (job->where.kind == TO_MANY_FILES)
        return render_to_many_files(job);
    return strcmp(job->where.format, "pdf") == 0 ? render_to_book(job) : render_to_one_file(job);
}

static outcome run(const invocation *call)
{
    input_list inputs;
    rendering job = {call, &inputs, .skips_existing = given(call, "skip-existing")};
    outcome result = list_inputs(call, &inputs);
    if (result == EXIT_DONE)
        result = find_destination(call, &inputs, &job.where);
    if (result == EXIT_DONE && strcmp(job.where.format, "html") == 0)
        result = complain(EXIT_MISUSE,
                          "a gallery is made by `mondrian sheet`, not by `mondrian render`");
    if (result == EXIT_DONE)
        result = manifest_open(call, &inputs, job.where.path, &job.record);
    if (result == EXIT_DONE)
        result = render(&job);
    result = worse(result, manifest_close(&job.record, result != EXIT_MISUSE));
    destination_release(&job.where);
    inputs_release(&inputs);
    return result;
}

const command render_command = {
    .name = "render",
    .operands = "[FILE...] [-o OUT]",
    .summary = "draw each board",
    .details =
        "Check, color and draw each board as PNG, SVG or PDF. Without -o, a terminal gets a\n"
        "preview and a pipe gets SVG. Many boards go to a folder, a pattern, or the pages of\n"
        "one PDF.\n" FILES_NOTE,
    .groups = {"Output", "Picture", "Annotations", "Print", "Coloring", "Search", "Rules", "Input",
               "General"},
    .examples =
        {{"mondrian render board.txt -o art.png", "Draw a board"},
         {"mondrian render board.txt --poster --paper A2 --bleed 3mm -o poster.pdf",
          "Make a poster for a print shop"},
         {"mondrian render board.txt --labels size --axes --caption 'Score {score}' -o figure.svg",
          "Illustrate an article"},
         {"mondrian render wrong.txt --explain -o why.png", "See what is wrong with a board"},
         {"mondrian render results/ -o 'out/{name}-{index:04}.png' --skip-existing",
          "Draw a result set, or resume that"}},
    .run = run,
};
