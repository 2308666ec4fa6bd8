#include "facts/fields.h"

#include "base/decimal.h"
#include "base/utf8.h"
#include "rules/rules.h"

#include <inttypes.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-"

enum {
    LONGEST_NAME_PART = 100 /* bytes; two parts and a number still fit a file system's 255 */
};

/* It has either a number or a text. */
typedef struct fact_field {
    const char *name;
    int64_t (*number)(const mondrian_facts *facts);
    const char *(*text)(const mondrian_facts *facts);
} fact_field;

/* The best published scores, from data/best-known.tsv. */
static const struct {
    int score; /* 0 for a side that the table lacks */
    bool proven;
} by_side[] = {
#include "best_known.inc"
};

int64_t mondrian_best_known(int side, bool *proven)
{
    bool listed = side >= 0 && (size_t)side < COUNT_OF(by_side) && by_side[side].score > 0;
    if (proven)
        *proven = listed && by_side[side].proven;
    return listed ? by_side[side].score : MONDRIAN_NONE;
}

static int64_t score_of(const mondrian_facts *facts)
{
    bool valid = facts->report ? facts->report->valid : !facts->tiling->origin.damaged;
    return valid ? mondrian_tiling_score(facts->tiling) : MONDRIAN_NONE;
}

bool is_answer(const mondrian_facts *facts)
{
    const mondrian_report *report = facts->report;
    return report && report->valid && report->complete
           && (mondrian_tiling_tile_count(facts->tiling) > 1 || !report->rules->scored);
}

static int64_t gap_of(const mondrian_facts *facts)
{
    int64_t best = mondrian_best_known(facts->tiling->size.height, NULL);
    bool comparable = best != MONDRIAN_NONE && is_answer(facts) && score_of(facts) >= 0
                      && facts->report->rules == rule_set_named("mondrian");
    return comparable ? score_of(facts) - best : MONDRIAN_NONE;
}

bool is_proven_optimal(const mondrian_facts *facts)
{
    bool proven;
    mondrian_best_known(facts->tiling->size.height, &proven);
    return proven && gap_of(facts) == 0;
}

/* clang-format off */
#define TEXT(name, value) static const char *name(const mondrian_facts *facts) { return value; }
#define NUMBER(name, value) static int64_t name(const mondrian_facts *facts) { return value; }

TEXT(name_of, facts->name ? facts->name : "board")
TEXT(folder_of, facts->folder ? facts->folder : "")
TEXT(title_of, facts->tiling->title ? facts->tiling->title : "")
NUMBER(index_of, facts->index)
NUMBER(rows_of, facts->tiling->size.height)
NUMBER(columns_of, facts->tiling->size.width)
NUMBER(tiles_of, (int64_t)mondrian_tiling_tile_count(facts->tiling))
NUMBER(coverage_of, facts->tiling->coverage)
NUMBER(largest_of, tiling_area_range(facts->tiling).largest)
NUMBER(smallest_of, tiling_area_range(facts->tiling).smallest)
NUMBER(colors_of, facts->colors > 0 ? facts->colors : MONDRIAN_NONE)
NUMBER(page_of, facts->page)

/* The page comes last, because most facts lack it. */
static const fact_field fields[] = {
    {"name", .text = name_of},
    {"folder", .text = folder_of},
    {"title", .text = title_of},
    {"index", .number = index_of},
    {"rows", .number = rows_of},
    {"columns", .number = columns_of},
    {"tiles", .number = tiles_of},
    {"coverage", .number = coverage_of},
    {"score", .number = score_of},
    {"gap", .number = gap_of},
    {"largest", .number = largest_of},
    {"smallest", .number = smallest_of},
    {"colors", .number = colors_of},
    {"page", .number = page_of},
};
/* clang-format on */

static size_t field_count(const mondrian_facts *facts)
{
    return COUNT_OF(fields) - (facts && facts->page > 0 ? 0 : 1);
}

static const fact_field *find_fact_field(const char *name, size_t length,
                                         const mondrian_facts *facts)
{
    for (size_t i = 0; i < field_count(facts); i++)
        if (*fields[i].name == *name && strncmp(fields[i].name, name, length) == 0
            && fields[i].name[length] == '\0')
            return &fields[i];
    return NULL;
}

void list_fact_fields(const mondrian_facts *facts, bool only_numbers, buffer *out)
{
    const char *separator = "";
    for (size_t i = 0; i < field_count(facts); i++) {
        if (only_numbers && !fields[i].number)
            continue;
        buffer_append_text(out, i + 1 == field_count(facts) ? " and " : separator);
        buffer_printf(out, only_numbers ? "%s" : "{%s}", fields[i].name);
        separator = ", ";
    }
}

int64_t mondrian_facts_number(const mondrian_facts *facts, const char *field)
{
    const fact_field *found = find_fact_field(field, strlen(field), facts);
    return found && found->number ? found->number(facts) : MONDRIAN_NONE;
}

/* In a test such as score<=8, a comparison is the set of outcomes that pass it. */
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

/* What has the shape {word} or {word:04}. */
typedef struct placeholder {
    const char *end;         /* past its closing brace; NULL if the text has another shape */
    const fact_field *field; /* NULL if it names none */
    int width;
} placeholder;

static placeholder read_placeholder(const char *at, const mondrian_facts *facts)
{
    const char *name = at + 1;
    size_t length = *at == '{' ? strspn(name, LETTERS) : 0;
    size_t digits = name[length] == ':' ? strspn(name + length + 1, "0123456789") : 0;
    const char *end = name + length + (digits > 0 ? digits + 1 : 0);
    if (length == 0 || *end != '}' || digits > 2)
        return (placeholder){0};
    return (placeholder){end + 1, find_fact_field(name, length, facts),
                         digits > 0 ? (int)strtol(name + length + 1, NULL, 10) : 0};
}

static bool is_safe_in_name(uint32_t character, bool first)
{
    if (character == '.' || character == '-')
        return !first;
    bool reorders = (character >= 0x202A && character <= 0x202E)
                    || (character >= 0x2066 && character <= 0x2069);
    return character >= 0xA0
               ? !reorders
               : character >= ' ' && character < 0x7F && !strchr("/\\:*?\"<>|", (int)character);
}

static void append_name_part(const char *text, size_t length, buffer *out)
{
    if (length == 0)
        buffer_append_text(out, "untitled");
    for (size_t at = 0; at < length && at < LONGEST_NAME_PART;) {
        uint32_t character = 0;
        size_t count = utf8_decode(text + at, length - at, &character);
        bool second_dot = character == '.' && at > 0 && text[at - 1] == '.';
        if (count > 0 && !second_dot && is_safe_in_name(character, at == 0))
            buffer_append(out, text + at, count);
        else
            buffer_append_text(out, "_");
        at += count > 0 ? count : 1;
    }
}

static void append_folders(const char *path, buffer *out)
{
    for (const char *separator = ""; *(path += strspn(path, "/")); separator = "/") {
        buffer_append_text(out, separator);
        append_name_part(path, strcspn(path, "/"), out);
        path += strcspn(path, "/");
    }
}

/* Returns where the pattern goes on. */
static const char *append_field(placeholder found, const mondrian_facts *facts, bool for_file,
                                buffer *out)
{
    const char *text = found.field->text ? found.field->text(facts) : NULL;
    if (!text && found.field->number(facts) == MONDRIAN_NONE) {
        buffer_append_text(out, "none");
    } else if (!text) {
        buffer_printf(out, "%0*" PRId64, found.width, found.field->number(facts));
    } else if (!for_file) {
        utf8_append_clean(out, text, strlen(text));
    } else if (strcmp(found.field->name, "folder") != 0) {
        append_name_part(text, strlen(text), out);
    } else {
        append_folders(text, out);
        /* An empty folder takes its slash along, or "{folder}/a.png" would start at the root. */
        if (out->length == 0 || out->data[out->length - 1] == '/')
            return found.end + strspn(found.end, "/");
    }
    return found.end;
}

/* Returns the first unknown field: in a file name any brace that opens no field. */
static const char *expand(const char *at, const mondrian_facts *facts, bool for_file, buffer *out)
{
    const char *unknown = NULL;
    while (*at) {
        placeholder found = read_placeholder(at, facts);
        if ((*at == '{' || *at == '}') && at[1] == *at) {
            buffer_append(out, at, 1);
            at += 2;
        } else if (found.field) {
            at = append_field(found, facts, for_file, out);
        } else {
            if (!unknown && (for_file ? *at == '{' : found.end != NULL))
                unknown = at;
            buffer_append(out, at++, 1);
        }
    }
    return unknown;
}

const char *expand_text(const char *pattern, const mondrian_facts *facts, buffer *out)
{
    return expand(pattern, facts, false, out);
}

char *expand_file_name(const char *pattern, const mondrian_facts *facts, mondrian_error *error)
{
    buffer text = {0};
    const char *unknown = expand(pattern, facts, true, &text);
    if (unknown) {
        buffer_truncate(&text, 0);
        list_fact_fields(facts, false, &text);
    }
    char *made = buffer_take(&text);
    if (!made)
        fail_memory(error);
    if (!made || !unknown)
        return made;
    (void)fail_misuse(error,
                      "'%.*s}' is no field of a file name; there are %s, and {index:04} pads",
                      min_int((int)strcspn(unknown, "}"), 40), unknown, made);
    free(made);
    return NULL;
}

char *wildcard_for_pages(const char *pattern, int digits)
{
    buffer out = {0};
    for (const char *at = pattern; *at;) {
        placeholder found = read_placeholder(at, &(mondrian_facts){.page = 1});
        if (!found.field)
            buffer_printf(&out, "%s%c", strchr("*?[\\", *at) ? "\\" : "", *at);
        else if (found.field->number != page_of)
            buffer_append_text(&out, "*");
        else
            for (int i = 0; i < digits; i++)
                buffer_append_text(&out, "[0-9]");
        at = found.field ? found.end : at + 1 + (strchr("{}", *at) && at[1] == *at);
    }
    return buffer_take(&out);
}
