/* The library's public functions, in a form that a script can call. There is one set of options and
 * one board at a time. Results are told member by member, and a failure is told as `failure`. */
#include "host.h"

#include <mondrian/edit.h>
#include <mondrian/mondrian.h>

#include <stdlib.h>

/* A record is appended to a list of the one that is open. NULL texts are left out. */
void IMPORT(open_record)(const char *list);
void IMPORT(close_record)(void);
void IMPORT(tell_number)(const char *name, double value);
void IMPORT(tell_text)(const char *name, const char *value);
void IMPORT(tell_flag)(const char *name, bool value);

size_t IMPORT(read_source)(void *data, size_t capacity);
bool IMPORT(write_output)(void *closure, const void *data, size_t length);
void IMPORT(report_progress)(double seconds, double lower_bound);

static mondrian_options *options;
static mondrian_reader *reader;
static mondrian_tiling *board;
static mondrian_error error;

static bool succeeded(bool ok)
{
    if (!ok)
        js_tell_text("failure", error.message);
    return ok;
}

static void tell_choices(const char *name)
{
    mondrian_choice choice;
    for (size_t i = 0; (choice = mondrian_option_choice(name, i)).name; i++) {
        js_open_record("choices");
        js_tell_text("name", choice.name);
        js_tell_text("help", choice.help);
        js_close_record();
    }
}

void EXPORT(tell_options)(void)
{
    const unsigned reading = MONDRIAN_FOR_READING;
    const unsigned drawing = MONDRIAN_FOR_CHECKING | MONDRIAN_FOR_COLORING | MONDRIAN_FOR_DRAWING;
    const mondrian_option *option;
    for (size_t i = 0; (option = mondrian_option_at(i)); i++) {
        if (!(option->uses & (reading | drawing | MONDRIAN_FOR_WRITING)))
            continue;
        js_open_record("options");
        js_tell_text("name", option->name);
        js_tell_text("argument", option->argument);
        js_tell_text("group", option->group);
        js_tell_text("help", option->help);
        js_tell_flag("repeats", option->repeats);
        js_tell_flag("reads", option->uses & reading);
        tell_choices(option->name);
        js_close_record();
    }
}

void EXPORT(clear_options)(void)
{
    mondrian_options_free(options);
    options = mondrian_options_new();
    if (!options)
        abort();
}

void EXPORT(set_option)(const char *name, const char *value)
{
    succeeded(mondrian_options_set(options, name, value, &error));
}

int32_t EXPORT(palette_color)(size_t index)
{
    return mondrian_options_palette_color(options, index);
}

static void tell_box(mondrian_rect box)
{
    js_tell_number("row", box.row);
    js_tell_number("column", box.column);
    js_tell_number("height", box.height);
    js_tell_number("width", box.width);
}

static void tell_rect(const char *list, mondrian_rect box)
{
    js_open_record(list);
    tell_box(box);
    js_close_record();
}

static bool is_rectangle(mondrian_tile tile)
{
    return tile.area == (int64_t)tile.box.height * tile.box.width;
}

static void tell_mark(size_t index)
{
    mondrian_tile tile = mondrian_tiling_tile(board, index);
    const size_t most = is_rectangle(tile) ? 0 : 200;
    js_open_record("marks");
    tell_box(tile.box);
    js_tell_text("label", tile.label);
    mondrian_rect piece;
    for (size_t i = 0; i < most && (piece = mondrian_tiling_piece(board, index, i)).height; i++)
        tell_rect("pieces", piece);
    js_close_record();
}

static void tell_diagnostic(const mondrian_diagnostic *found)
{
    js_open_record("diagnostics");
    js_tell_text("severity", found->severity);
    js_tell_text("message", found->message);
    js_tell_text("excerpt", found->excerpt);
    js_tell_text("hint", found->hint);
    js_tell_text("rules", found->rules);
    js_tell_number("line", (double)found->line);
    js_tell_number("column", (double)found->column);
    for (size_t i = 0; board && i < found->tile_count; i++)
        tell_mark(found->tiles[i]);
    if (found->cells.height > 0)
        tell_rect("marks", found->cells);
    js_close_record();
}

static bool keep(mondrian_tiling *tiling)
{
    mondrian_tiling_free(board);
    board = tiling;
    return succeeded(tiling != NULL);
}

static bool supply(void *closure, void *data, size_t capacity, size_t *length)
{
    (void)closure;
    *length = js_read_source(data, capacity);
    return true;
}

void EXPORT(start_reading)(void)
{
    mondrian_reader_free(reader);
    reader = mondrian_reader_from_callback(supply, NULL, options, &error);
    succeeded(reader != NULL);
}

/* False at the end of the source. */
bool EXPORT(read_board)(bool is_wanted)
{
    mondrian_tiling *next = mondrian_reader_next(reader, &error);
    const mondrian_diagnostic *warning;
    for (size_t i = 0; (warning = mondrian_reader_warning(reader, i)); i++)
        tell_diagnostic(warning);
    if (!next) {
        succeeded(error.status == MONDRIAN_OK);
        return false;
    }
    if (is_wanted)
        return keep(next);
    mondrian_tiling_free(next);
    return true;
}

void EXPORT(new_board)(int rows, int columns)
{
    keep(mondrian_tiling_from_rects(rows, columns, NULL, NULL, 0, NULL, options, &error));
}

static void tell_facts(const mondrian_facts *facts)
{
    static const char *const fields[] = {"rows", "columns", "tiles", "coverage", "score", NULL};
    for (const char *const *field = fields; *field; field++)
        if (mondrian_facts_number(facts, *field) != MONDRIAN_NONE)
            js_tell_number(*field, (double)mondrian_facts_number(facts, *field));
    bool proven = false;
    int64_t best = mondrian_best_known(mondrian_tiling_rows(facts->tiling), &proven);
    if (best != MONDRIAN_NONE)
        js_tell_number("best", (double)best);
    js_tell_flag("bestIsProven", proven);
    bool rectangles = true;
    for (size_t i = 0; i < mondrian_tiling_tile_count(facts->tiling); i++)
        rectangles &= is_rectangle(mondrian_tiling_tile(facts->tiling, i));
    js_tell_flag("allRectangles", rectangles);
}

void EXPORT(check_board)(void)
{
    mondrian_report *report = mondrian_check(board, options, &error);
    if (!succeeded(report != NULL))
        return;
    tell_facts(&(mondrian_facts){board, .report = report});
    js_tell_number("line", (double)mondrian_tiling_line(board));
    js_tell_text("rules", mondrian_report_rules(report));
    js_tell_flag("readable", mondrian_report_is_readable(report));
    js_tell_flag("valid", mondrian_report_is_valid(report));
    js_tell_flag("complete", mondrian_report_is_complete(report));
    js_tell_number("omitted", (double)mondrian_report_omitted(report));
    const mondrian_diagnostic *found;
    for (size_t i = 0; (found = mondrian_report_diagnostic(report, i)); i++)
        tell_diagnostic(found);
    mondrian_report_free(report);
}

void EXPORT(tell_tile)(int row, int column)
{
    long index = mondrian_tiling_tile_at(board, row, column);
    if (index < 0)
        return;
    mondrian_tile tile = mondrian_tiling_tile(board, (size_t)index);
    js_tell_text("label", tile.label);
    js_tell_number("height", tile.box.height);
    js_tell_number("width", tile.box.width);
}

static void write_tiling(const mondrian_tiling *tiling)
{
    succeeded(mondrian_tiling_write(tiling, options, js_write_output, NULL, &error));
}

void EXPORT(write_board)(void)
{
    write_tiling(board);
}

/* A refusal calls a rectangle by the label that it would have had. */
static void tell_next_label(mondrian_rect box)
{
    mondrian_options *lax = mondrian_options_new();
    mondrian_tiling *next = lax && mondrian_options_set(lax, "rules", "any", &error)
                                ? mondrian_tiling_add(board, box, lax, NULL, &error)
                                : NULL;
    if (next) {
        long index = mondrian_tiling_tile_at(next, box.row, box.column);
        js_tell_text("label", mondrian_tiling_tile(next, (size_t)index).label);
    }
    mondrian_tiling_free(next);
    mondrian_options_free(lax);
}

/* With `is_trial`, the board stays as it is. */
void EXPORT(add_tile)(int row, int column, int height, int width, bool is_trial)
{
    long obstacle;
    mondrian_rect box = {row, column, height, width};
    mondrian_tiling *next = mondrian_tiling_add(board, box, options, &obstacle, &error);
    if (!next) {
        js_tell_text("refusal", error.message);
        tell_next_label(box);
    }
    if (obstacle >= 0)
        tell_mark((size_t)obstacle);
    if (next && !is_trial)
        keep(next);
    else
        mondrian_tiling_free(next);
}

void EXPORT(remove_tile)(int row, int column)
{
    long index = mondrian_tiling_tile_at(board, row, column);
    keep(mondrian_tiling_remove(board, (size_t)index, &error));
}

void EXPORT(draw_board)(const char *format, const char *name, long index)
{
    mondrian_picture *picture = mondrian_picture_new(board, options, &error);
    if (!succeeded(picture != NULL))
        return;
    mondrian_picture_set_source(picture, name, NULL, index);
    succeeded(mondrian_picture_write(picture, format, js_write_output, NULL, &error));
    const mondrian_diagnostic *found;
    for (size_t i = 0; (found = mondrian_picture_diagnostic(picture, i)); i++)
        tell_diagnostic(found);
    mondrian_picture_free(picture);
}

static bool watch(void *closure, const mondrian_progress *progress)
{
    (void)closure;
    if (progress->improvement)
        write_tiling(progress->improvement);
    js_report_progress(progress->seconds, (double)progress->lower_bound);
    return true;
}

void EXPORT(solve)(int rows, int columns)
{
    mondrian_solution *solution = mondrian_options_set_progress(options, watch, NULL, &error)
                                      ? mondrian_solve(rows, columns, options, &error)
                                      : NULL;
    if (!succeeded(solution != NULL))
        return;
    js_tell_flag("proven", mondrian_solution_is_proven(solution));
    if (mondrian_solution_tiling(solution, 0))
        write_tiling(mondrian_solution_tiling(solution, 0));
    mondrian_solution_free(solution);
}
