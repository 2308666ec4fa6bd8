/* mondrian render */
#include "cli/commands/rendering.h"
#include "cli/console/messages.h"

static outcome render(const invocation *call, const input_list *inputs, destination *where)
{
    if (where->format->gallery)
        return complain(EXIT_MISUSE,
                        "a gallery is made by `mondrian sheet`, not by `mondrian render`");
    rendering job = {call, inputs, where, .skips_existing = given(call, "skip-existing")};
    outcome result = manifest_open(call, inputs, where->path, &job.record);
    if (result != EXIT_DONE)
        return result;
    if (where->kind == TO_TERMINAL)
        result = render_to_terminal(&job);
    else if (where->kind == TO_MANY_FILES)
        result = render_to_many_files(&job);
    else
        result = where->format->paged ? render_to_book(&job) : render_to_one_file(&job);
    return worse(result, manifest_close(&job.record, result != EXIT_MISUSE));
}

static outcome run(const invocation *call)
{
    return run_to_destination(call, render);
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
