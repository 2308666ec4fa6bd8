#include "cli/usage/command.h"

enum {
    LONGEST_NAME = 40,
    FOR_ALL = 1 << 30
};

/* The options that concern the command's own streams. All but the first follow the library's. */
/* clang-format off */
static const mondrian_option own_options[OWN_OPTION_COUNT] = {
    {"output", "PATH", "Output", "a file, DIR/, a pattern such as '{name}-{index:04}.png', or -", .uses = MONDRIAN_FOR_DOCUMENTS},
    {"json", NULL, "Results", "print one JSON object for each board", .uses = FOR_JSON | MONDRIAN_FOR_SOLVING},
    {"csv", NULL, "Results", "print a table for a spreadsheet, with a row for each board", .uses = FOR_CSV},
    {"quiet", NULL, "General", "print no progress, no notes and no summary", .uses = MONDRIAN_FOR_READING | MONDRIAN_FOR_SOLVING},
    {"help", NULL, "General", "print the usual options", .uses = FOR_ALL},
    {"help-all", NULL, "General", "print all options", .uses = FOR_ALL},
};
/* clang-format on */

const mondrian_option *option_at(size_t index)
{
    if (index == 0 || mondrian_option_at(index - 1))
        return index == 0 ? own_options : mondrian_option_at(index - 1);
    size_t own = 1;
    while (!mondrian_option_at(index - 1 - own))
        own++;
    return own < COUNT_OF(own_options) ? &own_options[own] : NULL;
}

bool takes_option(const command *command, const mondrian_option *option)
{
    return (option->uses & (command->uses | FOR_ALL)) != 0;
}

const mondrian_option *command_option(const command *command, const char *name)
{
    const mondrian_option *option;
    for (size_t i = 0; (option = option_at(i)); i++)
        if (takes_option(command, option) && strcmp(option->name, name) == 0)
            break;
    return option;
}

/* Its place among the options that the library knows nothing of, or -1. */
static int own_option_index(const mondrian_option *option)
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

/* A word resembles a name that it starts, or that matches it but for two letters in one place. */
bool resembles(const char *word, const char *name)
{
    size_t length = strlen(word);
    size_t other = strlen(name);
    size_t least = length < other ? length : other;
    size_t front = 0;
    while (front < least && word[front] == name[front])
        front++;
    size_t back = 0;
    while (front + back < least && word[length - 1 - back] == name[other - 1 - back])
        back++;
    size_t shared = front + back;
    return shared >= 3 && (front == length || (length - shared <= 2 && other - shared <= 2));
}

const char *given(const invocation *call, const char *name)
{
    const mondrian_option *option = command_option(call->command, name);
    if (!option)
        return NULL;
    int own = own_option_index(option);
    const char *value = own < 0 ? mondrian_options_get(call->options, name) : call->own_values[own];
    return value && !option->argument && strcmp(value, "false") == 0 ? NULL : value;
}

static outcome take_option(invocation *call, const mondrian_option *option, const char *value)
{
    if (!option->argument && strcmp(value, "true") != 0 && strcmp(value, "false") != 0)
        return complain(EXIT_MISUSE, "--%s takes no value but true or false", option->name);
    mondrian_error error;
    if (own_option_index(option) >= 0)
        call->own_values[own_option_index(option)] = value;
    else if (!mondrian_options_set(call->options, option->name, value, &error))
        return complain_of(&error);
    return EXIT_DONE;
}

/* The switch that a name turns off: axes for no-axes, and no-embed for embed. */
static const mondrian_option *opposite_switch(const command *command, const char *name)
{
    char negated[LONGEST_NAME + sizeof "no-"];
    snprintf(negated, sizeof negated, "no-%s", name);
    const mondrian_option *option =
        command_option(command, strncmp(name, "no-", 3) == 0 ? name + 3 : negated);
    return option && !option->argument ? option : NULL;
}

static outcome refuse_option(const invocation *call, const char *word, const char *name)
{
    const command *chosen = call->command;
    if (word[1] >= '0' && word[1] <= '9' && chosen->uses & MONDRIAN_FOR_SOLVING)
        return complain(EXIT_MISUSE, "a size is a whole number from 1 up, not '%s'", word);
    for (const command *const *commands = call->commands;
         !command_option(chosen, name) && *commands; commands++)
        if (command_option(*commands, name))
            return complain(EXIT_MISUSE, "--%s is an option of `mondrian %s`, not of `mondrian %s`",
                            name, (*commands)->name, chosen->name);
    const mondrian_option *option;
    for (size_t i = 0; (option = option_at(i)); i++)
        if (takes_option(chosen, option) && resembles(name, option->name))
            return complain(EXIT_MISUSE, "unknown option '%s'; did you mean --%s?", word,
                            option->name);
    return complain(EXIT_MISUSE, "unknown option '%s'; see `mondrian %s --help`", word,
                    chosen->name);
}

/* A value is attached to its flag, or else is the next word. */
static outcome take_flag(invocation *call, const mondrian_option *option, const char *word,
                         const char *attached)
{
    if (attached || !option->argument)
        return take_option(call, option, attached ? attached : "true");
    return *call->unread ? take_option(call, option, *call->unread++)
                         : complain(EXIT_MISUSE, "%s needs a value", word);
}

/* getopt_long would accept abbreviations, which a later release's options would break. */
static outcome take_long_flag(invocation *call, const char *word)
{
    char name[LONGEST_NAME];
    const char *sign = strchr(word, '=');
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word + 2, "="), word + 2);
    const mondrian_option *option = command_option(call->command, name);
    if (option)
        return take_flag(call, option, word, sign ? sign + 1 : NULL);
    option = sign ? NULL : opposite_switch(call->command, name);
    return option ? take_option(call, option, "false") : refuse_option(call, word, name);
}

/* One word can hold several, as -rq and -rj2 do. */
static outcome take_letters(invocation *call, const char *word)
{
    const mondrian_option *option = NULL;
    outcome result = EXIT_DONE;
    for (const char *at = word + 1; result == EXIT_DONE && *at && !(option && option->argument);
         at++) {
        for (size_t i = 0; (option = option_at(i)); i++)
            if (takes_option(call->command, option) && option_letter(option) == *at)
                break;
        result = option ? take_flag(call, option, word, option->argument && at[1] ? at + 1 : NULL)
                        : refuse_option(call, word, word + 1);
    }
    return result;
}

outcome parse_invocation(const command *chosen, const command *const *commands, char **words,
                         invocation *out)
{
    *out = (invocation){chosen, mondrian_options_new(), .operands = words, .unread = words + 1,
                        .commands = commands};
    outcome result = out->options ? EXIT_DONE : complain(EXIT_FAILED, "out of memory");
    for (bool takes_flags = true; result == EXIT_DONE && *out->unread;) {
        char *word = *out->unread++;
        if (!takes_flags || word[0] != '-' || word[1] == '\0')
            out->operands[out->operand_count++] = word;
        else if (strcmp(word, "--") == 0)
            takes_flags = false;
        else
            result = (word[1] == '-' ? take_long_flag : take_letters)(out, word);
    }
    return result;
}
