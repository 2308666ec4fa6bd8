/* mondrian color */
#include "cli/console/messages.h"
#include "cli/stream/batch.h"
#include "cli/stream/csv.h"
#include "cli/stream/json.h"

#include <inttypes.h>

static void find_coloring(void *options, board_task *task)
{
    make_coloring(options, task);
}

static void print_json_coloring(const mondrian_tiling *tiling, const mondrian_coloring *coloring)
{
    printf(",\"colors\":%d,\"minimal\":%s,\"witness\":{\"kind\":\"%s\",\"tiles\":[",
           mondrian_coloring_color_count(coloring),
           json_bool(mondrian_coloring_is_minimal(coloring)),
           mondrian_coloring_witness_kind(coloring));
    size_t count;
    const uint32_t *witness = mondrian_coloring_witness(coloring, &count);
    for (size_t i = 0; i < count; i++)
        printf("%s%" PRIu32, i > 0 ? "," : "", witness[i]);
    fputs("]},\"tiles\":[", stdout);
    for (size_t i = 0; i < mondrian_tiling_tile_count(tiling); i++) {
        mondrian_tile tile = mondrian_tiling_tile(tiling, i);
        fputs(i > 0 ? ",{\"label\":" : "{\"label\":", stdout);
        print_json_string(tile.label, stdout);
        printf(",\"row\":%d,\"column\":%d,\"height\":%d,\"width\":%d,\"area\":%" PRId64
               ",\"color\":%d}",
               tile.box.row, tile.box.column, tile.box.height, tile.box.width, tile.area,
               mondrian_coloring_color(coloring, i));
    }
    putchar(']');
}

static bool print_json(void *options, board_task *task)
{
    (void)options;
    if (!is_listed(task))
        return true;
    begin_json_task(task, stdout);
    printf(",\"valid\":%s", json_bool(mondrian_report_is_valid(task->report)));
    if (task->coloring)
        print_json_coloring(task->tiling, task->coloring);
    else
        fputs(",\"colors\":null,\"minimal\":false,\"witness\":null,\"tiles\":[]", stdout);
    print_json_diagnostics(task, stdout);
    puts("}");
    return true;
}

static void print_label(const mondrian_tiling *tiling, size_t tile)
{
    putchar(' ');
    print_safely(mondrian_tiling_tile(tiling, tile).label, stdout);
}

static bool print_classes(void *options, board_task *task)
{
    (void)options;
    const mondrian_coloring *coloring = task->coloring;
    if (!is_wanted(task))
        return true;
    int colors = mondrian_coloring_color_count(coloring);
    print_place(task);
    printf("%d color%s, %s\n", colors, plural((size_t)colors),
           mondrian_coloring_is_minimal(coloring) ? "minimal" : "not proven minimal");
    for (int color = 0; color < colors; color++) {
        printf("  color %d:", color);
        for (size_t tile = 0; tile < mondrian_tiling_tile_count(task->tiling); tile++)
            if (mondrian_coloring_color(coloring, tile) == color)
                print_label(task->tiling, tile);
        putchar('\n');
    }
    size_t count;
    const uint32_t *witness = mondrian_coloring_witness(coloring, &count);
    if (count > 0) {
        printf("  witness (%s):", mondrian_coloring_witness_kind(coloring));
        for (size_t i = 0; i < count; i++)
            print_label(task->tiling, witness[i]);
        putchar('\n');
    }
    return true;
}

static bool print_row(void *options, board_task *task)
{
    (void)options;
    if (is_listed(task))
        print_csv_row(task, true);
    return true;
}

static outcome run(const invocation *call)
{
    outcome result = begin_csv(call, true);
    batch_plan plan = {call->options, .is_live = true, .work = find_coloring,
                       .deliver = given(call, "json")  ? print_json
                                  : given(call, "csv") ? print_row
                                                       : print_classes};
    return result == EXIT_DONE ? run_over_inputs(call, &plan).outcome : result;
}

const command color_command = {
    .name = "color",
    .operands = "[FILE...]",
    .summary = "print a minimum coloring",
    .details = "Color each board with as few colors as possible, so that tiles that touch differ.\n"
               "The witness is a set of tiles that alone needs that many.\n" FILES_NOTE,
    .uses = FOR_BOARDS | FOR_JSON | FOR_CSV,
    .examples = {{"mondrian color board.txt", "List the tiles of each color"},
                 {"mondrian color --rules any --touch edge --json map.txt",
                  "Color tiles of any shape as a map, where corners don't count"}},
    .run = run,
};
