/* The reference of commands and options, in GitHub's Markdown. */
#include "cli/usage/help.h"
#include "manual.h"

/* What would end a table's cell, or start emphasis or a tag. */
static const escape prose[] = {{"|", "\\|"}, {"_", "\\_"}, {"*", "\\*"},
                               {"<", "\\<"}, {"\n", " "},  {NULL, NULL}};

static void print_command(const command *command)
{
    printf("\n### mondrian %s", command->name);
    if (command->operands[0])
        printf(" `%s`", command->operands);
    fputs("\n\n", stdout);
    print_escaped(command->details, prose);
    puts("\n\n```sh");
    const example *each;
    for (size_t i = 0; (each = example_at(command, i)); i++)
        printf("# %s\n%s\n", each->purpose, each->line);
    puts("```");
}

static void print_option(const mondrian_option *option)
{
    fputs("| ", stdout);
    if (option_letter(option))
        printf("`-%c`, ", option_letter(option));
    printf("`--%s", option->name);
    if (option->argument)
        printf(" %s", option->argument);
    fputs("` | ", stdout);
    print_escaped(option->help, prose);
    mondrian_choice choice;
    for (size_t i = 0; (choice = mondrian_option_choice(option->name, i)).name; i++) {
        printf("<br>`%s`: ", choice.name);
        print_escaped(choice.help, prose);
    }
    const command *taker;
    for (size_t i = 0; (taker = taker_at(option, i)); i++)
        printf("%s%s", i == 0 ? " | " : ", ", taker->name);
    puts(" |");
}

static void print_terms(const char *heading, const char *column, const mondrian_choice *terms)
{
    printf("\n## %s\n\n| %s | Meaning |\n| --- | --- |\n", heading, column);
    for (; terms->name; terms++) {
        printf("| `%s` | ", terms->name);
        print_escaped(terms->help, prose);
        puts(" |");
    }
}

void print_markdown(void)
{
    puts("<!-- Generated from the tables of commands and options. Renew it with "
         "scripts/renew-options. -->\n\n# Commands and options\n\n## Commands");
    for (size_t i = 0; commands[i]; i++)
        print_command(commands[i]);
    puts("\n## Options\n\n" SWITCH_NOTE);
    for (size_t i = 0; option_at(i); i++) {
        if (starts_group(i))
            printf("\n### %s\n\n| Option | Meaning | Commands |\n| --- | --- | --- |\n",
                   option_at(i)->group);
        print_option(option_at(i));
    }
    print_terms("Values", "Value", value_notes);
    print_terms("Exit codes", "Code", exit_codes);
}
