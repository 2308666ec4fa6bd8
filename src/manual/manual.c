/* Prints the man page, a shell's completions or the Markdown reference, from the tables of commands
 * and options. It runs during the build, and is not installed. */
#include "cli/commands/commands.h"

#include <stdarg.h>

typedef struct escape {
    const char *plain;
    const char *written;
} escape;

/* Quotes and hyphens are kept as typed, so that an example can be pasted into a shell. */
static const escape for_roff[] = {
    {"\\", "\\e"},     {"-", "\\-"}, {"'", "\\(aq"}, {"`", "\\(ga"}, {"×", "\\(mu"},
    {"\n.", "\n\\&."}, {0}};
/* What would end a table's cell, or start emphasis or a tag. */
static const escape for_markdown[] = {{"|", "\\|"}, {"_", "\\_"}, {"*", "\\*"},
                                      {"<", "\\<"}, {"\n", " "},  {0}};
/* For a description in single quotes, which _arguments ends at a bracket. */
static const escape for_zsh[] = {{"'", "'\\''"}, {"\\", "\\\\"}, {"[", "\\["},
                                 {"]", "\\]"},   {":", "\\:"},   {0}};
static const escape for_fish[] = {{"'", "\\'"}, {"\\", "\\\\"}, {0}};

/* Those of the document that is being printed. The first that matches counts. */
static const escape *escapes;

static void print_escaped(const char *text)
{
    while (*text) {
        const escape *match = escapes;
        while (match->plain && strncmp(text, match->plain, strlen(match->plain)) != 0)
            match++;
        fputs(match->plain ? match->written : (char[]){*text, '\0'}, stdout);
        text += match->plain ? strlen(match->plain) : 1;
    }
}

/* Prints markup with the next string in place of each @, and unescaped in place of each ~. */
static void print(const char *markup, ...)
{
    va_list texts;
    va_start(texts, markup);
    for (; *markup; markup++)
        if (*markup == '@')
            print_escaped(va_arg(texts, const char *));
        else
            fputs(*markup == '~' ? va_arg(texts, const char *) : (char[]){*markup, '\0'}, stdout);
    va_end(texts);
}

/* In these three, the markup gets the name and the help of each item. */
static void print_choices(const mondrian_option *option, const char *markup)
{
    mondrian_choice choice;
    for (size_t i = 0; (choice = mondrian_option_choice(option->name, i)).name; i++)
        print(markup, choice.name, choice.help);
}

static void print_terms(const mondrian_choice *terms, const char *markup)
{
    for (; terms->name; terms++)
        print(markup, terms->name, terms->help);
}

static void print_commands(const char *markup)
{
    for (size_t i = 0; commands[i]; i++)
        print(markup, commands[i]->name, commands[i]->summary);
}

static void print_takers(const mondrian_option *option, const char *separator)
{
    for (size_t i = 0, count = 0; commands[i]; i++)
        if (takes_option(commands[i], option))
            printf("%s%s", count++ > 0 ? separator : "", commands[i]->name);
}

/* Prints nothing for an option without a one-letter flag. */
static void print_letter(const mondrian_option *option, const char *markup)
{
    if (option_letter(option))
        print(markup, (char[]){option_letter(option), '\0'});
}

static bool starts_group(size_t index)
{
    return index == 0 || strcmp(option_at(index - 1)->group, option_at(index)->group) != 0;
}

static bool has_choices(const mondrian_option *option)
{
    return mondrian_option_choice(option->name, 0).name != NULL;
}

static bool value_is_file(const mondrian_option *option)
{
    static const char *const file_arguments[] = {"FILE", "PATH", "PALETTE", "PRESET"};
    for (size_t i = 0; option->argument && i < COUNT_OF(file_arguments); i++)
        if (strcmp(option->argument, file_arguments[i]) == 0)
            return true;
    return false;
}

static bool operands_are_files(const command *command)
{
    return strstr(command->operands, "FILE") != NULL;
}

static void print_man_page(void)
{
    static const char term[] = ".TP\n\\fB@\\fR\n\\&@\n";
    print(".TH MONDRIAN 1 " BUILD_DATE
          " \"mondrian ~\" \"User Commands\"\n.SH NAME\n@\n.SH SYNOPSIS\n.nf\n",
          mondrian_version(), "mondrian - " TAGLINE);
    const command *each;
    for (size_t i = 0; (each = commands[i]); i++)
        print("\\fBmondrian @\\fR [OPTION...]@@\n", each->name, *each->operands ? " " : "",
              each->operands);
    puts("\\fBmondrian \\-\\-help\\fR | \\fB\\-\\-version\\fR\n.fi\n.SH COMMANDS");
    for (size_t i = 0; (each = commands[i]); i++) {
        print(".SS @\n\\&@\n", each->name, each->details);
        for (const example *shown = each->examples; shown->line; shown++)
            print(".PP\n@:\n.RS 4\n.EX\n\\&@\n.EE\n.RE\n", shown->purpose, shown->line);
    }
    print(".SH OPTIONS\nThe commands that take an option are named after it.\n@\n", SWITCH_NOTE);
    const mondrian_option *option;
    for (size_t i = 0; (option = option_at(i)); i++) {
        print(starts_group(i) ? ".SS @\n.TP\n" : ".TP\n", option->group);
        print_letter(option, "\\fB\\-@\\fR, ");
        print(option->argument ? "\\fB\\-\\-@\\fR \\fI@\\fR (" : "\\fB\\-\\-@\\fR (", option->name,
              option->argument);
        print_takers(option, ", ");
        print(has_choices(option) ? ")\n\\&@\n.RS\n.PD 0\n" : ")\n\\&@\n", option->help);
        print_choices(option, term);
        print(has_choices(option) ? ".PD\n.RE\n" : "");
    }
    puts(".SH VALUES");
    print_terms(value_notes, term);
    puts(".SH EXIT STATUS");
    print_terms(exit_codes, term);
}

static void print_markdown(void)
{
    puts("<!-- Generated from the tables of commands and options. Renew it with "
         "scripts/renew-options. -->\n\n# Commands and options\n\n## Commands");
    const command *each;
    for (size_t i = 0; (each = commands[i]); i++) {
        print(*each->operands ? "\n### mondrian ~ `~`" : "\n### mondrian ~", each->name,
              each->operands);
        print("\n\n@\n\n```sh\n", each->details);
        for (const example *shown = each->examples; shown->line; shown++)
            print("# ~\n~\n", shown->purpose, shown->line);
        puts("```");
    }
    puts("\n## Options\n\n" SWITCH_NOTE);
    const mondrian_option *option;
    for (size_t i = 0; (option = option_at(i)); i++) {
        if (starts_group(i))
            print("\n### @\n\n| Option | Meaning | Commands |\n| --- | --- | --- |\n",
                  option->group);
        print("| ");
        print_letter(option, "`-~`, ");
        print(option->argument ? "`--~ ~` | " : "`--~` | ", option->name, option->argument);
        print_escaped(option->help);
        print_choices(option, "<br>`~`: @");
        print(" | ");
        print_takers(option, ", ");
        puts(" |");
    }
    puts("\n## Values\n\n| Value | Meaning |\n| --- | --- |");
    print_terms(value_notes, "| `~` | @ |\n");
    puts("\n## Exit codes\n\n| Code | Meaning |\n| --- | --- |");
    print_terms(exit_codes, "| `~` | @ |\n");
}

/* These do not need the bash-completion package. Bash hands over --name=value as three words. */
static void print_bash_completion(void)
{
    printf(
        "# Completions of mondrian for bash. Generated from its tables of commands and options.\n"
        "_mondrian() {\n"
        "    local word=$2 flag=${COMP_WORDS[COMP_CWORD - 1]} words='' files='' flags=''\n"
        "    [[ $word != = ]] || word=''\n"
        "    [[ $flag != = ]] || flag=${COMP_WORDS[COMP_CWORD - 2]}\n"
        "    case $COMP_CWORD:${COMP_WORDS[1]} in\n"
        "    1:*) flags='--help --version' words='");
    print_commands("~ ");
    print("help' ;;\n    2:help) words='");
    print_commands("~ ");
    puts("' ;;");
    const mondrian_option *option;
    for (const command *const *each = commands; *each; each++) {
        printf("    *:%s) files=%s flags='", (*each)->name,
               operands_are_files(*each) ? "yes" : "''");
        for (size_t i = 0; (option = option_at(i)); i++)
            if (takes_option(*each, option))
                printf(option_letter(option) ? "--%s -%c " : "--%s ", option->name,
                       option_letter(option));
        puts("' ;;");
    }
    puts("    esac\n    case $flag in");
    for (size_t i = 0; (option = option_at(i)); i++) {
        if (!option->argument)
            continue;
        print("    --~", option->name);
        print_letter(option, " | -~");
        print(") files=~ words='", value_is_file(option) ? "yes" : "''");
        print_choices(option, "~ ");
        puts("' ;;");
    }
    fputs("    *) [[ $word != -* ]] || words=$flags files='' ;;\n"
          "    esac\n"
          "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
          "    # Where no word matches, bash completes file names itself.\n"
          "    [[ -z $files ]] || compopt -o default\n"
          "}\n"
          "complete -F _mondrian mondrian\n",
          stdout);
}

/* What follows a flag in its specification. */
static void print_zsh_meaning(const mondrian_option *option)
{
    print("[@]", option->help);
    if (has_choices(option))
        printf(":%s:_mondrian_value_%s", option->argument, option->name);
    else if (option->argument)
        printf(":%s:%s", option->argument, value_is_file(option) ? "_files" : " ");
    putchar('\'');
}

/* A function for each option with choices, and one for each command. */
static void print_zsh_completion(void)
{
    puts("#compdef mondrian\n"
         "# Completions of mondrian for zsh. Generated from its tables of commands and options.\n"
         "\n_mondrian_commands() {\n    local -a choices=(");
    print_commands("        '~:@'\n");
    puts("        'help:print a command'\\''s help'\n    )\n    _describe command choices\n}");
    const mondrian_option *option;
    for (size_t i = 0; (option = option_at(i)); i++)
        if (has_choices(option)) {
            print("\n_mondrian_value_~() {\n    local -a choices=(\n", option->name);
            print_choices(option, "        '~:@'\n");
            print("    )\n    _describe ~ choices~\n}\n", option->name,
                  value_is_file(option) ? " || _files" : "");
        }
    const command *each;
    for (size_t i = 0; (each = commands[i]); i++) {
        print("\n_mondrian_command_~() {\n    _arguments -s -S", each->name);
        for (size_t j = 0; (option = option_at(j)); j++) {
            if (!takes_option(each, option))
                continue;
            print(" \\\n        '--~~", option->name, option->argument ? "=" : "");
            print_zsh_meaning(option);
            print_letter(option, option->argument ? " \\\n        '-~+" : " \\\n        '-~");
            if (option_letter(option))
                print_zsh_meaning(option);
        }
        if (*each->operands)
            print(" \\\n        '*:~'", operands_are_files(each) ? "file:_files" : "operand: ");
        puts("\n}");
    }
    fputs("\n_mondrian() {\n"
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
          "\n_mondrian \"$@\"\n",
          stdout);
}

static void print_fish_option(const mondrian_option *option)
{
    if (has_choices(option)) {
        printf("\nfunction __mondrian_value_%s\n    printf '%%s\\t%%s\\n'", option->name);
        print_choices(option, " \\\n        ~ '@'");
        puts("\nend");
    }
    print("complete -c mondrian -n '__mondrian_command_is ");
    print_takers(option, " ");
    print("' -l ~", option->name);
    print_letter(option, " -s ~");
    if (option->argument)
        fputs(value_is_file(option) ? " -r -F" : " -x", stdout);
    if (has_choices(option))
        printf(" -a '(__mondrian_value_%s)'", option->name);
    print(" -d '@'\n", option->help);
}

static void print_fish_completion(void)
{
    fputs("# Completions of mondrian for fish. Generated from its tables of commands and options.\n"
          "function __mondrian_command_is\n"
          "    set -l words (commandline -opc)\n"
          "    contains -- \"$words[2]\" $argv\n"
          "end\n"
          "\n"
          "complete -c mondrian -f\n"
          "complete -c mondrian -n '__mondrian_command_is \"\"' -l help -d 'list the commands'\n"
          "complete -c mondrian -n '__mondrian_command_is \"\"' -l version -d 'print the version'\n"
          "complete -c mondrian -n '__mondrian_command_is \"\"' -a help -d 'print a command\\'s "
          "help'\n",
          stdout);
    print_commands("complete -c mondrian -n '__mondrian_command_is \"\" help' -a ~ -d '@'\n");
    for (size_t i = 0; commands[i]; i++)
        if (operands_are_files(commands[i]))
            print("complete -c mondrian -n '__mondrian_command_is ~' -F\n", commands[i]->name);
    for (size_t i = 0; option_at(i); i++)
        print_fish_option(option_at(i));
}

static const struct {
    const char *name;
    void (*print)(void);
    const escape *escapes;
} documents[] = {
    {"man", print_man_page, for_roff},         {"markdown", print_markdown, for_markdown},
    {"bash", print_bash_completion, NULL},     {"zsh", print_zsh_completion, for_zsh},
    {"fish", print_fish_completion, for_fish},
};

int main(int count, char **words)
{
    for (size_t i = 0; count == 2 && i < COUNT_OF(documents); i++)
        if (strcmp(words[1], documents[i].name) == 0) {
            escapes = documents[i].escapes;
            documents[i].print();
            return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_DONE : EXIT_FAILED;
        }
    fputs("Usage: mondrian-manual man|markdown|bash|zsh|fish\n", stderr);
    return EXIT_MISUSE;
}
