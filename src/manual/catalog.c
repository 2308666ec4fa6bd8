#include "catalog.h"

#include <stdlib.h>
#include <string.h>

static bool add_option(catalog *all, const mondrian_option *option)
{
    size_t place = all->count;
    for (size_t i = 0; i < all->count; i++) {
        if (all->options[i] == option)
            return true;
        if (strcmp(all->options[i]->group, option->group) == 0)
            place = i + 1;
    }
    const mondrian_option **grown =
        realloc(all->options, (all->count + 1) * sizeof(const mondrian_option *));
    if (!grown)
        return false;
    for (size_t i = all->count++; i > place; i--)
        grown[i] = grown[i - 1];
    grown[place] = option;
    all->options = grown;
    return true;
}

bool catalog_collect(catalog *out)
{
    *out = (catalog){0};
    const command *each;
    const mondrian_option *option;
    for (size_t i = 0; (each = commands[i]); i++)
        for (size_t j = 0; (option = command_option_at(each, j)); j++)
            if (!add_option(out, option))
                return false;
    return true;
}

void catalog_release(catalog *all)
{
    free(all->options);
}

bool starts_group(const catalog *all, size_t index)
{
    return index == 0 || strcmp(all->options[index - 1]->group, all->options[index]->group) != 0;
}

const command *taker_at(const mondrian_option *option, size_t index)
{
    const command *each;
    for (size_t i = 0; (each = commands[i]); i++)
        if (takes_option(each, option) && index-- == 0)
            break;
    return each;
}

const example *example_at(const command *command, size_t index)
{
    bool exists = index < COUNT_OF(command->examples) && command->examples[index].line;
    return exists ? &command->examples[index] : NULL;
}

bool has_choices(const mondrian_option *option)
{
    return option_choice_at(option, 0).name != NULL;
}

bool value_is_file(const mondrian_option *option)
{
    static const char *const file_arguments[] = {"FILE", "PATH", "PALETTE"};
    for (size_t i = 0; option->argument && i < COUNT_OF(file_arguments); i++)
        if (strcmp(option->argument, file_arguments[i]) == 0)
            return true;
    return false;
}

bool operands_are_files(const command *command)
{
    return strstr(command->operands, "FILE") != NULL;
}
