#include "api/criteria.h"

#include <string.h>

bool parse_positive(const char *text, size_t length, long *number)
{
    /* A number too long for a long becomes LONG_MAX, which no input reaches. */
    *number = strtol(text, NULL, 10);
    return length > 0 && strspn(text, "0123456789") == length && *number >= 1;
}

static bool parse_range(const char *text, size_t length, place_range *out)
{
    size_t first = strcspn(text, ".,\n");
    size_t second = strncmp(text + first, "..", 2) == 0 ? first + 2 : 0;
    return parse_positive(text, first, &out->first)
           && parse_positive(text + second, length - second, &out->last) && out->first <= out->last;
}

static int compare_ranges(const void *a, const void *b)
{
    long first = ((const place_range *)a)->first;
    long second = ((const place_range *)b)->first;
    return (first > second) - (first < second);
}

bool parse_picks(const char *text, place_ranges *out, mondrian_error *error)
{
    const char *at = text;
    do {
        place_range range;
        at += strspn(at, " ");
        if (!parse_range(at, strcspn(at, ",\n"), &range))
            return fail_misuse(
                error,
                "--pick takes places from 1 up and rising ranges, such as 3,10..20, not '%.60s'",
                text);
        if (!ARRAY_PUSH(out, range))
            return fail_memory(error);
        at += strcspn(at, ",\n");
    } while (*at++ != '\0');
    qsort(out->items, out->count, sizeof *out->items, compare_ranges);
    return true;
}

char *split_lines(const char *text)
{
    size_t length = text ? strlen(text) : 0;
    char *lines = allocate(length + 2, 1);
    for (size_t i = 0; lines && i < length; i++)
        if (text[i] != '\n')
            lines[i] = text[i];
    return lines;
}
