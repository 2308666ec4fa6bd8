/* mondrian render */
#include "cli/commands/rendering.h"
#include "cli/console/messages.h"

static outcome render(rendering *job)
{
    if (job->where.kind == TO_TERMINAL)
        return render_to_terminal(job);
    if (job->where.kind == TO_MANY_FILES)
        return render_to_many_files(job);
    return job->where.format->paged ? render_to_book(job) : render_to_one_file(job);
}

static outcome run(const invocation *call)
{
    input_list inputs;
    rendering job = {call, &inputs, .skips_existing = given(call, "skip-existing")};
    outcome result = list_inputs(call, &inputs);
    if (result == EXIT_DONE)
        result = find_destination(call, &inputs, &job.where);
    if (result == EXIT_DONE && job.where.format->gallery)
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
        "Check, color and draw each board, in the format of the output's extension. Without -o,\n"
        "a terminal gets a preview and a pipe gets SVG. Many boards go to a folder, a pattern,\n"
        "the pages of one PDF or the frames of one GIF.\n" FILES_NOTE,
    .uses = FOR_BOARDS | MONDRIAN_FOR_DRAWING | FOR_FILES | FOR_RESUMING,
    .most_used = {"output", "size", "palette", "labels", "title", "caption", "preset", "style",
                  "poster", "paper", "rules"},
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
