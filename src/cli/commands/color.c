/* mondrian color */
#include "cli/commands/commands.h"

static void print_label(const mondrian_tiling *tiling, size_t tile)
{
    putchar(' ');
    print_safely(mondrian_tiling_tile(tiling, tile).label, stdout);
}

static bool print_classes(void *context, const mondrian_entry *entry, mondrian_error *error)
{
    (void)context;
    (void)error;
    const mondrian_coloring *coloring = entry->coloring;
    const mondrian_tiling *tiling = entry->facts.tiling;
    int colors = mondrian_coloring_color_count(coloring);
    print_place(entry);
    printf("%d color%s, %s\n", colors, plural((size_t)colors),
           mondrian_coloring_is_minimal(coloring) ? "minimal" : "not proven minimal");
    for (int color = 0; color < colors; color++) {
        printf("  color %d:", color);
        for (size_t tile = 0; tile < mondrian_tiling_tile_count(tiling); tile++)
            if (mondrian_coloring_color(coloring, tile) == color)
                print_label(tiling, tile);
        putchar('\n');
    }
    size_t count;
    const uint32_t *witness = mondrian_coloring_witness(coloring, &count);
    if (count > 0) {
        printf("  witness (%s):", mondrian_coloring_witness_kind(coloring));
        for (size_t i = 0; i < count; i++)
            print_label(tiling, witness[i]);
        putchar('\n');
    }
    return true;
}

static outcome run(const invocation *call)
{
    return print_boards(call, MONDRIAN_WITH_COLORS, print_classes, NULL).outcome;
}

const command color_command = {
    .name = "color",
    .operands = "[FILE...]",
    .summary = "print a minimum coloring",
    .details = "Color each board with as few colors as possible, so that tiles that touch differ.\n"
               "The witness is a set of tiles that alone needs that many.\n" FILES_NOTE,
    .uses = FOR_BOARDS | FOR_JSON | FOR_CSV,
    .most_used = {"touch", "time-limit", "seed", "rules", "json", "csv", "recursive", "where"},
    .examples = {{"mondrian color board.txt", "List the tiles of each color"},
                 {"mondrian color --rules any --touch edge --json map.txt",
                  "Color tiles of any shape as a map, where corners don't count"}},
    .run = run,
};
