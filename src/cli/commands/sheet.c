/* mondrian sheet */
#include "cli/commands/commands.h"

static outcome run(const invocation *call)
{
    if (!given(call, "output"))
        return complain(
            EXIT_MISUSE,
            "a sheet needs a file to go to, such as -o sheet.png, sheet.pdf or gallery.html");
    return draw_boards(call, true);
}

const command sheet_command = {
    .name = "sheet",
    .operands = "[FILE...] -o OUT",
    .summary = "draw many boards on one page",
    .details =
        "Lay out boards with captions as one picture, or as an HTML gallery. A PDF goes on to\n"
        "further pages when one would be crowded, and {page} in -o makes a file of each page.\n"
        "--title heads the sheet, and --caption stands under each board.\n" FILES_NOTE,
    .uses = FOR_BOARDS | MONDRIAN_FOR_DRAWING | MONDRIAN_FOR_SHEETS | MONDRIAN_FOR_DOCUMENTS,
    .most_used = {"output", "title", "caption", "columns", "per-page", "sort", "best", "poster",
                  "paper", "labels", "rules"},
    .examples = {{"mondrian sheet results.txt --title 'Best boards' -o sheet.png",
                  "Show a result set"},
                 {"mondrian sheet -r logs/ --best --sort size -o best.pdf",
                  "Print the best board of each size"},
                 {"mondrian sheet results/ --per-page 48 -o 'all-{page:03}.png'",
                  "Page through a large set"},
                 {"mondrian sheet --steps game.moves -o steps.png", "Show a game move by move"},
                 {"mondrian sheet results/ -o gallery.html", "Make a web page to browse"}},
    .run = run,
};
