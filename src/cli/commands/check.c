/* mondrian check */
#include "cli/console/messages.h"
#include "cli/stream/batch.h"
#include "cli/stream/csv.h"
#include "cli/stream/json.h"

#include <inttypes.h>
#include <unistd.h>

static void print_json(const board_task *task)
{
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
}

static void print_row(const board_task *task)
{
    print_csv_row(task, false);
}

static void print_verdict(const board_task *task)
{
    if (!is_wanted(task))
        return;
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
}

typedef struct checking {
    void (*print)(const board_task *task);
    int64_t best_score; /* or -1 */
} checking;

static bool print_result(void *context, board_task *task)
{
    checking *state = context;
    if (is_listed(task))
        state->print(task);
    int64_t score = is_wanted(task) ? mondrian_tiling_score(task->tiling) : -1;
    if (score >= 0 && (state->best_score < 0 || score < state->best_score))
        state->best_score = score;
    return true;
}

static outcome run(const invocation *call)
{
    outcome result = begin_csv(call, false);
    if (result != EXIT_DONE)
        return result;
    checking state = {given(call, "json")  ? print_json
                      : given(call, "csv") ? print_row
                                           : print_verdict,
                      -1};
    tally sum = run_over_inputs(
        call, &(batch_plan){&state, .is_quick = true, .is_live = true, .deliver = print_result});
    if (isatty(STDERR_FILENO) && !given(call, "quiet")) {
        fprintf(stderr, "%zu valid", sum.done);
        print_rest_of_tally(sum);
        if (state.best_score >= 0)
            fprintf(stderr, "; best score %" PRId64, state.best_score);
        fputc('\n', stderr);
    }
    return sum.outcome;
}

const command check_command = {
    .name = "check",
    .operands = "[FILE...]",
    .summary = "validate and score boards",
    .details = "Check each board against a rule set, and print its size and score.\n" FILES_NOTE,
    .uses = FOR_BOARDS | FOR_JSON | FOR_CSV,
    .examples = {{"mondrian check board.txt", "Check a board of the Mondrian art puzzle"},
                 {"mondrian check --rules squares --complete answer.txt",
                  "Check a Square Tiling answer"},
                 {"mondrian check --json results/", "Score a result set for a script"},
                 {"mondrian check -r logs/ --best --csv", "Tabulate the best board of each size"}},
    .run = run,
};
