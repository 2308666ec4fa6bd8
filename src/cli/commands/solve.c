/* mondrian solve */
#include "cli/commands/commands.h"

#include <stdlib.h>

enum {
    LARGEST_SIZE = 1000000
};

typedef struct range {
    int first;
    int last;
} range;

typedef struct sizes {
    range rows;
    range columns;
    bool square; /* the columns are as many as the rows */
} sizes;

typedef struct session {
    const invocation *call;
    bool scored; /* otherwise the answer is a judge's, to the byte */
    bool titled;
    bool has_printed;
    bool is_trial;
    int rows;
    int columns;
} session;

/* A number too long for a long becomes LONG_MAX, which the limit refuses. */
static outcome parse_range(const char *word, range *out)
{
    char *end;
    long first = strtol(word, &end, 10);
    long last = strncmp(end, "..", 2) == 0 ? strtol(end + 2, &end, 10) : first;
    if (*end != '\0' || word[strspn(word, "0123456789.")] != '\0' || first < 1 || last < 1)
        return complain(EXIT_MISUSE,
                        "a size is a whole number from 1 up, or a range such as 3..25, not '%s'",
                        word);
    if (first > last)
        return complain(EXIT_MISUSE, "the range %s runs backward", word);
    if (last > LARGEST_SIZE)
        return complain(EXIT_MISUSE,
                        "the size %s is past the limit of 1,000,000 cells a side [too-large]",
                        word);
    *out = (range){(int)first, (int)last};
    return EXIT_DONE;
}

static outcome parse_sizes(char *const *words, size_t count, sizes *out)
{
    if (count < 1 || count > 2)
        return complain(EXIT_MISUSE,
                        "give one size N, or two sizes N M, as in `mondrian solve 17`");
    *out = (sizes){.square = count == 1};
    outcome result = parse_range(words[0], &out->rows);
    return result == EXIT_DONE ? parse_range(words[count - 1], &out->columns) : result;
}

/* Reads "N", "N M" or ranges such as "3..25", from the operands or else standard input. */
static outcome read_sizes(const invocation *call, sizes *out)
{
    if (call->operand_count > 0)
        return parse_sizes(call->operands, call->operand_count, out);
    char text[1024] = "";
    if (!isatty(STDIN_FILENO))
        text[fread(text, 1, sizeof text - 1, stdin)] = '\0';
    else if (fputs("Size: ", stderr) < 0 || fflush(stderr) != 0 || !fgets(text, sizeof text, stdin))
        text[0] = '\0';

    const char *blanks = " \t\r\n\xEF\xBB\xBF"; /* with the bytes of a byte-order mark */
    char *words[3];
    size_t count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(text, blanks, &rest); word && count < COUNT_OF(words);
         word = strtok_r(NULL, blanks, &rest))
        words[count++] = word;
    return parse_sizes(words, count, out);
}

static bool is_form(const invocation *call, const char *name)
{
    return strcmp(given(call, "to") ? given(call, "to") : "grid", name) == 0;
}

static bool watch_solver(void *closure, const mondrian_progress *progress)
{
    const session *state = closure;
    if (state->is_trial)
        return false;
    progress_show("%d × %d: best score %" PRId64 ", none below %" PRId64
                  ", %.0f s; Ctrl-C settles for the best",
                  state->rows, state->columns, progress->best_score, progress->lower_bound,
                  progress->seconds);
    return !is_interrupted();
}

static bool print_text(session *state, const mondrian_tiling *tiling, bool proven,
                       mondrian_error *error)
{
    if (state->has_printed)
        putchar('\n');
    state->has_printed = true;
    if (state->titled || !proven)
        printf("# %d × %d%s\n", state->rows, state->columns, proven ? "" : ", unproven");
    return mondrian_tiling_write(tiling, state->call->options, write_results, NULL, error);
}

static void print_verdict(const session *state, const mondrian_solution *solution, size_t count)
{
    bool proven = mondrian_solution_is_proven(solution);
    if (count > 0 && proven && (!state->scored || given(state->call, "quiet")))
        return;
    fprintf(stderr, "%d × %d: ", state->rows, state->columns);
    if (count == 0) {
        fputs(!proven         ? "stopped before a board was found\n"
              : state->scored ? "no solution; no board of two or more rectangles exists\n"
                              : "no solution exists\n",
              stderr);
        return;
    }
    fprintf(stderr, "score %" PRId64, mondrian_tiling_score(mondrian_solution_tiling(solution, 0)));
    if (proven)
        fputs(", proven optimal", stderr);
    else
        fprintf(stderr, ", unproven: the search was stopped; no board scores below %" PRId64,
                mondrian_solution_lower_bound(solution));
    if (given(state->call, "all"))
        fprintf(stderr, "; %zu board%s", count, plural(count));
    fputc('\n', stderr);
}

static mondrian_solution *solve_watched(session *state, mondrian_error *error)
{
    mondrian_options *options = state->call->options;
    return mondrian_options_set_progress(options, watch_solver, state, error)
               ? mondrian_solve(state->rows, state->columns, options, error)
               : NULL;
}

static outcome solve_one(session *state)
{
    mondrian_error error;
    progress_start(!given(state->call, "quiet"));
    mondrian_solution *solution = solve_watched(state, &error);
    progress_clear();
    if (!solution)
        return complain_of(&error);
    bool json = given(state->call, "json") || is_form(state->call, "json");
    bool proven = mondrian_solution_is_proven(solution);
    bool ok =
        !json
        || mondrian_solution_write(solution, state->call->options, write_results, NULL, &error);
    size_t count = 0;
    for (const mondrian_tiling *tiling; ok && (tiling = mondrian_solution_tiling(solution, count));
         count++)
        ok = json || print_text(state, tiling, proven, &error);
    if (count == 0 && !json && proven && !state->scored && !state->titled)
        puts("-1");
    flush_results();
    if (ok)
        print_verdict(state, solution, count);
    mondrian_solution_free(solution);
    return ok ? EXIT_DONE : complain_of(&error);
}

static outcome solve_each(session *state, sizes asked)
{
    for (state->rows = asked.rows.first; state->rows <= asked.rows.last; state->rows++) {
        range columns = asked.square ? (range){state->rows, state->rows} : asked.columns;
        for (state->columns = columns.first; state->columns <= columns.last; state->columns++) {
            outcome result = solve_one(state);
            if (result != EXIT_DONE || is_interrupted() || flush_results() != 0)
                return result;
        }
    }
    return EXIT_DONE;
}

static outcome run(const invocation *call)
{
    if (given(call, "json") && !is_form(call, "grid") && !is_form(call, "json"))
        return complain(EXIT_MISUSE, "--json cannot hold the form %s; --to json lists rectangles",
                        given(call, "to"));
    sizes asked = {0};
    outcome result = read_sizes(call, &asked);
    if (result != EXIT_DONE)
        return result;
    bool ranged = asked.rows.first < asked.rows.last || asked.columns.first < asked.columns.last;
    const char *rules = given(call, "rules") ? given(call, "rules") : "mondrian";
    session state = {call, .scored = strncmp(rules, "mondrian", strlen("mondrian")) == 0,
                     .titled = ranged || given(call, "all")};
    /* A range that ends past a limit is refused at its start, not after hours. */
    if (ranged) {
        mondrian_error error;
        session trial = {call, .is_trial = true, .rows = asked.rows.last,
                         .columns = asked.columns.last};
        mondrian_solution *solution = solve_watched(&trial, &error);
        if (!solution)
            return complain_of(&error);
        mondrian_solution_free(solution);
    }

    /* The best board so far answers a Ctrl-C, but a range that is cut short is not done. */
    defer_interrupts();
    result = solve_each(&state, asked);
    allow_interrupts(!ranged);
    return result;
}

const command solve_command = {
    .name = "solve",
    .operands = "N [M]",
    .summary = "print the best tiling of a size",
    .details =
        "Solve a puzzle for N rows and M columns. A size can be a range such as 3..25, and\n"
        "comes from standard input when none is given. The puzzles are the rule sets mondrian,\n"
        "mondrian-rect, mondrian-oriented, squares and l-cover. A time limit or Ctrl-C prints\n"
        "the best board so far, marked unproven. Past a side of about 50, a proof takes too\n"
        "long, and the search for better boards goes on until one of them stops it.",
    .uses = MONDRIAN_FOR_SOLVING | MONDRIAN_FOR_WRITING,
    .most_used = {"rules", "time-limit", "all", "to", "json", "seed", "jobs"},
    .examples = {{"mondrian solve 17 | mondrian render -o best.png", "Draw the best 17 × 17 board"},
                 {"mondrian solve 3..25 > results.txt", "Make a result set"},
                 {"mondrian solve 1000 --time-limit 10 --to rects",
                  "Search a large board, and list its rectangles"},
                 {"mondrian solve --rules mondrian-rect 9 16 --all",
                  "List every best board of a rectangle"},
                 {"mondrian solve --rules squares 5 8", "Solve Square Tiling"},
                 {"mondrian solve --rules l-cover < acoperire1.in > acoperire1.out",
                  "Answer the L cover's judge"}},
    .run = run,
};
