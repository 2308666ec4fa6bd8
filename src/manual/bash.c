/* The completions for bash. They do not need the bash-completion package. */
#include "manual.h"

/* Bash hands over --name=value as three words. */
static const char opening[] =
    "# Completions of mondrian for bash. Generated from its tables of commands and options.\n"
    "_mondrian() {\n"
    "    local word=$2 flag=${COMP_WORDS[COMP_CWORD - 1]} words='' files='' flags=''\n"
    "    [[ $word != = ]] || word=''\n"
    "    [[ $flag != = ]] || flag=${COMP_WORDS[COMP_CWORD - 2]}\n";

static const char closing[] = "    *) [[ $word != -* ]] || words=$flags files='' ;;\n"
                              "    esac\n"
                              "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
                              "    # Where no word matches, bash completes file names itself.\n"
                              "    [[ -z $files ]] || compopt -o default\n"
                              "}\n"
                              "complete -F _mondrian mondrian\n";

static void print_command_names(void)
{
    for (size_t i = 0; commands[i]; i++)
        printf("%s ", commands[i]->name);
}

static void print_command_case(const command *command)
{
    printf("    *:%s) files=%s flags='", command->name, operands_are_files(command) ? "yes" : "''");
    const mondrian_option *option;
    for (size_t i = 0; (option = command_option_at(command, i)); i++) {
        printf("%s--%s", i == 0 ? "" : " ", option->name);
        if (option_letter(option))
            printf(" -%c", option_letter(option));
    }
    puts("' ;;");
}

static void print_value_case(const mondrian_option *option)
{
    printf("    --%s", option->name);
    if (option_letter(option))
        printf(" | -%c", option_letter(option));
    printf(") files=%s words='", value_is_file(option) ? "yes" : "''");
    mondrian_choice choice;
    for (size_t i = 0; (choice = mondrian_option_choice(option->name, i)).name; i++)
        printf("%s%s", i == 0 ? "" : " ", choice.name);
    puts("' ;;");
}

void print_bash_completion(void)
{
    fputs(opening, stdout);
    fputs("    case $COMP_CWORD:${COMP_WORDS[1]} in\n    1:*) flags='--help --version' words='",
          stdout);
    print_command_names();
    fputs("help' ;;\n    2:help) words='", stdout);
    print_command_names();
    puts("' ;;");
    for (size_t i = 0; commands[i]; i++)
        print_command_case(commands[i]);
    puts("    esac\n    case $flag in");
    for (size_t i = 0; option_at(i); i++)
        if (option_at(i)->argument)
            print_value_case(option_at(i));
    fputs(closing, stdout);
}
