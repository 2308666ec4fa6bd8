#include "cli/stream/csv.h"

#include "cli/console/messages.h"
#include "cli/stream/json.h"

#include <inttypes.h>
#include <string.h>

outcome begin_csv(const invocation *call, bool with_colors)
{
    if (given(call, "csv") && given(call, "json"))
        return complain(EXIT_MISUSE, "--csv and --json are two ways to print; give one");
    if (given(call, "csv"))
        printf("file,index,line,title,rules,rows,columns,valid,complete,tiles,coverage,score,"
               "largest,smallest%s,error\n",
               with_colors ? ",colors,minimal" : "");
    return EXIT_DONE;
}

/* A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. One that
 * already has apostrophes there gets another, so that a reader can always take one away. */
static void print_text(const char *text)
{
    char first = text[strspn(text, "' ")];
    bool quoted = strpbrk(text, ",;\"") != NULL;
    fputs(quoted ? "\"" : "", stdout);
    fputs(first && strchr("=+-@", first) ? "'" : "", stdout);
    while (*text) {
        size_t control = control_length(text);
        if (*text == '"')
            putchar('"');
        putchar(control > 0 ? '?' : *text);
        text += control > 0 ? control : 1;
    }
    fputs(quoted ? "\"" : "", stdout);
}

void print_csv_row(const board_task *task, bool with_colors)
{
    static const char *const measures[] = {"tiles", "coverage", "score", "largest", "smallest"};
    const mondrian_tiling *tiling = task->tiling;
    mondrian_facts facts = facts_of(task);
    print_text(task->input->path);
    printf(",%ld,%ld,", task->index, mondrian_tiling_line(tiling));
    print_text(mondrian_tiling_title(tiling) ? mondrian_tiling_title(tiling) : "");
    printf(",%s,%d,%d,%s,%s", mondrian_report_rules(task->report), mondrian_tiling_rows(tiling),
           mondrian_tiling_columns(tiling), json_bool(mondrian_report_is_valid(task->report)),
           json_bool(mondrian_report_is_complete(task->report)));
    for (size_t i = 0; i < COUNT_OF(measures); i++)
        printf(",%" PRId64, mondrian_facts_number(&facts, measures[i]));
    if (with_colors && task->coloring)
        printf(",%d,%s", facts.colors, json_bool(mondrian_coloring_is_minimal(task->coloring)));
    else if (with_colors)
        fputs(",,", stdout);
    printf(",%s\n", first_fault(task) ? first_fault(task)->code : "");
}
