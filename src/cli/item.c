#include "item.h"

#include "messages.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_REPEATS = 10
};

static void print_remark(const item *item, const char *severity, const char *code,
                         const char *message)
{
    long line = item->tiling ? mondrian_tiling_line(item->tiling) : 0;
    print_diagnostic(item->input->shown,
                     &(mondrian_diagnostic){severity, code, line, 1, message, NULL, NULL});
}

/* The same warning for thousands of boards would bury the errors. Warnings are static strings. */
static void print_warning(const item *item, const char *warning)
{
    static struct {
        const char *warning;
        int count;
    } told[8];
    size_t i = 0;
    while (i + 1 < COUNT_OF(told) && told[i].warning && told[i].warning != warning)
        i++;
    told[i].warning = warning;
    if (told[i].count == MOST_REPEATS)
        return;
    print_remark(item, "warning", NULL, warning);
    if (++told[i].count == MOST_REPEATS)
        fputs("note: this warning is not repeated for further boards\n", stderr);
}

static outcome report_faults(const item *item)
{
    outcome result = EXIT_DONE;
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = mondrian_report_diagnostic(item->report, i)); i++) {
        print_diagnostic(item->input->shown, each);
        if (strcmp(each->severity, "error") == 0)
            result = EXIT_REFUSED;
    }
    size_t omitted = mondrian_report_omitted(item->report);
    if (omitted > 0) {
        print_safely(item->input->shown, stderr);
        fprintf(stderr, ": and %zu more fault%s in this board\n", omitted, plural(omitted));
    }
    return mondrian_report_is_valid(item->report) ? result : EXIT_REFUSED;
}

outcome report_item(const item *item)
{
    outcome result = item->report ? report_faults(item) : EXIT_DONE;
    const mondrian_error *error = &item->error;
    if (error->status != MONDRIAN_OK)
        print_remark(item, "error", error->status == MONDRIAN_REFUSED ? error->code : NULL,
                     error->message);
    const char *warning;
    for (size_t i = 0; item->picture && (warning = mondrian_picture_warning(item->picture, i)); i++)
        print_warning(item, warning);
    if (item->coloring && !mondrian_coloring_is_minimal(item->coloring))
        print_remark(
            item, "warning", NULL,
            "the time limit ended the search, so the coloring is proper but not proven minimal");
    return worse(result, outcome_of(error));
}

void print_place(const item *item)
{
    print_safely(item->input->shown, stdout);
    printf(":%ld: ", mondrian_tiling_line(item->tiling));
    if (mondrian_tiling_title(item->tiling))
        printf("%s: ", mondrian_tiling_title(item->tiling));
}

void item_release(item *item)
{
    if (!item->kept) {
        mondrian_picture_free(item->picture);
        mondrian_tiling_free(item->tiling);
    }
    mondrian_coloring_free(item->coloring);
    mondrian_report_free(item->report);
    free(item->output);
}
