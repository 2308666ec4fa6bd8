/* The man page, in roff with the man macros. */
#include "cli/usage/help.h"
#include "manual.h"

/* Quotes and hyphens are kept as typed, so that an example can be pasted into a shell. */
static const escape roff[] = {{"\\", "\\e"},  {"-", "\\-"},      {"'", "\\(aq"}, {"`", "\\(ga"},
                              {"×", "\\(mu"}, {"\n.", "\n\\&."}, {NULL, NULL}};

static void print_line(const char *text)
{
    if (text[0] == '.')
        fputs("\\&", stdout);
    print_escaped(text, roff);
    putchar('\n');
}

static void print_bold(const char *text)
{
    fputs("\\fB", stdout);
    print_escaped(text, roff);
    fputs("\\fR", stdout);
}

static void print_term(mondrian_choice term)
{
    puts(".TP");
    print_bold(term.name);
    putchar('\n');
    print_line(term.help);
}

static void print_terms(const char *heading, const mondrian_choice *terms)
{
    printf(".SH %s\n", heading);
    for (; terms->name; terms++)
        print_term(*terms);
}

static void print_synopsis(void)
{
    puts(".SH SYNOPSIS\n.nf");
    const command *each;
    for (size_t i = 0; (each = commands[i]); i++) {
        printf("\\fBmondrian %s\\fR [OPTION...]%s", each->name, each->operands[0] ? " " : "");
        print_escaped(each->operands, roff);
        putchar('\n');
    }
    print_bold("mondrian --help");
    fputs(" | ", stdout);
    print_bold("--version");
    puts("\n.fi");
}

static void print_command(const command *command)
{
    printf(".SS %s\n", command->name);
    print_line(command->details);
    const example *each;
    for (size_t i = 0; (each = example_at(command, i)); i++) {
        puts(".PP");
        print_escaped(each->purpose, roff);
        puts(":\n.RS 4\n.EX");
        print_line(each->line);
        puts(".EE\n.RE");
    }
}

static void print_flags(const mondrian_option *option)
{
    if (option_letter(option))
        printf("\\fB\\-%c\\fR, ", option_letter(option));
    fputs("\\fB\\-\\-", stdout);
    print_escaped(option->name, roff);
    fputs("\\fR", stdout);
    if (option->argument)
        printf(" \\fI%s\\fR", option->argument);
}

static void print_option(const mondrian_option *option)
{
    puts(".TP");
    print_flags(option);
    const command *taker;
    for (size_t i = 0; (taker = taker_at(option, i)); i++)
        printf("%s%s", i == 0 ? " (" : ", ", taker->name);
    puts(")");
    print_line(option->help);
    if (!has_choices(option))
        return;
    puts(".RS\n.PD 0");
    mondrian_choice choice;
    for (size_t i = 0; (choice = mondrian_option_choice(option->name, i)).name; i++)
        print_term(choice);
    puts(".PD\n.RE");
}

void print_man_page(void)
{
    printf(".TH MONDRIAN 1 " BUILD_DATE " \"mondrian %s\" \"User Commands\"\n", mondrian_version());
    puts(".SH NAME");
    print_line("mondrian - " TAGLINE);
    print_synopsis();
    puts(".SH COMMANDS");
    for (size_t i = 0; commands[i]; i++)
        print_command(commands[i]);
    puts(".SH OPTIONS\nThe commands that take an option are named after it.");
    print_line(SWITCH_NOTE);
    for (size_t i = 0; option_at(i); i++) {
        if (starts_group(i))
            printf(".SS %s\n", option_at(i)->group);
        print_option(option_at(i));
    }
    print_terms("VALUES", value_notes);
    print_terms("EXIT STATUS", exit_codes);
}
