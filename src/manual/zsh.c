/* The completions for zsh: a function for each option with choices, and one for each command. */
#include "manual.h"

/* For a description in single quotes, which _arguments ends at a bracket. */
static const escape quoted[] = {{"'", "'\\''"}, {"\\", "\\\\"}, {"[", "\\["},
                                {"]", "\\]"},   {":", "\\:"},   {NULL, NULL}};

static const char dispatcher[] =
    "\n_mondrian() {\n"
    "    if ((CURRENT == 2)) && [[ $PREFIX == -* ]]; then\n"
    "        _arguments '--help[list the commands]' '--version[print the version]'\n"
    "    elif ((CURRENT == 2)) || [[ $CURRENT:$words[2] == 3:help ]]; then\n"
    "        _mondrian_commands\n"
    "    elif (($+functions[_mondrian_command_$words[2]])); then\n"
    "        shift words\n"
    "        ((CURRENT--))\n"
    "        _mondrian_command_$words[1]\n"
    "    fi\n"
    "}\n"
    "\n_mondrian \"$@\"\n";

static void print_described(const char *name, const char *help)
{
    printf("        '%s:", name);
    print_escaped(help, quoted);
    puts("'");
}

static void print_commands_function(void)
{
    puts("\n_mondrian_commands() {\n    local -a choices=(");
    for (size_t i = 0; commands[i]; i++)
        print_described(commands[i]->name, commands[i]->summary);
    print_described("help", "print a command's help");
    puts("    )\n    _describe command choices\n}");
}

static void print_choices_function(const mondrian_option *option)
{
    printf("\n_mondrian_value_%s() {\n    local -a choices=(\n", option->name);
    mondrian_choice choice;
    for (size_t i = 0; (choice = mondrian_option_choice(option->name, i)).name; i++)
        print_described(choice.name, choice.help);
    printf("    )\n    _describe %s choices%s\n}\n", option->name,
           value_is_file(option) ? " || _files" : "");
}

/* What follows a flag in its specification. */
static void print_meaning(const mondrian_option *option)
{
    putchar('[');
    print_escaped(option->help, quoted);
    putchar(']');
    if (has_choices(option))
        printf(":%s:_mondrian_value_%s", option->argument, option->name);
    else if (option->argument)
        printf(":%s:%s", option->argument, value_is_file(option) ? "_files" : " ");
    putchar('\'');
}

static void print_command_function(const command *command)
{
    printf("\n_mondrian_command_%s() {\n    _arguments -s -S", command->name);
    const mondrian_option *option;
    for (size_t i = 0; (option = command_option_at(command, i)); i++) {
        printf(" \\\n        '--%s%s", option->name, option->argument ? "=" : "");
        print_meaning(option);
        if (!option_letter(option))
            continue;
        printf(" \\\n        '-%c%s", option_letter(option), option->argument ? "+" : "");
        print_meaning(option);
    }
    if (command->operands[0])
        printf(" \\\n        '*:%s'", operands_are_files(command) ? "file:_files" : "operand: ");
    puts("\n}");
}

void print_zsh_completion(void)
{
    puts("#compdef mondrian\n"
         "# Completions of mondrian for zsh. Generated from its tables of commands and options.");
    print_commands_function();
    for (size_t i = 0; option_at(i); i++)
        if (has_choices(option_at(i)))
            print_choices_function(option_at(i));
    for (size_t i = 0; commands[i]; i++)
        print_command_function(commands[i]);
    fputs(dispatcher, stdout);
}
