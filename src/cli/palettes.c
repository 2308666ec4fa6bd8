/* mondrian palettes */
#include "invocation.h"
#include "messages.h"

#include <inttypes.h>

static void print_colors(const mondrian_options *options, bool swatches)
{
    int32_t color;
    for (size_t i = 0; (color = mondrian_options_palette_color(options, i)) >= 0; i++) {
        if (swatches)
            printf("\033[48;2;%d;%d;%dm    \033[0m", color >> 16, color >> 8 & 0xFF, color & 0xFF);
        else
            printf("%s#%06" PRIX32, i > 0 ? " " : "", (uint32_t)color);
    }
}

static outcome run(const invocation *call)
{
    if (call->operand_count > 0)
        return complain(EXIT_MISUSE, "`mondrian palettes` takes no operand, such as '%s'",
                        call->operands[0]);
    mondrian_choice palette;
    for (size_t i = 0; (palette = mondrian_option_choice("palette", i)).name; i++) {
        mondrian_error error;
        if (!mondrian_options_set(call->options, "palette", palette.name, &error))
            return complain_of(&error);
        printf("%-12s", palette.name);
        print_colors(call->options, wants_color(stdout));
        printf("  %s\n", palette.help);
    }
    return EXIT_DONE;
}

const command palettes_command = {
    .name = "palettes",
    .operands = "",
    .summary = "list the built-in palettes",
    .details = "List the built-in palettes with their colors, from the one that covers most.",
    .groups = {"General"},
    .without = {"quiet"},
    .examples = {{"mondrian palettes", "See the palettes"},
                 {"mondrian render board.txt --palette harbor -o art.png", "Use one"}},
    .run = run,
};
