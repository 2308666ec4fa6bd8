#include "manual.h"

#include <string.h>

const mondrian_option *option_at(size_t index)
{
    static const command taker_of_all = {.uses = ~0U};
    return command_option_at(&taker_of_all, index);
}

bool starts_group(size_t index)
{
    return index == 0 || strcmp(option_at(index - 1)->group, option_at(index)->group) != 0;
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
    return mondrian_option_choice(option->name, 0).name != NULL;
}

bool value_is_file(const mondrian_option *option)
{
    static const char *const file_arguments[] = {"FILE", "PATH", "PALETTE", "PRESET"};
    for (size_t i = 0; option->argument && i < COUNT_OF(file_arguments); i++)
        if (strcmp(option->argument, file_arguments[i]) == 0)
            return true;
    return false;
}

bool operands_are_files(const command *command)
{
    return strstr(command->operands, "FILE") != NULL;
}

void print_escaped(const char *text, const escape *escapes)
{
    while (*text) {
        const escape *match = escapes;
        while (match->plain && strncmp(text, match->plain, strlen(match->plain)) != 0)
            match++;
        if (match->plain) {
            fputs(match->written, stdout);
            text += strlen(match->plain);
        } else {
            putchar(*text++);
        }
    }
}
