/* mondrian render and mondrian sheet */
#include "cli/commands/commands.h"

#include <sys/ioctl.h>

enum {
    USUAL_COLUMNS = 80
};

static bool show_board(void *options, const mondrian_entry *entry, mondrian_error *error)
{
    mondrian_picture *picture =
        mondrian_picture_of_report(entry->facts.report, NULL, options, error);
    if (!picture)
        return false;
    const mondrian_tiling *tiling = entry->facts.tiling;
    int64_t score = mondrian_facts_number(&entry->facts, "score");
    print_place(entry);
    printf("%d × %d, %d color%s", mondrian_tiling_rows(tiling), mondrian_tiling_columns(tiling),
           entry->facts.colors, plural((size_t)entry->facts.colors));
    if (score >= 0)
        printf(", score %" PRId64, score);
    putchar('\n');
    struct winsize window = {0};
    bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
    bool ok = mondrian_picture_preview(picture, known ? window.ws_col : USUAL_COLUMNS,
                                       colors_of(stdout), write_results, NULL, error);
    const mondrian_diagnostic *warning;
    for (size_t i = 0; ok && (warning = mondrian_picture_diagnostic(picture, i)); i++)
        print_diagnostic(shown_path(entry->path), warning);
    mondrian_picture_free(picture);
    return ok;
}

static outcome preview(const invocation *call)
{
    static const char *const unseen[] = {"poster", "paper",   "labels",  "axes",     "grid",
                                         "graph",  "title",   "caption", "patterns", "pieces",
                                         "style",  "measure", "note"};
    if (given(call, "manifest"))
        return complain(EXIT_MISUSE, "a manifest lists files, so --manifest needs -o");
    outcome result = print_boards(call, MONDRIAN_WITH_COLORS, show_board, call->options).outcome;
    for (size_t i = 0; i < COUNT_OF(unseen); i++)
        if (given(call, unseen[i])) {
            fprintf(stderr, "This preview shows only the art; to see --%s, write a file with -o.\n",
                    unseen[i]);
            break;
        }
    return result;
}

static outcome render(const invocation *call)
{
    if (isatty(STDOUT_FILENO) && !given(call, "output") && !given(call, "format"))
        return preview(call);
    return draw_boards(call, false);
}

const command render_command = {
    .name = "render",
    .operands = "[FILE...] [-o OUT]",
    .summary = "draw each board",
    .details =
        "Check, color and draw each board, in the format of the output's extension. Without -o,\n"
        "a terminal gets a preview and a pipe gets SVG. Many boards go to a folder, a pattern,\n"
        "the pages of one PDF or the frames of one GIF.\n" FILES_NOTE,
    .uses = FOR_BOARDS | MONDRIAN_FOR_DRAWING | MONDRIAN_FOR_DOCUMENTS | MONDRIAN_FOR_RESUMING,
    .most_used = {"output", "size", "palette", "labels", "title", "caption", "preset", "style",
                  "poster", "paper", "highlight", "explain", "rules", "skip-existing"},
    .examples =
        {{"mondrian render board.txt -o art.png", "Draw a board"},
         {"mondrian render board.txt --poster --paper A2 --bleed 3mm -o poster.pdf",
          "Make a poster for a print shop"},
         {"mondrian render board.txt --labels size --axes --caption 'Score {score}' -o figure.svg",
          "Illustrate an article"},
         {"mondrian render wrong.txt --explain -o why.png", "See what is wrong with a board"},
         {"mondrian render results/ -o 'out/{name}-{index:04}.png' --skip-existing",
          "Draw a result set, or resume that"}},
    .run = render,
};

static outcome sheet(const invocation *call)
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
    .run = sheet,
};
