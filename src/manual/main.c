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

int main(int count, char **words)
{
    for (size_t i = 0; count == 2 && i < COUNT_OF(documents); i++)
        if (strcmp(words[1], documents[i].name) == 0) {
            documents[i].print();
            return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_DONE : EXIT_FAILED;
        }
    fputs("Usage: mondrian-manual man|markdown|bash|zsh|fish\n", stderr);
    return EXIT_MISUSE;
}
