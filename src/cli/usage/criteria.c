#include "cli/usage/criteria.h"

#include "cli/console/messages.h"

#include <stdlib.h>
#include <string.h>

bool parse_positive(const char *text, size_t length, long *number)
{
    /* A number too long for a long becomes LONG_MAX, which every limit refuses. */
    *number = strtol(text, NULL, 10);
    return length > 0 && strspn(text, "0123456789") == length && *number >= 1;
}

static bool parse_range(const char *text, size_t length, place_range *out)
{
    size_t first = strcspn(text, ".,");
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

static outcome add_picks(criteria *asked, const char *value)
{
    size_t most = asked->pick_count + strlen(value) / 2 + 1;
    place_range *picks = realloc(asked->picks, most * sizeof *picks);
    if (!picks)
        return complain_of_memory();
    asked->picks = picks;
    const char *at = value;
    do {
        at += strspn(at, " ");
        if (!parse_range(at, strcspn(at, ","), &picks[asked->pick_count++]))
            return complain(
                EXIT_MISUSE,
                "--pick takes places from 1 up and rising ranges, such as 3,10..20, not '%s'",
                value);
        at += strcspn(at, ",");
    } while (*at++ == ',');
    qsort(picks, asked->pick_count, sizeof *picks, compare_ranges);
    return EXIT_DONE;
}

static outcome add_test(criteria *asked, const char *value)
{
    mondrian_error error;
    if (!mondrian_facts_test(NULL, value, NULL, &error))
        return complain_of(&error);
    const char **tests = realloc(asked->tests, (asked->test_count + 1) * sizeof(const char *));
    if (!tests)
        return complain_of_memory();
    asked->tests = tests;
    tests[asked->test_count++] = value;
    asked->tests_colors |= strstr(value, "colors") != NULL;
    return EXIT_DONE;
}

static outcome set_limit(criteria *asked, const char *value)
{
    return parse_positive(value, strlen(value), &asked->limit)
               ? EXIT_DONE
               : complain(EXIT_MISUSE, "--limit takes a whole number from 1 up, not '%s'", value);
}

static outcome set_shard(criteria *asked, const char *value)
{
    size_t first = strcspn(value, "/");
    if (value[first] != '/' || !parse_positive(value, first, &asked->shard)
        || !parse_positive(value + first + 1, strlen(value + first + 1), &asked->shards)
        || asked->shard > asked->shards)
        return complain(EXIT_MISUSE, "--shard takes K/N with K from 1 to N, such as 2/8, not '%s'",
                        value);
    return EXIT_DONE;
}

outcome add_criterion(criteria *asked, const char *name, const char *value)
{
    static const struct {
        const char *name;
        outcome (*add)(criteria *asked, const char *value);
    } parsers[] = {
        {"pick", add_picks}, {"where", add_test}, {"limit", set_limit}, {"shard", set_shard}};
    for (size_t i = 0; i < COUNT_OF(parsers); i++)
        if (strcmp(parsers[i].name, name) == 0)
            return parsers[i].add(asked, value);
    return EXIT_DONE;
}

void criteria_release(criteria *asked)
{
    free(asked->picks);
    free(asked->tests);
}
