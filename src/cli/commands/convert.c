/* mondrian convert */
#include "cli/commands/commands.h"

typedef struct conversion {
    mondrian_options *options;
    const char *separator;
    bool needs_separator;
} conversion;

/* A board that is refused writes nothing, so the separator waits for the first byte. */
static bool write_separated(void *closure, const void *data, size_t length)
{
    conversion *state = closure;
    if (state->needs_separator)
        fputs(state->separator, stdout);
    state->needs_separator = false;
    return write_results(NULL, data, length);
}

static bool print_board(void *context, const mondrian_entry *entry, mondrian_error *error)
{
    conversion *state = context;
    bool ok =
        mondrian_tiling_write(entry->facts.tiling, state->options, write_separated, state, error);
    state->needs_separator |= ok;
    return ok;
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
    conversion state = {mondrian_options_copy(call->options),
                        .separator = form && strcmp(form, "json") == 0 ? "" : "\n"};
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
