/* mondrian check */
#include "cli/commands/commands.h"

static void print_gap(const mondrian_facts *facts)
{
    int64_t gap = mondrian_facts_number(facts, "gap");
    if (gap == MONDRIAN_NONE)
        return;
    bool proven;
    mondrian_best_known(mondrian_tiling_rows(facts->tiling), &proven);
    if (gap > 0)
        printf(", %" PRId64 " above the best known", gap);
    else
        fputs(gap < 0  ? ", a new record"
              : proven ? ", optimal"
                       : ", equal to the best known",
              stdout);
}

static bool print_verdict(void *context, const mondrian_entry *entry, mondrian_error *error)
{
    (void)error;
    const mondrian_tiling *tiling = entry->facts.tiling;
    size_t tiles = mondrian_tiling_tile_count(tiling);
    int64_t score = mondrian_tiling_score(tiling);
    print_place(entry);
    printf("valid, %d × %d, %zu tile%s", mondrian_tiling_rows(tiling),
           mondrian_tiling_columns(tiling), tiles, plural(tiles));
    if (!mondrian_report_is_complete(entry->facts.report))
        printf(", incomplete, coverage %" PRId64 ", score -1", mondrian_tiling_coverage(tiling));
    else if (score >= 0)
        printf(", score %" PRId64, score);
    print_gap(&entry->facts);
    putchar('\n');
    int64_t *best_score = context;
    if (tiles > 1 && score >= 0 && score < *best_score)
        *best_score = score;
    return true;
}

static outcome run(const invocation *call)
{
    int64_t best_score = INT64_MAX;
    tally sum = print_boards(call, MONDRIAN_NUMBERS_ONLY, print_verdict, &best_score);
    if (isatty(STDERR_FILENO) && !given(call, "quiet") && sum.outcome != EXIT_MISUSE) {
        fprintf(stderr, "%zu valid", sum.of[MONDRIAN_FATE_DONE]);
        continue_summary(&sum);
        if (best_score < INT64_MAX)
            fprintf(stderr, "; best score %" PRId64, best_score);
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
    .most_used = {"rules", "complete", "json", "csv", "recursive", "where", "best", "sort",
                  "unique", "from", "steps"},
    .examples = {{"mondrian check board.txt", "Check a board of the Mondrian art puzzle"},
                 {"mondrian check --rules squares --complete answer.txt",
                  "Check a Square Tiling answer"},
                 {"mondrian check results/ --sort gap", "See how near each board is to the record"},
                 {"mondrian check -r logs/ --best --csv", "Tabulate the best board of each size"}},
    .run = run,
};
