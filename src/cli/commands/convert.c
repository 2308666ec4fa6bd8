/* mondrian convert */
#include "cli/console/messages.h"
#include "cli/files/output.h"
#include "cli/stream/batch.h"

#include <string.h>

typedef struct conversion {
    const mondrian_options *options;
    const mondrian_tiling *tiling;
    const char *separator;
    bool needs_separator;
    mondrian_write_fn write;
    void *closure;
} conversion;

/* A board that is refused writes nothing, so the separator waits for the first byte. */
static bool write_separated(void *closure, const void *data, size_t length)
{
    conversion *state = closure;
    bool ok = !state->needs_separator
              || state->write(state->closure, state->separator, strlen(state->separator));
    state->needs_separator = false;
    return ok && state->write(state->closure, data, length);
}

static bool produce_text(void *subject, mondrian_write_fn write, void *closure,
                         mondrian_error *error)
{
    conversion *state = subject;
    state->write = write;
    state->closure = closure;
    return mondrian_tiling_write(state->tiling, state->options, write_separated, state, error);
}

static bool print_board(void *context, board_task *task)
{
    conversion *state = context;
    state->tiling = task->tiling;
    if (is_wanted(task) && write_output("-", produce_text, state, &task->error))
        state->needs_separator = true;
    return true;
}

static outcome run(const invocation *call)
{
    const char *form = given(call, "to");
    conversion state = {call->options, .separator = form && strcmp(form, "json") == 0 ? "" : "\n"};
    batch_plan plan = {
        .context = &state, .is_quick = true, .is_live = true, .deliver = print_board};
    if (given(call, "rules") || given(call, "complete"))
        return run_over_inputs(call, &plan).outcome;

    mondrian_options *lenient = mondrian_options_new();
    plan.rules = lenient;
    outcome result = lenient && mondrian_options_set(lenient, "rules", "any", NULL)
                         ? run_over_inputs(call, &plan).outcome
                         : complain_of_memory();
    mondrian_options_free(lenient);
    return result;
}

const command convert_command = {
    .name = "convert",
    .operands = "[FILE...] [--to FORM]",
    .summary = "write boards in another text form",
    .details = "Read boards in any form, and write them in one. Rules apply only when --rules or\n"
               "--complete asks for them.\n" FILES_NOTE,
    .uses = FOR_BOARDS | MONDRIAN_FOR_WRITING,
    .examples = {{"mondrian convert solver.log", "Pull clean letter grids out of a solver's log"},
                 {"mondrian convert --to json board.txt", "Write the tiles as JSON"},
                 {"mondrian convert art.png", "Get back the board that a picture was drawn from"}},
    .run = run,
};
