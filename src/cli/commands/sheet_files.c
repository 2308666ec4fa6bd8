/* Deliveries fill one sheet after another. A full one is drawn by whichever thread comes by, and
 * is reported in its turn, so only a few are in memory at a time. */
#include "cli/commands/sheet_files.h"

#include "cli/console/messages.h"
#include "cli/files/deferred_file.h"
#include "cli/files/output.h"
#include "cli/stream/batch.h"
#include "cli/stream/task_messages.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define USUAL_PER_PAGE "48"

typedef struct sheet_file {
    struct sheet_file *next;
    char *path;
    mondrian_sheet *sheet;
    deferred_file bytes;
    long boards;
    size_t warnings_told;
    mondrian_error error;
    atomic_bool is_done;
} sheet_file;

typedef struct sheet_series {
    const mondrian_options *options;
    const input_list *inputs;
    const destination *where;
    bool is_strict;
    long per_file; /* 0 when there is one file */
    long opened;
    size_t written;
    outcome outcome;
    sheet_file *filling;

    pthread_mutex_t mutex; /* guards the queue of full sheets */
    sheet_file *oldest;
    sheet_file *newest;
    sheet_file *undrawn;
} sheet_series;

/* A page's other fields are those of its first board. */
static sheet_file *open_sheet(sheet_series *series, const board_task *first)
{
    sheet_file *file = calloc(1, sizeof *file);
    if (!file)
        return NULL;
    mondrian_facts facts = facts_of(first);
    facts.colors = mondrian_picture_color_count(first->picture);
    facts.page = ++series->opened;
    const char *path = series->where->path;
    file->path = series->per_file > 0 ? mondrian_facts_file_name(&facts, path, NULL) : strdup(path);
    if (!file->path) {
        free(file);
        return NULL;
    }
    file->sheet = mondrian_sheet_new(series->options, series->where->format->name, facts.page,
                                     deferred_file_write, &file->bytes, &file->error);
    return file;
}

static void queue_sheet(sheet_series *series)
{
    pthread_mutex_lock(&series->mutex);
    *(series->oldest ? &series->newest->next : &series->oldest) = series->filling;
    series->newest = series->filling;
    series->undrawn = series->undrawn ? series->undrawn : series->filling;
    pthread_mutex_unlock(&series->mutex);
    series->filling = NULL;
}

static sheet_file *take_undrawn(sheet_series *series)
{
    pthread_mutex_lock(&series->mutex);
    sheet_file *file = series->undrawn;
    series->undrawn = file ? file->next : NULL;
    pthread_mutex_unlock(&series->mutex);
    return file;
}

static void draw_full_sheets(void *context)
{
    sheet_series *series = context;
    for (sheet_file *file; (file = take_undrawn(series)); file->is_done = true) {
        mondrian_error *error = &file->error;
        if (error->status == MONDRIAN_OK && check_not_input(series->inputs, file->path, error)
            && mondrian_sheet_finish(file->sheet, error)
            && (series->per_file == 0 || make_folders(file->path, error)))
            deferred_file_save(&file->bytes, file->path, error);
        deferred_file_release(&file->bytes);
    }
}

static void free_sheet(sheet_file *file)
{
    mondrian_sheet_free(file->sheet);
    deferred_file_release(&file->bytes);
    free(file->path);
    free(file);
}

static void report_done_sheets(sheet_series *series)
{
    while (series->oldest && series->oldest->is_done) {
        sheet_file *file = series->oldest;
        outcome result = report_sheet(file->path, file->sheet, &file->error, &file->warnings_told);
        series->outcome = worse(series->outcome, result);
        series->written += result == EXIT_DONE;
        series->oldest = file->next;
        free_sheet(file);
    }
}

static void prepare(void *context, board_task *task)
{
    const sheet_series *series = context;
    const mondrian_diagnostic *warning =
        make_picture(series->options, task) ? mondrian_picture_diagnostic(task->picture, 0) : NULL;
    if (warning && series->is_strict)
        raise_error(&task->error, MONDRIAN_REFUSED, warning->code, "%s", warning->message);
}

static bool add_board(void *context, board_task *task)
{
    sheet_series *series = context;
    report_done_sheets(series);
    if (!is_wanted(task))
        return true;
    sheet_file *file = series->filling =
        series->filling ? series->filling : open_sheet(series, task);
    if (!file) {
        raise_no_memory(&task->error);
        return false;
    }
    bool added = file->sheet && mondrian_sheet_add(file->sheet, task->picture, &file->error);
    /* That a picture grows too large is worth knowing before it is drawn. */
    if (added)
        report_sheet(file->path, file->sheet, &file->error, &file->warnings_told);
    if (!added || ++file->boards == series->per_file)
        queue_sheet(series);
    return added && series->outcome <= EXIT_REFUSED;
}

static outcome finish_series(void *context, outcome so_far)
{
    sheet_series *series = context;
    sheet_file *last = series->filling;
    if (last && series->outcome <= EXIT_REFUSED
        && (series->per_file > 0 || may_replace(last->path, so_far)))
        queue_sheet(series);
    else if (last)
        free_sheet(last);
    draw_full_sheets(series);
    report_done_sheets(series);
    return series->outcome;
}

outcome write_sheets(const invocation *call, const input_list *inputs, destination *where)
{
    sheet_series series = {call->options, inputs, where, given(call, "strict"),
                           .mutex = PTHREAD_MUTEX_INITIALIZER};
    batch_plan plan = {&series, .work = prepare, .deliver = add_board,
                       .follow_up = draw_full_sheets, .conclude = finish_series};
    if (where->kind == TO_ONE_FILE)
        return run_batch(call, inputs, &plan).outcome;

    if (!strstr(where->path, "{page"))
        return complain(EXIT_MISUSE,
                        "a sheet is one file, or numbered pages such as -o 'all-{page:03}.png'");
    if (!given(call, "per-page")
        && !mondrian_options_set(call->options, "per-page", USUAL_PER_PAGE, NULL))
        return complain_of_memory();
    series.per_file = strtol(given(call, "per-page"), NULL, 10);
    plan.order = given(call, "sort");
    tally sum = run_batch(call, inputs, &plan);
    if (!given(call, "quiet")) {
        fprintf(stderr, "%zu page%s written, for %zu board%s", series.written,
                plural(series.written), sum.done, plural(sum.done));
        print_rest_of_tally(sum);
        fputc('\n', stderr);
    }
    return sum.outcome;
}
