#include "invocation.h"

#include "messages.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum {
    OPERAND = 1, /* what getopt_long returns for one */
    FIRST_LONG_OPTION = 256
};

const char *given(const invocation *call, const char *name)
{
    const mondrian_option *option;
    for (size_t i = 0; i < MOST_OPTIONS; i++)
        if (call->values[i] && (option = command_option_at(call->command, i))
            && strcmp(option->name, name) == 0)
            return call->values[i];
    return NULL;
}

bool parse_positive(const char *text, size_t length, long *number)
{
    /* A number too long for a long becomes LONG_MAX, which every limit refuses. */
    *number = strtol(text, NULL, 10);
    return length > 0 && strspn(text, "0123456789") == length && *number >= 1;
}

static outcome parse_shard(const char *value, invocation *call)
{
    size_t first = strcspn(value, "/");
    if (value[first] != '/' || !parse_positive(value, first, &call->shard)
        || !parse_positive(value + first + 1, strlen(value + first + 1), &call->shards)
        || call->shard > call->shards)
        return complain(EXIT_MISUSE, "--shard takes K/N with K from 1 to N, such as 2/8, not '%s'",
                        value);
    call->shard--;
    return EXIT_DONE;
}

static bool is_in_library(const mondrian_option *option)
{
    size_t index = 0;
    while (mondrian_option_at(index) && mondrian_option_at(index) != option)
        index++;
    return mondrian_option_at(index) != NULL;
}

static outcome take_option(invocation *call, size_t index, const char *value)
{
    const mondrian_option *option = command_option_at(call->command, index);
    call->values[index] = value ? value : "";
    mondrian_error error;
    if (is_in_library(option) && !mondrian_options_set(call->options, option->name, value, &error))
        return complain_of(&error);
    return strcmp(option->name, "shard") == 0 ? parse_shard(call->values[index], call) : EXIT_DONE;
}

static const mondrian_option *find_option(const command *command, const char *name, size_t length)
{
    const mondrian_option *option;
    for (size_t i = 0; (option = command_option_at(command, i)); i++)
        if (strlen(option->name) == length && strncmp(option->name, name, length) == 0)
            break;
    return option;
}

static outcome refuse_option(const command *chosen, const char *word)
{
    if (word[1] >= '0' && word[1] <= '9' && chosen == &solve_command)
        return complain(EXIT_MISUSE, "a size is a whole number from 1 up, not '%s'", word);
    const char *name = word + strspn(word, "-");
    int length = (int)strcspn(name, "=");
    const mondrian_option *option = find_option(chosen, name, (size_t)length);
    if (option && word[1] == '-')
        return complain(EXIT_MISUSE, "--%s takes no value", option->name);
    const command *other;
    for (size_t i = 0; !option && (other = command_at(i)); i++)
        if (find_option(other, name, (size_t)length))
            return complain(EXIT_MISUSE,
                            "--%.*s is an option of `mondrian %s`, not of `mondrian %s`", length,
                            name, other->name, chosen->name);
    for (size_t i = 0; (option = command_option_at(chosen, i)); i++)
        if (resembles(name, (size_t)length, option->name))
            return complain(EXIT_MISUSE, "unknown option '%s'; did you mean --%s?", word,
                            option->name);
    return complain(EXIT_MISUSE, "unknown option '%s'; see `mondrian %s --help`", word,
                    chosen->name);
}

typedef struct grammar {
    struct option long_options[MOST_OPTIONS + 1];
    char letters[2 * MOST_OPTIONS + 3];
    size_t index_of_letter[128];
} grammar;

static void build_grammar(const command *command, grammar *out)
{
    /* Operands come back in place, whatever POSIXLY_CORRECT says, and getopt prints nothing. */
    *out = (grammar){.letters = "-:"};
    char *letter = out->letters + 2;
    const mondrian_option *option;
    for (size_t i = 0; i < MOST_OPTIONS && (option = command_option_at(command, i)); i++) {
        out->long_options[i] =
            (struct option){option->name, option->argument ? required_argument : no_argument, NULL,
                            FIRST_LONG_OPTION + (int)i};
        if (!option_letter(option))
            continue;
        out->index_of_letter[(size_t)option_letter(option)] = i;
        *letter++ = option_letter(option);
        if (option->argument)
            *letter++ = ':';
    }
}

static outcome take_word(invocation *call, const grammar *grammar, int found, const char *word)
{
    if (found == OPERAND) {
        call->operands[call->operand_count++] = optarg;
        return EXIT_DONE;
    }
    /* getopt_long accepts abbreviations, but a later release's options would break them. */
    bool abbreviated =
        word[1] == '-' && !find_option(call->command, word + 2, strcspn(word + 2, "="));
    if (found == '?' || abbreviated)
        return refuse_option(call->command, word);
    if (found == ':')
        return complain(EXIT_MISUSE, "%s needs a value", word);
    return take_option(call,
                       found >= FIRST_LONG_OPTION ? (size_t)(found - FIRST_LONG_OPTION)
                                                  : grammar->index_of_letter[found],
                       optarg);
}

outcome parse_invocation(const command *command, int count, char **words, invocation *out)
{
    *out = (invocation){command, mondrian_options_new(),
                        .operands = calloc((size_t)count, sizeof(char *)), .shards = 1};
    if (!out->options || !out->operands)
        return complain_of_memory();
    grammar grammar;
    build_grammar(command, &grammar);
    for (;;) {
        const char *word = words[optind];
        int found = getopt_long(count, words, grammar.letters, grammar.long_options, NULL);
        if (found == -1)
            break;
        outcome result = take_word(out, &grammar, found, word);
        if (result != EXIT_DONE)
            return result;
    }
    while (optind < count)
        out->operands[out->operand_count++] = words[optind++];
    return EXIT_DONE;
}

void invocation_release(invocation *call)
{
    mondrian_options_free(call->options);
    free(call->operands);
}
