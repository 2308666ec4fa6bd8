/* Prints the man page, a shell's completions or the Markdown reference. It runs during the build,
 * and is not installed. */
#include "manual.h"

#include <string.h>

static const struct {
    const char *name;
    void (*print)(void);
} documents[] = {
    {"man", print_man_page},       {"markdown", print_markdown},    {"bash", print_bash_completion},
    {"zsh", print_zsh_completion}, {"fish", print_fish_completion},
};

static outcome print_document(size_t index)
{
    documents[index].print();
    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_DONE;
    perror("mondrian-manual");
    return EXIT_FAILED;
}

int main(int count, char **words)
{
    for (size_t i = 0; count == 2 && i < COUNT_OF(documents); i++)
        if (strcmp(words[1], documents[i].name) == 0)
            return (int)print_document(i);
    fputs("Usage: mondrian-manual ", stderr);
    for (size_t i = 0; i < COUNT_OF(documents); i++)
        fprintf(stderr, "%s%c", documents[i].name, i + 1 < COUNT_OF(documents) ? '|' : '\n');
    return EXIT_MISUSE;
}
