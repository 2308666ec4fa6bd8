#include "cli/commands/sizes.h"

#include "cli/console/messages.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    LARGEST_SIZE = 1000000
};

/* A number too long for a long becomes LONG_MAX, which the limit refuses. */
static bool parse_size(const char *text, size_t length, long *number)
{
    *number = strtol(text, NULL, 10);
    return strspn(text, "0123456789") == length && *number >= 1;
}

static outcome parse_range(const char *word, range *out)
{
    const char *dots = strstr(word, "..");
    const char *second = dots ? dots + 2 : word;
    long first;
    long last;
    if (!parse_size(word, dots ? (size_t)(dots - word) : strlen(word), &first)
        || !parse_size(second, strlen(second), &last))
        return complain(EXIT_MISUSE,
                        "a size is a whole number from 1 up, or a range such as 3..25, not '%s'",
                        word);
    if (first > last)
        return complain(EXIT_MISUSE, "the range %s runs backward", word);
    if (last > LARGEST_SIZE)
        return complain(EXIT_MISUSE,
                        "the size %s is past the limit of 1,000,000 cells a side [too-large]",
                        word);
    *out = (range){(int)first, (int)last};
    return EXIT_DONE;
}

static outcome parse_sizes(char *const *words, size_t count, sizes *out)
{
    if (count < 1 || count > 2)
        return complain(EXIT_MISUSE,
                        "give one size N, or two sizes N M, as in `mondrian solve 17`");
    *out = (sizes){.square = count == 1};
    outcome result = parse_range(words[0], &out->rows);
    return result == EXIT_DONE ? parse_range(words[count - 1], &out->columns) : result;
}

outcome read_sizes(const invocation *call, sizes *out)
{
    if (call->operand_count > 0)
        return parse_sizes(call->operands, call->operand_count, out);
    char text[1024] = "";
    if (!isatty(STDIN_FILENO))
        text[fread(text, 1, sizeof text - 1, stdin)] = '\0';
    else if (fputs("Size: ", stderr) < 0 || fflush(stderr) != 0 || !fgets(text, sizeof text, stdin))
        text[0] = '\0';

    const char *blanks = " \t\r\n\xEF\xBB\xBF"; /* with the bytes of a byte-order mark */
    char *words[3];
    size_t count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(text, blanks, &rest); word && count < COUNT_OF(words);
         word = strtok_r(NULL, blanks, &rest))
        words[count++] = word;
    return parse_sizes(words, count, out);
}
