/* A solution as lines of JSON. */
#include "api/settings.h"
#include "base/json.h"
#include "solve/solve.h"

/* The tiling may be NULL. The form json is an object that has the size and the score already. */
static void add_line(const mondrian_solution *solution, const mondrian_tiling *tiling,
                     const settings *chosen, buffer *board, buffer *out)
{
    bool lists_rects = chosen->to && strcmp(chosen->to, "json") == 0;
    int64_t score = tiling ? mondrian_tiling_score(tiling) : -1;
    int64_t bound = mondrian_solution_lower_bound(solution);
    buffer_append_text(out, "{");
    json_text(out, "rules", settings_rules(chosen, NULL)->choice.name);
    if (!tiling || !lists_rects) {
        json_number(out, "rows", solution->board.height);
        json_number(out, "columns", solution->board.width);
        json_number(out, "score", score < 0 ? MONDRIAN_NONE : score);
    }
    json_bool(out, "optimal", mondrian_solution_is_proven(solution));
    json_number(out, "lower_bound", bound < 0 ? MONDRIAN_NONE : bound);
    if (!tiling) {
        json_text(out, lists_rects ? "rects" : "grid", NULL);
        buffer_append_text(out, "}\n");
    } else if (lists_rects) {
        buffer_printf(out, ",%s", board->data + 1);
    } else {
        json_open(out, "grid", '[');
        for (char *row = board->data, *end; row && (end = strchr(row, '\n')); row = end + 1) {
            *end = '\0';
            json_text(out, NULL, row);
        }
        buffer_append_text(out, "]}\n");
    }
}

bool mondrian_solution_write(const mondrian_solution *solution, const mondrian_options *options,
                             mondrian_write_fn write, void *closure, mondrian_error *error)
{
    const settings *chosen = settings_of(options);
    if (chosen->to && strcmp(chosen->to, "grid") != 0 && strcmp(chosen->to, "json") != 0)
        return fail_misuse(error, "JSON cannot hold the form %s", chosen->to);
    bool ok = true;
    for (size_t i = 0; ok && (i == 0 || mondrian_solution_tiling(solution, i)); i++) {
        const mondrian_tiling *tiling = mondrian_solution_tiling(solution, i);
        buffer board = {0};
        buffer line = {0};
        ok = !tiling || mondrian_tiling_write(tiling, options, buffer_write, &board, error);
        if (ok)
            add_line(solution, tiling, chosen, &board, &line);
        ok = board.failed ? fail_memory(error)
                          : ok && sink_deliver(&(sink){write, closure, false}, &line, error);
        buffer_release(&board);
        buffer_release(&line);
    }
    return ok;
}
