/* mondrian render */
#include "cli/commands/rendering.h"
#include "cli/console/messages.h"

#include <string.h>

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
    .uses = FOR_BOARDS | MONDRIAN_FOR_DRAWING | FOR_FILES | FOR_RESUMING,
    .most_used = {"output", "size", "palette", "labels", "title", "caption", "poster", "paper",
                  "rules"},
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
