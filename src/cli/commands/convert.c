/* mondrian convert */
#include "cli/commands/commands.h"

typedef struct conversion {
    mondrian_options *options;
    const char *form;
    const char *separator; /* that is still to be written */
    int last_rows;         /* of the board that was written last */
    int last_columns;
} conversion;

/* A board that is refused writes nothing, so the separator waits for the first byte. */
static bool write_separated(void *closure, const void *data, size_t length)
{
    conversion *state = closure;
    fputs(state->separator, stdout);
    state->separator = "";
    return write_results(NULL, data, length);
}

/* A comment keeps two grids from passing for the parts of one board that was cut. */
static const char *separator_before(const conversion *state, const mondrian_tiling *tiling)
{
    if (state->last_rows == 0 || strcmp(state->form, "json") == 0)
        return "";
    int rows = mondrian_tiling_rows(tiling);
    int columns = mondrian_tiling_columns(tiling);
    bool may_be_part = strcmp(state->form, "grid") == 0 && !mondrian_tiling_title(tiling)
                       && columns == state->last_columns && columns > 2
                       && (rows != state->last_rows || rows == 1 || 2 * rows == columns);
    return may_be_part ? "\n#\n" : "\n";
}

static bool print_board(void *context, const mondrian_entry *entry, mondrian_error *error)
{
    conversion *state = context;
    const mondrian_tiling *tiling = entry->facts.tiling;
    state->separator = separator_before(state, tiling);
    if (!mondrian_tiling_write(tiling, state->options, write_separated, state, error))
        return false;
    state->last_rows = mondrian_tiling_rows(tiling);
    state->last_columns = mondrian_tiling_columns(tiling);
    return true;
}

/* A score means nothing without the rules. */
static bool asks_for_rules(const invocation *call)
{
    const char *by[] = {given(call, "where"), given(call, "sort")};
    for (size_t i = 0; i < COUNT_OF(by); i++)
        if (by[i] && (strstr(by[i], "score") || strstr(by[i], "gap")))
            return true;
    return given(call, "rules") || given(call, "complete") || given(call, "best");
}

static outcome run(const invocation *call)
{
    const char *form = given(call, "to");
    conversion state = {mondrian_options_copy(call->options), .form = form ? form : "grid"};
    outcome result = state.options
                             && (asks_for_rules(call)
                                 || mondrian_options_set(call->options, "rules", "any", NULL))
                         ? print_boards(call, MONDRIAN_WITH_TILES, print_board, &state).outcome
                         : complain(EXIT_FAILED, "out of memory");
    mondrian_options_free(state.options);
    return result;
}

const command convert_command = {
    .name = "convert",
    .operands = "[FILE...] [--to FORM]",
    .summary = "write boards in another text form",
    .details = "Read boards in any form, and write them in one. Rules apply only with --rules or\n"
               "--complete, or when boards are selected by their score.\n" FILES_NOTE,
    .uses = FOR_BOARDS | MONDRIAN_FOR_WRITING,
    .most_used = {"to", "from", "encoding", "empty", "turn", "flip", "rules", "recursive", "pick",
                  "best", "unique"},
    .examples = {{"mondrian convert solver.log", "Pull clean letter grids out of a solver's log"},
                 {"mondrian convert --to json board.txt", "Write the tiles as JSON"},
                 {"mondrian convert art.png", "Get back the board that a picture was drawn from"}},
    .run = run,
};
