#include "cli/usage/invocation.h"

#include "cli/console/messages.h"

#include <string.h>

enum {
    LONGEST_NAME = 40
};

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

static outcome refuse_option(const command *chosen, const command *const *commands,
                             const char *word, const char *name)
{
    if (word[1] >= '0' && word[1] <= '9' && chosen->uses & MONDRIAN_FOR_SOLVING)
        return complain(EXIT_MISUSE, "a size is a whole number from 1 up, not '%s'", word);
    for (; !command_option(chosen, name) && *commands; commands++)
        if (command_option(*commands, name))
            return complain(EXIT_MISUSE, "--%s is an option of `mondrian %s`, not of `mondrian %s`",
                            name, (*commands)->name, chosen->name);
    const mondrian_option *option;
    for (size_t i = 0; (option = any_option_at(i)); i++)
        if (takes_option(chosen, option) && resembles(name, strlen(name), option->name))
            return complain(EXIT_MISUSE, "unknown option '%s'; did you mean --%s?", word,
                            option->name);
    return complain(EXIT_MISUSE, "unknown option '%s'; see `mondrian %s --help`", word,
                    chosen->name);
}

/* The words that are still to be read. */
typedef struct word_list {
    char **next;
    char **end;
    const command *const *commands;
} word_list;

/* A value is attached to its flag, or else is the next word. */
static outcome take_flag(invocation *call, const mondrian_option *option, const char *word,
                         const char *attached, word_list *rest)
{
    if (attached || !option->argument)
        return take_option(call, option, attached ? attached : "true");
    return rest->next < rest->end ? take_option(call, option, *rest->next++)
                                  : complain(EXIT_MISUSE, "%s needs a value", word);
}

/* getopt_long would accept abbreviations, which a later release's options would break. */
static outcome take_long_flag(invocation *call, const char *word, word_list *rest)
{
    char name[LONGEST_NAME];
    const char *sign = strchr(word, '=');
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word + 2, "="), word + 2);
    const mondrian_option *option = command_option(call->command, name);
    if (option)
        return take_flag(call, option, word, sign ? sign + 1 : NULL, rest);
    option = sign ? NULL : opposite_switch(call->command, name);
    return option ? take_option(call, option, "false")
                  : refuse_option(call->command, rest->commands, word, name);
}

/* One word can hold several, as -rq and -rj2 do. */
static outcome take_letters(invocation *call, const char *word, word_list *rest)
{
    const mondrian_option *option = NULL;
    outcome result = EXIT_DONE;
    for (const char *at = word + 1; result == EXIT_DONE && *at && !(option && option->argument);
         at++) {
        for (size_t i = 0; (option = any_option_at(i)); i++)
            if (takes_option(call->command, option) && option_letter(option) == *at)
                break;
        result =
            option ? take_flag(call, option, word, option->argument && at[1] ? at + 1 : NULL, rest)
                   : refuse_option(call->command, rest->commands, word, word + 1);
    }
    return result;
}

outcome parse_invocation(const command *chosen, const command *const *commands, int count,
                         char **words, invocation *out)
{
    *out = (invocation){chosen, mondrian_options_new(), .operands = words};
    word_list rest = {words + 1, words + count, commands};
    outcome result = out->options ? EXIT_DONE : complain_of_memory();
    for (bool takes_flags = true; result == EXIT_DONE && rest.next < rest.end;) {
        char *word = *rest.next++;
        if (!takes_flags || word[0] != '-' || word[1] == '\0')
            out->operands[out->operand_count++] = word;
        else if (strcmp(word, "--") == 0)
            takes_flags = false;
        else
            result = (word[1] == '-' ? take_long_flag : take_letters)(out, word, &rest);
    }
    return result;
}
