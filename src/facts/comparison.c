/* Tests such as score<=8, by which boards are selected. */
#include "base/decimal.h"
#include "facts/fields.h"

#include <string.h>

/* A comparison is the set of outcomes that pass it. */
enum {
    BELOW = 1,
    EQUAL = 2,
    ABOVE = 4
};

static const struct {
    const char *sign;
    int passing;
} comparisons[] = {
    {"<=", BELOW | EQUAL}, {">=", ABOVE | EQUAL}, {"!=", BELOW | ABOVE}, {"==", EQUAL},
    {"<", BELOW},          {">", ABOVE},          {"=", EQUAL},
};

typedef struct field_test {
    const fact_field *field;
    int passing;
    double bound;
} field_test;

static const char *skip_spaces(const char *at)
{
    return at + strspn(at, " \t");
}

/* Reads one line. */
static bool parse_test(const char *at, const mondrian_facts *facts, field_test *out)
{
    at = skip_spaces(at);
    size_t length = strcspn(at, " \t\n<>=!");
    *out = (field_test){.field = find_fact_field(at, length, facts)};
    at = skip_spaces(at + length);
    for (size_t i = 0; !out->passing && i < COUNT_OF(comparisons); i++)
        if (strncmp(at, comparisons[i].sign, strlen(comparisons[i].sign)) == 0) {
            out->passing = comparisons[i].passing;
            at = skip_spaces(at + strlen(comparisons[i].sign));
        }
    bool negative = *at == '-';
    at += negative || *at == '+';
    if (!out->field || !out->field->number || !out->passing || !read_decimal(&at, &out->bound))
        return false;
    out->bound = negative ? -out->bound : out->bound;
    return strcspn(skip_spaces(at), "\n") == 0;
}

static bool passes(const field_test *test, double value)
{
    return test->passing & (value < test->bound ? BELOW : value > test->bound ? ABOVE : EQUAL);
}

static bool holds_for(const field_test *test, const mondrian_facts *facts)
{
    int64_t value = test->field->number(facts);
    bool unfinished = value == -1 && strcmp(test->field->name, "score") == 0;
    bool asks_for_low = !(test->passing & ABOVE) && passes(test, 0);
    return value != MONDRIAN_NONE && passes(test, (double)value) && !(unfinished && asks_for_low);
}

static bool refuse_test(const char *test, mondrian_error *error)
{
    buffer known = {0};
    list_fact_fields(NULL, true, &known);
    (void)(known.failed ? fail_memory(error)
                        : fail_misuse(error,
                                      "'%.*s' is no test; one is a field, one of < <= = != >= >, "
                                      "and a number, as in 'score<=8'. The fields are %s",
                                      min_int((int)strcspn(test, "\n"), 60), test, known.data));
    buffer_release(&known);
    return false;
}

bool apply_tests(const char *lines, const mondrian_facts *facts, bool with_colors, bool *holds,
                 mondrian_error *error)
{
    bool all_hold = true;
    do {
        field_test test;
        if (!parse_test(lines, facts, &test))
            return refuse_test(lines, error);
        if (facts && (with_colors || strcmp(test.field->name, "colors") != 0))
            all_hold = all_hold && holds_for(&test, facts);
        lines += strcspn(lines, "\n");
    } while (*lines++ != '\0');
    if (facts)
        *holds = all_hold;
    return true;
}

bool mondrian_facts_test(const mondrian_facts *facts, const char *test, bool *holds,
                         mondrian_error *error)
{
    return apply_tests(test, facts, true, holds, error);
}
