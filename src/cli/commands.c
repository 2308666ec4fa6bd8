#include "commands.h"

#include <string.h>

static const command *const commands[] = {&render_command,  &sheet_command,   &check_command,
                                          &color_command,   &convert_command, &solve_command,
                                          &palettes_command};

/* The options that concern files and streams, which the library knows nothing of. */
/* clang-format off */
static const mondrian_option own_options[] = {
    {"output", "PATH", "Output", "a file, DIR/, a pattern such as '{name}-{index:04}.png', or -"},
    {"format", "FORMAT", "Output", "the format, where the extension does not tell it"},
    {"json", NULL, "Results", "print one JSON object for each board"},
    {"unique", NULL, "Input", "drop boards that repeat one turned, mirrored or relabeled"},
    {"shard", "K/N", "Input", "take only boards K, K+N, K+2N, ... of the whole input"},
    {"skip-existing", NULL, "Output", "keep pictures that are already there, to resume a run"},
    {"manifest", "FILE", "Output", "write a JSON line for each board: source, output or error"},
    {"quiet", NULL, "General", "print no progress and no summary"},
    {"help", NULL, "General", "print this help"},
};

static const mondrian_choice formats[] = {
    {"png", "pixels"},
    {"svg", "vectors for the web"},
    {"pdf", "vectors for print"},
    {"html", "a gallery that sorts itself; for sheets only"},
};
/* clang-format on */

const command *command_at(size_t index)
{
    return index < COUNT_OF(commands) ? commands[index] : NULL;
}

static const mondrian_option *any_option_at(size_t index)
{
    size_t in_library = 0;
    while (mondrian_option_at(in_library))
        in_library++;
    if (index < in_library)
        return mondrian_option_at(index);
    return index - in_library < COUNT_OF(own_options) ? &own_options[index - in_library] : NULL;
}

static bool goes_without(const command *command, const mondrian_option *option)
{
    for (size_t i = 0; i < COUNT_OF(command->without) && command->without[i]; i++)
        if (strcmp(command->without[i], option->name) == 0)
            return true;
    return false;
}

const mondrian_option *command_option_at(const command *command, size_t index)
{
    for (size_t group = 0; group < COUNT_OF(command->groups) && command->groups[group]; group++) {
        const mondrian_option *option;
        for (size_t i = 0; (option = any_option_at(i)); i++)
            if (strcmp(option->group, command->groups[group]) == 0 && !goes_without(command, option)
                && index-- == 0)
                return option;
    }
    return NULL;
}

mondrian_choice option_choice_at(const mondrian_option *option, size_t index)
{
    if (strcmp(option->name, "format") == 0 && index < COUNT_OF(formats))
        return formats[index];
    return mondrian_option_choice(option->name, index);
}

char option_letter(const mondrian_option *option)
{
    static const char *const lettered[] = {"output", "jobs", "quiet", "help"};
    for (size_t i = 0; i < COUNT_OF(lettered); i++)
        if (strcmp(option->name, lettered[i]) == 0)
            return lettered[i][0];
    return 0;
}
