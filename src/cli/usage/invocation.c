#include "cli/usage/invocation.h"

#include "cli/console/messages.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum {
    OPERAND = 1, /* what getopt_long returns for one */
    LONG_OPTION = 2,
    LONGEST_NAME = 40
};

const char *given(const invocation *call, const char *name)
{
    const char *value = mondrian_options_get(call->options, name);
    for (size_t i = 0; i < call->flag_count; i++)
        if (strcmp(call->flags[i].name, name) == 0)
            value = call->flags[i].value;
    const mondrian_option *option =
        value && strcmp(value, "false") == 0 ? command_option(call->command, name) : NULL;
    return option && !option->argument ? NULL : value;
}

static outcome take_option(invocation *call, const mondrian_option *option, const char *value)
{
    if (!option->argument && strcmp(value, "true") != 0 && strcmp(value, "false") != 0)
        return complain(EXIT_MISUSE, "--%s takes no value but true or false", option->name);
    mondrian_error error;
    if (!is_library_option(option))
        call->flags[call->flag_count++] = (flag){option->name, value};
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

/* What getopt_long is told. */
typedef struct grammar {
    struct option *long_options;
    char letters[128];
    const mondrian_option *by_letter[128];
} grammar;

static bool build_grammar(const command *command, grammar *out)
{
    size_t count = 0;
    while (any_option_at(count))
        count++;
    /* Operands come back in place, whatever POSIXLY_CORRECT says, and getopt prints nothing. */
    *out = (grammar){calloc(count + 1, sizeof(struct option)), .letters = "-:"};
    struct option *next = out->long_options;
    char *letter = out->letters + 2;
    for (size_t i = 0; next && i < count; i++) {
        const mondrian_option *option = any_option_at(i);
        if (!takes_option(command, option))
            continue;
        *next++ =
            (struct option){option->name, option->argument ? required_argument : optional_argument,
                            NULL, LONG_OPTION};
        if (!option_letter(option))
            continue;
        out->by_letter[(size_t)option_letter(option)] = option;
        *letter++ = option_letter(option);
        if (option->argument)
            *letter++ = ':';
    }
    return next != NULL;
}

static outcome take_word(invocation *call, const command *const *commands, const grammar *grammar,
                         int found, const char *word)
{
    if (found == OPERAND) {
        call->operands[call->operand_count++] = optarg;
        return EXIT_DONE;
    }
    char name[LONGEST_NAME];
    const char *start = word + (word[1] == '-' ? 2 : 1);
    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);
    /* getopt_long accepts abbreviations, but a later release's options would break them. */
    const mondrian_option *option = word[1] == '-'
                                        ? command_option(call->command, name)
                                        : grammar->by_letter[found == ':' ? optopt : found];
    if (option && found == ':')
        return complain(EXIT_MISUSE, "%s needs a value", word);
    if (option)
        return take_option(call, option, optarg ? optarg : "true");
    option = word[1] == '-' && !strchr(word, '=') ? opposite_switch(call->command, name) : NULL;
    return option ? take_option(call, option, "false")
                  : refuse_option(call->command, commands, word, name);
}

static size_t count_letters(int count, char **words)
{
    size_t letters = 1;
    for (int i = 0; i < count; i++)
        letters += words[i][0] == '-' ? strlen(words[i]) : 0;
    return letters;
}

outcome parse_invocation(const command *chosen, const command *const *commands, int count,
                         char **words, invocation *out)
{
    /* One word can hold a flag for each of its letters, as -rq does. */
    *out = (invocation){chosen, mondrian_options_new(),
                        .flags = calloc(count_letters(count, words), sizeof(flag)),
                        .operands = calloc((size_t)count, sizeof(char *))};
    grammar grammar;
    if (!out->options || !out->flags || !out->operands || !build_grammar(chosen, &grammar))
        return complain_of_memory();
    outcome result = EXIT_DONE;
    while (result == EXIT_DONE) {
        const char *word = words[optind];
        int found = getopt_long(count, words, grammar.letters, grammar.long_options, NULL);
        if (found == -1)
            break;
        result = take_word(out, commands, &grammar, found, word);
    }
    while (optind < count)
        out->operands[out->operand_count++] = words[optind++];
    free(grammar.long_options);
    return result;
}

void invocation_release(invocation *call)
{
    mondrian_options_free(call->options);
    free(call->flags);
    free(call->operands);
}
