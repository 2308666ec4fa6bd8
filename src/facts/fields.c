#include "facts/fields.h"

#include "rules/rules.h"

#include <string.h>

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

const fact_field *find_fact_field(const char *name, size_t length, const mondrian_facts *facts)
{
    for (size_t i = 0; i < field_count(facts); i++)
        if (strncmp(fields[i].name, name, length) == 0 && fields[i].name[length] == '\0')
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
