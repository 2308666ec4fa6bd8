/* mondrian check */
#include "batch.h"
#include "json.h"
#include "messages.h"

#include <inttypes.h>

static bool print_json(void *context, item *item)
{
    (void)context;
    if (!item->report || item->repeats)
        return true;
    const mondrian_tiling *tiling = item->tiling;
    begin_json_item(item, stdout);
    printf(
        ",\"rules\":\"%s\",\"rows\":%d,\"columns\":%d,\"valid\":%s,\"complete\":%s,\"tiles\":%zu,"
        "\"coverage\":%" PRId64 ",\"score\":%" PRId64,
        mondrian_report_rules(item->report), mondrian_tiling_rows(tiling),
        mondrian_tiling_columns(tiling), json_bool(mondrian_report_is_valid(item->report)),
        json_bool(mondrian_report_is_complete(item->report)), mondrian_tiling_tile_count(tiling),
        mondrian_tiling_coverage(tiling), mondrian_tiling_score(tiling));
    print_json_diagnostics(item, stdout);
    puts("}");
    return true;
}

static bool print_verdict(void *context, item *item)
{
    (void)context;
    if (!is_wanted(item))
        return true;
    const mondrian_tiling *tiling = item->tiling;
    size_t tiles = mondrian_tiling_tile_count(tiling);
    print_place(item);
    printf("valid, %d × %d, %zu tile%s", mondrian_tiling_rows(tiling),
           mondrian_tiling_columns(tiling), tiles, plural(tiles));
    if (!mondrian_report_is_complete(item->report))
        printf(", incomplete, coverage %" PRId64 ", score -1", mondrian_tiling_coverage(tiling));
    else if (mondrian_tiling_score(tiling) >= 0)
        printf(", score %" PRId64, mondrian_tiling_score(tiling));
    putchar('\n');
    return true;
}

static outcome run(const invocation *call)
{
    return run_over_inputs(
        call, &(batch_plan){.deliver = given(call, "json") ? print_json : print_verdict});
}

const command check_command = {
    .name = "check",
    .operands = "[FILE...]",
    .summary = "validate and score boards",
    .details = "Check each board against a rule set, and print its size and score.\n" FILES_NOTE,
    .groups = {"Results", "Rules", "Input", "Search", "General"},
    .without = {"time-limit"},
    .examples = {{"mondrian check board.txt", "Check a board of the Mondrian art puzzle"},
                 {"mondrian check --rules squares --complete answer.txt",
                  "Check a Square Tiling answer"},
                 {"mondrian check --json results/", "Score a result set for a script"}},
    .run = run,
};
