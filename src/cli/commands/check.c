/* mondrian check */
#include "cli/console/messages.h"
#include "cli/stream/batch.h"
#include "cli/stream/json.h"

#include <inttypes.h>

static bool print_json(void *context, board_task *task)
{
    (void)context;
    if (!task->report || task->repeats)
        return true;
    const mondrian_tiling *tiling = task->tiling;
    begin_json_task(task, stdout);
    printf(
        ",\"rules\":\"%s\",\"rows\":%d,\"columns\":%d,\"valid\":%s,\"complete\":%s,\"tiles\":%zu,"
        "\"coverage\":%" PRId64 ",\"score\":%" PRId64,
        mondrian_report_rules(task->report), mondrian_tiling_rows(tiling),
        mondrian_tiling_columns(tiling), json_bool(mondrian_report_is_valid(task->report)),
        json_bool(mondrian_report_is_complete(task->report)), mondrian_tiling_tile_count(tiling),
        mondrian_tiling_coverage(tiling), mondrian_tiling_score(tiling));
    print_json_diagnostics(task, stdout);
    puts("}");
    return true;
}

static bool print_verdict(void *context, board_task *task)
{
    (void)context;
    if (!is_wanted(task))
        return true;
    const mondrian_tiling *tiling = task->tiling;
    size_t tiles = mondrian_tiling_tile_count(tiling);
    print_place(task);
    printf("valid, %d × %d, %zu tile%s", mondrian_tiling_rows(tiling),
           mondrian_tiling_columns(tiling), tiles, plural(tiles));
    if (!mondrian_report_is_complete(task->report))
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
    .uses = FOR_BOARDS | FOR_JSON,
    .examples = {{"mondrian check board.txt", "Check a board of the Mondrian art puzzle"},
                 {"mondrian check --rules squares --complete answer.txt",
                  "Check a Square Tiling answer"},
                 {"mondrian check --json results/", "Score a result set for a script"}},
    .run = run,
};
