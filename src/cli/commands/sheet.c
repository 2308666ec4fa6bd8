/* mondrian sheet */
#include "cli/commands/rendering.h"
#include "cli/console/messages.h"
#include "cli/files/output.h"

#include <stdlib.h>

typedef struct collection {
    const mondrian_options *options;
    const char *format;
    mondrian_picture **pictures;
    mondrian_tiling **tilings;
    size_t count;
    size_t capacity;
    bool failed;
} collection;

static void prepare(void *context, board_task *task)
{
    make_picture(((const collection *)context)->options, task);
}

static bool make_room(collection *all)
{
    size_t capacity = 2 * all->count + 16;
    mondrian_picture **pictures = realloc(all->pictures, capacity * sizeof(mondrian_picture *));
    all->pictures = pictures ? pictures : all->pictures;
    mondrian_tiling **tilings = realloc(all->tilings, capacity * sizeof(mondrian_tiling *));
    all->tilings = tilings ? tilings : all->tilings;
    if (pictures && tilings)
        all->capacity = capacity;
    return pictures && tilings;
}

static bool collect(void *context, board_task *task)
{
    collection *all = context;
    if (!is_wanted(task))
        return true;
    all->failed = all->count == all->capacity && !make_room(all);
    if (all->failed)
        return false;
    all->pictures[all->count] = task->picture;
    all->tilings[all->count++] = task->tiling;
    task->kept = true;
    return true;
}

static bool produce_sheet(void *subject, mondrian_write_fn write, void *closure,
                          mondrian_error *error)
{
    const collection *all = subject;
    return mondrian_sheet_write(all->pictures, all->count, all->format, write, closure, error);
}

static bool has_warning(const char *const *known, size_t count, const char *warning)
{
    while (count > 0 && known[count - 1] != warning)
        count--;
    return count > 0;
}

/* The first picture has told its own warnings already, and gains those of the sheet. */
static outcome save_sheet(collection *all, const char *path)
{
    const char *known[8];
    size_t count = 0;
    while (count < COUNT_OF(known)
           && (known[count] = mondrian_picture_warning(all->pictures[0], count)))
        count++;
    mondrian_error error;
    if (!write_output(path, produce_sheet, all, &error))
        return complain_of(&error);
    const char *warning;
    for (size_t i = 0; (warning = mondrian_picture_warning(all->pictures[0], i)); i++)
        if (!has_warning(known, count, warning))
            print_diagnostic(path,
                             &(mondrian_diagnostic){.severity = "warning", .message = warning});
    return EXIT_DONE;
}

static outcome write_sheet(const invocation *call, const input_list *inputs,
                           const destination *where)
{
    collection all = {.options = call->options, .format = where->format};
    batch_plan plan = {&all, .work = prepare, .deliver = collect};
    outcome result = run_batch(call, inputs, &plan).outcome;
    if (all.failed)
        result = complain_of_memory();
    else if (all.count > 0 && may_replace(where->path, result))
        result = worse(result, save_sheet(&all, where->path));
    for (size_t i = 0; i < all.count; i++) {
        mondrian_picture_free(all.pictures[i]);
        mondrian_tiling_free(all.tilings[i]);
    }
    free(all.pictures);
    free(all.tilings);
    return result;
}

static outcome run(const invocation *call)
{
    if (!given(call, "output"))
        return complain(
            EXIT_MISUSE,
            "a sheet needs a file to go to, such as -o sheet.png, sheet.pdf or gallery.html");
    input_list inputs;
    destination where = {0};
    outcome result = list_inputs(call, &inputs);
    if (result == EXIT_DONE)
        result = find_destination(call, &inputs, &where);
    if (result == EXIT_DONE)
        result =
            where.kind == TO_ONE_FILE
                ? write_sheet(call, &inputs, &where)
                : complain(EXIT_MISUSE, "a sheet is one file, so -o takes no folder or pattern");
    destination_release(&where);
    inputs_release(&inputs);
    return result;
}

const command sheet_command = {
    .name = "sheet",
    .operands = "[FILE...] -o OUT",
    .summary = "draw many boards on one page",
    .details =
        "Lay out boards with captions as one PNG, SVG or PDF, or as an HTML gallery. A PDF goes\n"
        "on to further pages when one would be crowded. --title heads the sheet, and --caption\n"
        "stands under each board.\n" FILES_NOTE,
    .uses = FOR_BOARDS | MONDRIAN_FOR_DRAWING | MONDRIAN_FOR_SHEETS | FOR_FILES,
    .most_used = {"output", "title", "caption", "columns", "sort", "paper", "labels", "rules"},
    .examples = {{"mondrian sheet results.txt --title 'Best boards' -o sheet.png",
                  "Show a result set"},
                 {"mondrian sheet results/ --paper A4 --sort score -o results.pdf",
                  "Print one, best first"},
                 {"mondrian sheet --steps game.moves -o steps.png", "Show a game move by move"},
                 {"mondrian sheet results/ -o gallery.html", "Make a web page that sorts itself"}},
    .run = run,
};
