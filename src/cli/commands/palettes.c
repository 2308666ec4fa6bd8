/* mondrian palettes */
#include "cli/commands/commands.h"

enum {
    STRIP_WIDTH = 26
};

static void print_colors(const mondrian_options *options)
{
    bool swatches = colors_of(stdout) == MONDRIAN_TRUE_COLOR;
    int count = 1;
    while (mondrian_options_palette_color(options, (size_t)count) >= 0)
        count++;
    int swatch = count < STRIP_WIDTH ? STRIP_WIDTH / count : 1;
    int32_t color;
    for (size_t i = 0; (color = mondrian_options_palette_color(options, i)) >= 0; i++) {
        if (swatches)
            printf("\033[48;2;%d;%d;%dm%*s\033[0m", color >> 16, color >> 8 & 0xFF, color & 0xFF,
                   swatch, "");
        else
            printf("%s#%06" PRIX32, i > 0 ? " " : "", (uint32_t)color);
    }
    if (swatches && count * swatch < STRIP_WIDTH)
        printf("%*s", STRIP_WIDTH - count * swatch, "");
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
        print_colors(call->options);
        printf("  %s\n", palette.help);
    }
    return EXIT_DONE;
}

const command palettes_command = {
    .name = "palettes",
    .operands = "",
    .summary = "list the built-in palettes",
    .details = "List the built-in palettes with their colors, from the one that covers most.",
    .examples = {{"mondrian palettes", "See the palettes"},
                 {"mondrian render board.txt --palette harbor -o art.png", "Use one"}},
    .run = run,
};
