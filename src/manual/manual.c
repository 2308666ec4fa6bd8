/* Prints the man page, a shell's completions or the Markdown reference, from the tables of commands
 * and options. It runs during the build, and is not installed. */
#include "cli/commands/commands.h"

#include <stdlib.h>

/* A piece of a document, which can be returned and passed to printf. */
typedef struct phrase {
    char text[2048];
} phrase;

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

static void append(phrase *out, const char *text)
{
    size_t used = strlen(out->text);
    if (used + strlen(text) >= sizeof out->text)
        exit(complain(EXIT_FAILED, "'%.40s...' is too long for the manual", out->text));
    memcpy(out->text + used, text, strlen(text) + 1);
}

static phrase escaped(const char *text)
{
    phrase out = {""};
    while (*text) {
        const escape *match = escapes;
        while (match->plain && strncmp(text, match->plain, strlen(match->plain)) != 0)
            match++;
        append(&out, match->plain ? match->written : (char[]){*text, '\0'});
        text += match->plain ? strlen(match->plain) : 1;
    }
    return out;
}

/* The names of the commands that take an option, or for NULL of all. */
static phrase takers(const mondrian_option *option, const char *separator)
{
    phrase out = {""};
    for (const command *const *each = commands; *each; each++)
        if (!option || takes_option(*each, option)) {
            append(&out, *out.text ? separator : "");
            append(&out, (*each)->name);
        }
    return out;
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

static void print_man_term(mondrian_choice term)
{
    printf(".TP\n\\fB%s\\fR\n\\&%s\n", escaped(term.name).text, escaped(term.help).text);
}

static void print_man_option(const mondrian_option *option)
{
    puts(".TP");
    if (option_letter(option))
        printf("\\fB\\-%c\\fR, ", option_letter(option));
    printf("\\fB\\-\\-%s\\fR", escaped(option->name).text);
    if (option->argument)
        printf(" \\fI%s\\fR", option->argument);
    printf(" (%s)\n\\&%s\n", takers(option, ", ").text, escaped(option->help).text);
    if (!has_choices(option))
        return;
    puts(".RS\n.PD 0");
    mondrian_choice choice;
    for (size_t i = 0; (choice = mondrian_option_choice(option->name, i)).name; i++)
        print_man_term(choice);
    puts(".PD\n.RE");
}

static void print_man_page(void)
{
    printf(".TH MONDRIAN 1 " BUILD_DATE " \"mondrian %s\" \"User Commands\"\n", mondrian_version());
    printf(".SH NAME\n%s\n.SH SYNOPSIS\n.nf\n", escaped("mondrian - " TAGLINE).text);
    const command *each;
    for (size_t i = 0; (each = commands[i]); i++)
        printf("\\fBmondrian %s\\fR [OPTION...]%s%s\n", each->name, *each->operands ? " " : "",
               escaped(each->operands).text);
    puts("\\fBmondrian \\-\\-help\\fR | \\fB\\-\\-version\\fR\n.fi\n.SH COMMANDS");
    for (size_t i = 0; (each = commands[i]); i++) {
        printf(".SS %s\n\\&%s\n", each->name, escaped(each->details).text);
        for (const example *shown = each->examples; shown->line; shown++)
            printf(".PP\n%s:\n.RS 4\n.EX\n\\&%s\n.EE\n.RE\n", escaped(shown->purpose).text,
                   escaped(shown->line).text);
    }
    printf(".SH OPTIONS\nThe commands that take an option are named after it.\n%s\n",
           escaped(SWITCH_NOTE).text);
    for (size_t i = 0; option_at(i); i++) {
        if (starts_group(i))
            printf(".SS %s\n", option_at(i)->group);
        print_man_option(option_at(i));
    }
    puts(".SH VALUES");
    for (const mondrian_choice *term = value_notes; term->name; term++)
        print_man_term(*term);
    puts(".SH EXIT STATUS");
    for (const mondrian_choice *term = exit_codes; term->name; term++)
        print_man_term(*term);
}

static void print_markdown_option(const mondrian_option *option)
{
    fputs("| ", stdout);
    if (option_letter(option))
        printf("`-%c`, ", option_letter(option));
    printf("`--%s%s%s` | %s", option->name, option->argument ? " " : "",
           option->argument ? option->argument : "", escaped(option->help).text);
    mondrian_choice choice;
    for (size_t i = 0; (choice = mondrian_option_choice(option->name, i)).name; i++)
        printf("<br>`%s`: %s", choice.name, escaped(choice.help).text);
    printf(" | %s |\n", takers(option, ", ").text);
}

static void print_markdown_terms(const char *heading, const char *column,
                                 const mondrian_choice *terms)
{
    printf("\n## %s\n\n| %s | Meaning |\n| --- | --- |\n", heading, column);
    for (; terms->name; terms++)
        printf("| `%s` | %s |\n", terms->name, escaped(terms->help).text);
}

static void print_markdown(void)
{
    puts("<!-- Generated from the tables of commands and options. Renew it with "
         "scripts/renew-options. -->\n\n# Commands and options\n\n## Commands");
    const command *each;
    for (size_t i = 0; (each = commands[i]); i++) {
        printf(*each->operands ? "\n### mondrian %s `%s`" : "\n### mondrian %s%s", each->name,
               each->operands);
        printf("\n\n%s\n\n```sh\n", escaped(each->details).text);
        for (const example *shown = each->examples; shown->line; shown++)
            printf("# %s\n%s\n", shown->purpose, shown->line);
        puts("```");
    }
    puts("\n## Options\n\n" SWITCH_NOTE);
    for (size_t i = 0; option_at(i); i++) {
        if (starts_group(i))
            printf("\n### %s\n\n| Option | Meaning | Commands |\n| --- | --- | --- |\n",
                   option_at(i)->group);
        print_markdown_option(option_at(i));
    }
    print_markdown_terms("Values", "Value", value_notes);
    print_markdown_terms("Exit codes", "Code", exit_codes);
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
        "    1:*) flags='--help --version' words='%s help' ;;\n"
        "    2:help) words='%s' ;;\n",
        takers(NULL, " ").text, takers(NULL, " ").text);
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
        printf(option_letter(option) ? "    --%s | -%c" : "    --%s", option->name,
               option_letter(option));
        printf(") files=%s words='", value_is_file(option) ? "yes" : "''");
        for (size_t j = 0; mondrian_option_choice(option->name, j).name; j++)
            printf("%s ", mondrian_option_choice(option->name, j).name);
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

static void print_zsh_choices(const mondrian_option *option)
{
    printf("\n_mondrian_value_%s() {\n    local -a choices=(\n", option->name);
    mondrian_choice choice;
    for (size_t i = 0; (choice = mondrian_option_choice(option->name, i)).name; i++)
        printf("        '%s:%s'\n", choice.name, escaped(choice.help).text);
    printf("    )\n    _describe %s choices%s\n}\n", option->name,
           value_is_file(option) ? " || _files" : "");
}

static void print_zsh_flag(const mondrian_option *option, bool as_letter)
{
    if (as_letter)
        printf(" \\\n        '-%c%s", option_letter(option), option->argument ? "+" : "");
    else
        printf(" \\\n        '--%s%s", option->name, option->argument ? "=" : "");
    printf("[%s]", escaped(option->help).text);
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
    const command *each;
    for (size_t i = 0; (each = commands[i]); i++)
        printf("        '%s:%s'\n", each->name, escaped(each->summary).text);
    puts("        'help:print a command'\\''s help'\n    )\n    _describe command choices\n}");
    for (size_t i = 0; option_at(i); i++)
        if (has_choices(option_at(i)))
            print_zsh_choices(option_at(i));
    for (size_t i = 0; (each = commands[i]); i++) {
        printf("\n_mondrian_command_%s() {\n    _arguments -s -S", each->name);
        for (size_t j = 0; option_at(j); j++) {
            if (takes_option(each, option_at(j)))
                print_zsh_flag(option_at(j), false);
            if (takes_option(each, option_at(j)) && option_letter(option_at(j)))
                print_zsh_flag(option_at(j), true);
        }
        if (*each->operands)
            printf(" \\\n        '*:%s'", operands_are_files(each) ? "file:_files" : "operand: ");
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
        mondrian_choice choice;
        for (size_t i = 0; (choice = mondrian_option_choice(option->name, i)).name; i++)
            printf(" \\\n        %s '%s'", choice.name, escaped(choice.help).text);
        puts("\nend");
    }
    printf("complete -c mondrian -n '__mondrian_command_is %s' -l %s", takers(option, " ").text,
           option->name);
    if (option_letter(option))
        printf(" -s %c", option_letter(option));
    if (option->argument)
        fputs(value_is_file(option) ? " -r -F" : " -x", stdout);
    if (has_choices(option))
        printf(" -a '(__mondrian_value_%s)'", option->name);
    printf(" -d '%s'\n", escaped(option->help).text);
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
    const command *each;
    for (size_t i = 0; (each = commands[i]); i++) {
        printf("complete -c mondrian -n '__mondrian_command_is \"\" help' -a %s -d '%s'\n",
               each->name, escaped(each->summary).text);
        if (operands_are_files(each))
            printf("complete -c mondrian -n '__mondrian_command_is %s' -F\n", each->name);
    }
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
