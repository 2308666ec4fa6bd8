#include "cli/usage/command.h"

#include <string.h>

enum {
    READ = MONDRIAN_FOR_READING,
    FOR_ALL = 1 << 30
};

/* The options that concern the command's own streams. They follow the library's. */
/* clang-format off */
static const mondrian_option own_options[OWN_OPTION_COUNT] = {
    {"output", "PATH", "Output", "a file, DIR/, a pattern such as '{name}-{index:04}.png', or -", .uses = MONDRIAN_FOR_DOCUMENTS},
    {"json", NULL, "Results", "print one JSON object for each board", .uses = FOR_JSON | MONDRIAN_FOR_SOLVING},
    {"csv", NULL, "Results", "print a table for a spreadsheet, with a row for each board", .uses = FOR_CSV},
    {"quiet", NULL, "General", "print no progress, no notes and no summary", .uses = READ | MONDRIAN_FOR_SOLVING},
    {"help", NULL, "General", "print the usual options", .uses = FOR_ALL},
    {"help-all", NULL, "General", "print all options", .uses = FOR_ALL},
};
/* clang-format on */

const mondrian_option *any_option_at(size_t index)
{
    size_t count = 0;
    while (count <= index && mondrian_option_at(count))
        count++;
    if (count > index)
        return mondrian_option_at(index);
    return index - count < COUNT_OF(own_options) ? &own_options[index - count] : NULL;
}

bool takes_option(const command *command, const mondrian_option *option)
{
    return (option->uses & (command->uses | FOR_ALL)) != 0;
}

const mondrian_option *command_option(const command *command, const char *name)
{
    const mondrian_option *option;
    for (size_t i = 0; (option = any_option_at(i)); i++)
        if (takes_option(command, option) && strcmp(option->name, name) == 0)
            break;
    return option;
}

static bool opens_group(size_t index)
{
    size_t first = 0;
    while (strcmp(any_option_at(first)->group, any_option_at(index)->group) != 0)
        first++;
    return first == index;
}

const mondrian_option *command_option_at(const command *command, size_t index)
{
    const mondrian_option *opener;
    for (size_t first = 0; (opener = any_option_at(first)); first++) {
        if (!opens_group(first))
            continue;
        const mondrian_option *option;
        for (size_t i = first; (option = any_option_at(i)); i++)
            if (takes_option(command, option) && strcmp(option->group, opener->group) == 0
                && index-- == 0)
                return option;
    }
    return NULL;
}

int own_option_index(const mondrian_option *option)
{
    for (int i = 0; i < OWN_OPTION_COUNT; i++)
        if (option == &own_options[i])
            return i;
    return -1;
}

char option_letter(const mondrian_option *option)
{
    static const char *const lettered[] = {"output", "jobs", "recursive", "quiet", "help"};
    for (size_t i = 0; i < COUNT_OF(lettered); i++)
        if (strcmp(option->name, lettered[i]) == 0)
            return lettered[i][0];
    return 0;
}
