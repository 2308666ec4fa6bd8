/* What --help prints. */
#include "cli/usage/command.h"

enum {
    HELP_COLUMN = 24,
    LINE_WIDTH = 88
};

const mondrian_choice value_notes[] = {
    {"LENGTH", "pixels, or a number with px, pt, mm, cm, in, or % of the longer side"},
    {"TEXT", "may hold {name}, {folder}, {title} and a TEST's fields, such as {score}, as may an\n"
             "output pattern; {index:04} pads with zeros"},
    {"TEST",
     "index, rows, columns, tiles, coverage, score, gap, largest, smallest or colors, then\n"
     "one of < <= = != >= >, and a number"},
    {NULL, NULL},
};

const mondrian_choice exit_codes[] = {
    {"0", "everything was done"},
    {"1", "a board or a move was refused; the other boards were done"},
    {"2", "wrong use of the command; nothing was done"},
    {"3", "a file could not be read or written, or memory ran out"},
    {NULL, NULL},
};

void print_overview(const command *const *commands, FILE *stream)
{
    fputs("mondrian - " TAGLINE "\n\nUsage: mondrian COMMAND [OPTION...]\n\nCommands:\n", stream);
    const command *each;
    for (size_t i = 0; (each = commands[i]); i++)
        fprintf(stream, "  %-10s%s\n", each->name, each->summary);
    fputs("\nExamples:\n", stream);
    for (size_t i = 0; (each = commands[i]); i++)
        fprintf(stream, "  %s\n", each->examples[0].line);
    fputs("\nExit codes:\n", stream);
    for (const mondrian_choice *code = exit_codes; code->name; code++)
        fprintf(stream, "  %s  %s\n", code->name, code->help);
    fputs(
        "\n`mondrian COMMAND --help` lists a command's usual options, and `mondrian --version` the "
        "version.\n",
        stream);
}

static void print_explained_choices(const mondrian_option *option)
{
    int longest = 0;
    mondrian_choice choice;
    for (size_t i = 0; (choice = mondrian_option_choice(option->name, i)).name; i++)
        longest = (int)strlen(choice.name) > longest ? (int)strlen(choice.name) : longest;
    for (size_t i = 0; (choice = mondrian_option_choice(option->name, i)).name; i++)
        printf("%*s%-*s  %s\n", HELP_COLUMN + 2, "", longest, choice.name, choice.help);
}

static void print_choice_names(const mondrian_option *option)
{
    int width = 0;
    const char *name;
    for (size_t i = 0; (name = mondrian_option_choice(option->name, i).name); i++) {
        if (i == 0 || width + (int)strlen(name) > LINE_WIDTH)
            width = printf("%s%*s%s", i == 0 ? "" : ",\n", HELP_COLUMN + 2, "", name);
        else
            width += printf(", %s", name);
    }
    if (width > 0)
        putchar('\n');
}

static void print_option(const mondrian_option *option, bool in_full)
{
    int width = option_letter(option) ? printf("  -%c, ", option_letter(option)) : printf("  ");
    width += printf("--%s %s", option->name, option->argument ? option->argument : "");
    printf("%*s%s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 1, "", option->help);
    if (in_full)
        print_explained_choices(option);
    else
        print_choice_names(option);
}

static bool takes_value(const command *command, const char *argument)
{
    const mondrian_option *option;
    for (size_t i = 0; (option = option_at(i)); i++)
        if (takes_option(command, option) && option->argument
            && strcmp(option->argument, argument) == 0)
            break;
    return option != NULL;
}

void print_help(const command *command, bool in_full)
{
    printf("Usage: mondrian %s %s\n\n%s\n\nExamples:\n", command->name, command->operands,
           command->details);
    for (const example *each = command->examples; each->line; each++)
        printf("  # %s\n  %s\n", each->purpose, each->line);
    if (!in_full && command->most_used[0]) {
        puts("\nMost used:");
        for (size_t i = 0; i < COUNT_OF(command->most_used) && command->most_used[i]; i++)
            print_option(command_option(command, command->most_used[i]), false);
        printf("\n`mondrian %s --help-all` and `man mondrian` have all options.\n", command->name);
        return;
    }
    const char *group = "";
    for (size_t i = 0; option_at(i); i++) {
        if (!takes_option(command, option_at(i)))
            continue;
        if (strcmp(group, option_at(i)->group) != 0)
            printf("\n%s:\n", option_at(i)->group);
        group = option_at(i)->group;
        print_option(option_at(i), true);
    }
    for (const mondrian_choice *note = value_notes; note->name; note++)
        if (takes_value(command, note->name))
            printf("\n%s: %s.\n", note->name, note->help);
    if (command->most_used[0])
        puts("\n" SWITCH_NOTE);
}
