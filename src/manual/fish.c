/* The completions for fish. */
#include "manual.h"

static const escape quoted[] = {{"'", "\\'"}, {"\\", "\\\\"}, {NULL, NULL}};

static const char opening[] =
    "# Completions of mondrian for fish. Generated from its tables of commands and options.\n"
    "function __mondrian_command_is\n"
    "    set -l words (commandline -opc)\n"
    "    contains -- \"$words[2]\" $argv\n"
    "end\n"
    "\n"
    "complete -c mondrian -f\n"
    "complete -c mondrian -n '__mondrian_command_is \"\"' -l help -d 'list the commands'\n"
    "complete -c mondrian -n '__mondrian_command_is \"\"' -l version -d 'print the version'\n"
    "complete -c mondrian -n '__mondrian_command_is \"\"' -a help -d 'print a command\\'s help'\n";

static void print_quoted(const char *text)
{
    fputs(" '", stdout);
    print_escaped(text, quoted);
    putchar('\'');
}

static void print_command(const command *command)
{
    printf("complete -c mondrian -n '__mondrian_command_is \"\" help' -a %s -d", command->name);
    print_quoted(command->summary);
    putchar('\n');
    if (operands_are_files(command))
        printf("complete -c mondrian -n '__mondrian_command_is %s' -F\n", command->name);
}

static void print_choices_function(const mondrian_option *option)
{
    printf("\nfunction __mondrian_value_%s\n    printf '%%s\\t%%s\\n'", option->name);
    mondrian_choice choice;
    for (size_t i = 0; (choice = mondrian_option_choice(option->name, i)).name; i++) {
        printf(" \\\n        %s", choice.name);
        print_quoted(choice.help);
    }
    puts("\nend");
}

static void print_option(const mondrian_option *option)
{
    fputs("complete -c mondrian -n '__mondrian_command_is", stdout);
    for (size_t i = 0; taker_at(option, i); i++)
        printf(" %s", taker_at(option, i)->name);
    printf("' -l %s", option->name);
    if (option_letter(option))
        printf(" -s %c", option_letter(option));
    if (option->argument)
        fputs(value_is_file(option) ? " -r -F" : " -x", stdout);
    if (has_choices(option))
        printf(" -a '(__mondrian_value_%s)'", option->name);
    fputs(" -d", stdout);
    print_quoted(option->help);
    putchar('\n');
}

void print_fish_completion(void)
{
    fputs(opening, stdout);
    for (size_t i = 0; commands[i]; i++)
        print_command(commands[i]);
    for (size_t i = 0; option_at(i); i++) {
        if (has_choices(option_at(i)))
            print_choices_function(option_at(i));
        print_option(option_at(i));
    }
}
