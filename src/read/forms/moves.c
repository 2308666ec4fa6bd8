/* Move lists: `board N`, then `add ROW COLUMN HEIGHT WIDTH` and `remove LETTER`. */
#include "game/game.h"
#include "read/forms/forms.h"

enum {
    MAX_MOVES = 2000000,
    MAX_REFUSALS = 100000,
    LOOKAHEAD_LINES = 1000
};

/* A move that was refused after some step. Until its board is
 * made, a fault's first culprit is the placement in its way plus 1, or 0. */
typedef struct refused_move {
    size_t step;
    diagnostic fault;
} refused_move;

typedef struct replay {
    mondrian_board *board;
    ARRAY(refused_move) refused;
    size_t move_count;
    size_t refusal_count;
    span at;
    game_position shown;
    size_t next_step;
    size_t next_refusal;
} replay;

static void release_replay(void *state)
{
    replay *match = state;
    for (size_t i = 0; i < match->refused.count; i++)
        free(match->refused.items[i].fault.strings);
    free(match->refused.items);
    free(match->shown.standing.nodes.items);
    mondrian_board_free(match->board);
    free(match);
}

static substring command_of(substring text)
{
    const char *comment = find_text(text, "#");
    return comment ? trimmed((substring){text.start, comment}) : text;
}

static bool parse_board(substring text, int *side)
{
    return take_keyword(&text, "board") && take_int(&text, side) && is_empty(text);
}

static bool parse_add(substring text, rect *box)
{
    int *numbers[] = {&box->row, &box->column, &box->height, &box->width};
    if (!take_keyword(&text, "add"))
        return false;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        skip_any(&text, " \t,(");
        if (!take_int(&text, numbers[i]))
            return false;
    }
    skip_any(&text, " )");
    return is_empty(text);
}

/* A word and four numbers are an `add`, however it is spelled. */
static bool seems_move(substring text)
{
    substring verb;
    if (!take_word(&text, &verb))
        return false;
    int numbers = 0;
    for (int number; take_int(&text, &number);)
        numbers++;
    return is_among(verb, "add remove") || (numbers == 4 && length_of(verb) > 1);
}

/* `Board 2` is also a common title, so what follows decides. */
static bool starts_game(read_state *reader, bool is_lowercase)
{
    substring text = substring_of("");
    for (size_t ahead = 1; ahead < LOOKAHEAD_LINES && is_empty(text); ahead++)
        text = command_of(text_at(reader, ahead));
    return is_lowercase ? is_empty(text) || parse_board(text, &(int){0}) || seems_move(text)
                        : take_keyword(&text, "add remove");
}

static void play(read_state *reader, replay *match, const line *move)
{
    substring text = command_of(move->text);
    source quoted = {0};
    fault refusal = {.at = line_span(move, text), .source = &quoted};
    mondrian_error why;
    rect box;
    substring letter;
    substring rest = text;
    if (parse_add(text, &box)) {
        uint32_t obstacle;
        if (board_add_at(match->board, box, refusal.at, &obstacle, &why))
            return;
        refusal.culprits =
            (culprits){{obstacle + 1}, .cells = near_board(box, (size){MAX_SIDE, MAX_SIDE})};
    } else if (take_keyword(&rest, "remove") && take_word(&rest, &letter) && is_empty(rest)) {
        char name[48];
        snprintf(name, sizeof name, "%.*s", QUOTED(letter));
        if (mondrian_board_remove(match->board, name, &why))
            return;
    } else {
        set_error(&why, MONDRIAN_REFUSED, "bad-move", "\"%.*s\" is not a move", QUOTED(text));
        refusal.hint = "a move is `add ROW COLUMN HEIGHT WIDTH` or `remove LETTER`";
    }
    refusal.code = why.code;
    if (why.status != MONDRIAN_REFUSED || strcmp(why.code, "too-large") == 0)
        reader->error = why;
    else if (++match->refusal_count > MAX_REFUSALS)
        (void)fail_too_large(&reader->error,
                             "the game has more than the limit of 100,000 refused moves");
    reader->origin.faults.failed |= !source_keep(&quoted, move->number, move->first_column,
                                                 move->whole.start, length_of(move->whole));
    diagnose(&reader->origin.faults, &refusal, "%s", why.message);
    source_release(&quoted);
}

/* False when no move follows, as other text may after a blank line. Without a board, the move is
 * only passed over. */
static bool take_move(read_state *reader, replay *match, bool may_wait)
{
    const line *move = NULL;
    size_t ahead = 0;
    bool is_move = false;
    for (bool apart = false; !is_move && ahead < LOOKAHEAD_LINES; ahead++) {
        if (!is_going(reader) || !(may_wait || lines_are_ready(&reader->lines, ahead))
            || !(move = peek_line(reader, ahead)))
            return false;
        substring text = command_of(move->text);
        apart |= is_gap(move) && !reader->settings.form;
        is_move = !is_empty(text) && !is_rule(move->text);
        if (parse_board(text, &(int){0}) || (is_move && apart && !seems_move(text)))
            return false;
    }
    take_lines(reader, ahead - 1);
    if (++match->move_count > MAX_MOVES)
        return fail_too_large(&reader->error,
                              "the game has more than the limit of 2,000,000 moves");
    if (match->board && is_move)
        play(reader, match, move);
    take_line(reader);
    return true;
}

/* A step has the refusals that follow it, as far as they are there. One that comes later brings
 * the same step again. */
static mondrian_tiling *next_live_step(read_state *reader, void *closure)
{
    replay *match = closure;
    const game *played = board_game(match->board);
    while (played->moves.count < match->next_step && reader->origin.faults.listed.count == 0)
        if (!take_move(reader, match, true))
            return NULL;
    size_t step = played->moves.count;
    mondrian_tiling *tiling =
        board_step(match->board, reader->settings.counts_only, &reader->error);
    match->next_step = step + 1;
    while (played->moves.count == step && take_move(reader, match, !reader->settings.live))
        continue;
    reader->origin.at = match->at;
    return with_obstacles(played, step, tiling, &reader->origin);
}

static mondrian_tiling *next_step(read_state *reader, void *closure)
{
    replay *match = closure;
    game *played = board_game(match->board);
    diagnostics *faults = &reader->origin.faults;
    refused_move *waiting = match->refused.items;
    size_t *next = &match->next_refusal;
    bool is_refusal = reader->settings.explain && *next < match->refused.count
                      && waiting[*next].step < match->next_step;
    size_t step = is_refusal ? waiting[*next].step : match->next_step;
    if (step > played->moves.count)
        return NULL;
    size_t end = reader->settings.explain ? *next + is_refusal : match->refused.count;
    while (*next < end && waiting[*next].step <= step)
        diagnostics_append(faults, &(diagnostics){.listed = {&waiting[(*next)++].fault, 1, 1}});
    reader->origin.at = match->at;
    mondrian_tiling *tiling = game_step_tiling(played, step, &match->shown, &reader->error);
    with_obstacles(played, step, tiling, &reader->origin);
    if (tiling && is_refusal && faults->listed.count > 0) {
        free(tiling->title);
        tiling->title = title_of_refusal(tiling, &faults->listed.items[0].culprits);
        faults->failed |= !tiling->title;
    } else if (tiling) {
        match->next_step = reader->settings.animated ? next_frame(played, step, tiling) : step + 1;
    }
    return tiling;
}

/* Steps that share their colors need the whole game first, and it is turned as a whole. */
static void record_game(read_state *reader, replay *match)
{
    game *played = board_game(match->board);
    size board = {played->side, played->side};
    diagnostics *faults = &reader->origin.faults;
    for (bool more = true; more;) {
        more = take_move(reader, match, true);
        for (size_t i = 0; i < faults->listed.count; i++) {
            diagnostic *refusal = &faults->listed.items[i];
            rect *cells = &refusal->culprits.cells;
            if (cells->height > 0)
                refusal->shown.cells = *cells =
                    turned_rect(*cells, board, reader->settings.turning);
            played->refused = rect_union(played->refused, near_board(*cells, board));
            if (faults->failed
                || !ARRAY_PUSH(&match->refused, (refused_move){played->moves.count, *refusal})) {
                free(refusal->strings);
                more = fail_memory(&reader->error);
            }
        }
        faults->listed.count = 0;
    }
    reader->origin.damaged = false; /* each fault now belongs to its own step */
    game_turn(played, reader->settings.turning);
}

static mondrian_tiling *read_game(read_state *reader, int side)
{
    replay *match = allocate_for(reader, 1, sizeof *match);
    if (!match)
        return NULL;
    match->at = reader->origin.at;
    match->board = mondrian_board_new(side, &reader->error);
    if (match->board && reader->settings.steps) {
        bool live = reader->settings.live || reader->settings.counts_only;
        reader->continuation =
            (continuation){live ? next_live_step : next_step, release_replay, match};
        if (!live)
            record_game(reader, match);
        return is_going(reader) ? reader->continuation.next(reader, match) : NULL;
    }
    while (take_move(reader, match, true))
        continue;
    mondrian_tiling *tiling =
        is_going(reader) ? mondrian_board_tiling(match->board, &reader->error) : NULL;
    if (tiling)
        with_obstacles(board_game(match->board), match->move_count, tiling, &reader->origin);
    release_replay(match);
    return tiling;
}

mondrian_tiling *read_moves(read_state *reader)
{
    substring text = text_at(reader, 0);
    if (!is_one_of(to_lower(first_byte(text)), "ab"))
        return NULL;
    int side = 0;
    bool has_board = parse_board(command_of(text), &side);
    if (has_board ? !reader->settings.form && !starts_game(reader, *text.start == 'b')
                  : !parse_add(command_of(text), &(rect){0}))
        return NULL;
    take_line(reader);
    if (side >= 1)
        return read_game(reader, side);
    refuse(reader, "bad-move", "a move list starts with `board N`",
           has_board ? "a board needs a side of at least 1" : "this move has no board");
    for (replay none = {0}; take_move(reader, &none, true);)
        continue;
    return NULL;
}
