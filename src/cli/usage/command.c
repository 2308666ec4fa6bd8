#include "cli/usage/command.h"

#include <string.h>

enum {
    READ = MONDRIAN_FOR_READING,
    FOR_ALL = 1 << 30
};

/* The options that concern files and streams. The help has the first before the library's. */
/* clang-format off */
static const mondrian_option first_options[] = {
    {"output", "PATH", "Output", "a file, DIR/, a pattern such as '{name}-{index:04}.png', or -", .uses = MONDRIAN_FOR_DOCUMENTS},
    {"json", NULL, "Results", "print one JSON object for each board", .uses = FOR_JSON | MONDRIAN_FOR_SOLVING},
    {"csv", NULL, "Results", "print a table for a spreadsheet, with a row for each board", .uses = FOR_CSV},
};

static const mondrian_option last_options[] = {
    {"quiet", NULL, "General", "print no progress, no notes and no summary", .uses = READ | MONDRIAN_FOR_SOLVING},
    {"help", NULL, "General", "print the usual options", .uses = FOR_ALL},
    {"help-all", NULL, "General", "print all options", .uses = FOR_ALL},
};
/* clang-format on */

static size_t library_option_count(void)
{
    size_t count = 0;
    while (mondrian_option_at(count))
        count++;
    return count;
}

const mondrian_option *any_option_at(size_t index)
{
    if (index < COUNT_OF(first_options))
        return &first_options[index];
    index -= COUNT_OF(first_options);
    if (mondrian_option_at(index))
        return mondrian_option_at(index);
    index -= library_option_count();
    return index < COUNT_OF(last_options) ? &last_options[index] : NULL;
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

bool is_library_option(const mondrian_option *option)
{
    size_t index = 0;
    while (mondrian_option_at(index) && mondrian_option_at(index) != option)
        index++;
    return mondrian_option_at(index) != NULL;
}

char option_letter(const mondrian_option *option)
{
    static const char *const lettered[] = {"output", "jobs", "recursive", "quiet", "help"};
    for (size_t i = 0; i < COUNT_OF(lettered); i++)
        if (strcmp(option->name, lettered[i]) == 0)
            return lettered[i][0];
    return 0;
}
