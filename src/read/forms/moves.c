/* Move lists: `board N`, then `add ROW COLUMN HEIGHT WIDTH` and `remove LETTER`. */
#include "game/board.h"
#include "read/forms/forms.h"

enum {
    MAX_MOVES = 2000000,
    MAX_REFUSALS = 100000,
    LOOKAHEAD_LINES = 1000
};

/* The moves that were refused after one step. */
typedef struct refusals {
    size_t step;
    diagnostics faults;
} refusals;

typedef struct replay {
    mondrian_board *board;
    ARRAY(refusals) refused;
    size_t move_count;
    size_t refusal_count;
    span at;
    size_t next_step;
    size_t next_refusals;
} replay;

static void release_replay(void *state)
{
    replay *match = state;
    for (size_t i = 0; i < match->refused.count; i++)
        diagnostics_release(&match->refused.items[i].faults);
    free(match->refused.items);
    mondrian_board_free(match->board);
    free(match);
}

static substring command_of(const line *move)
{
    substring text = move->text;
    const char *comment = memchr(text.start, '#', length_of(text));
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

static bool parse_remove(substring text, substring *letter)
{
    return take_keyword(&text, "remove") && take_word(&text, letter) && is_empty(text);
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
    for (size_t ahead = 1; ahead < LOOKAHEAD_LINES && !reader->settings.form; ahead++) {
        const line *next = peek_line(reader, ahead);
        int side;
        if (!next || parse_board(command_of(next), &side))
            return is_lowercase && !reader->lines.all_have_margins;
        substring text = command_of(next);
        if (!is_empty(text))
            return is_lowercase ? seems_move(text) : take_keyword(&text, "add remove");
    }
    return true;
}

static void note_refusal(read_state *reader, replay *match, const line *move, fault refusal,
                         const char *message)
{
    if (++match->refusal_count > MAX_REFUSALS)
        (void)fail_too_large(&reader->error,
                             "the game has more than the limit of 100,000 refused moves");
    source quoted = {0};
    diagnostics *faults = &reader->origin.faults;
    faults->failed |= !source_keep(&quoted, move->number, move->first_column, move->whole.start,
                                   length_of(move->whole));
    refusal.source = &quoted;
    diagnose(faults, &refusal, "%s", message);
    source_release(&quoted);
}

static void play(read_state *reader, replay *match, const line *move)
{
    substring text = command_of(move);
    fault refusal = {.at = line_span(move, text)};
    mondrian_error why;
    rect box;
    substring letter;
    if (parse_add(text, &box)) {
        if (board_add_at(match->board, box, refusal.at, &why))
            return;
        if (shorter(rect_size(box)) > 0)
            refusal.culprits.cells = box;
    } else if (parse_remove(text, &letter)) {
        char name[48];
        snprintf(name, sizeof name, "%.*s", QUOTED(letter));
        if (mondrian_board_remove(match->board, name, &why))
            return;
    } else {
        set_error(&why, MONDRIAN_REFUSED, "bad-move", "\"%.*s\" is not a move", QUOTED(text));
        refusal.hint = "a move is `add ROW COLUMN HEIGHT WIDTH` or `remove LETTER`";
    }
    refusal.code = why.code;
    if (why.status == MONDRIAN_REFUSED && strcmp(why.code, "too-large") != 0)
        note_refusal(reader, match, move, refusal, why.message);
    else
        reader->error = why;
}

/* The distance to the next line of the game, or -1. Other text may follow after a blank line. */
static int find_next_move(read_state *reader, bool may_wait)
{
    bool apart = false;
    for (int ahead = 0; ahead < LOOKAHEAD_LINES; ahead++) {
        if (!may_wait && !lines_are_ready(&reader->lines, (size_t)ahead))
            return -1;
        const line *next = peek_line(reader, (size_t)ahead);
        int side;
        if (!next || parse_board(command_of(next), &side))
            return -1;
        apart = apart || line_is_blank(next) || is_rule(next->text);
        if (!is_empty(command_of(next)) && !is_rule(next->text))
            return !apart || reader->settings.form || seems_move(command_of(next)) ? ahead : -1;
    }
    return LOOKAHEAD_LINES - 1;
}

/* False when no move follows. Without a board, the move is only passed over. */
static bool take_move(read_state *reader, replay *match, bool may_wait)
{
    int ahead = is_going(reader) ? find_next_move(reader, may_wait) : -1;
    if (ahead < 0)
        return false;
    take_lines(reader, (size_t)ahead);
    const line *move = peek_line(reader, 0);
    if (++match->move_count > MAX_MOVES)
        return fail_too_large(&reader->error,
                              "the game has more than the limit of 2,000,000 moves");
    if (match->board && !is_empty(command_of(move)) && !is_rule(move->text))
        play(reader, match, move);
    take_line(reader);
    return true;
}

/* A frame has the refusals that follow it, as far as they are there. One that comes later brings
 * the same frame again. */
static mondrian_tiling *next_live_frame(read_state *reader, void *closure)
{
    replay *match = closure;
    const game *played = board_game(match->board);
    while (played->last_step < match->next_step && reader->origin.faults.listed.count == 0)
        if (!take_move(reader, match, true))
            return NULL;
    mondrian_tiling *frame = board_frame(match->board, &reader->error);
    match->next_step = played->last_step + 1;
    while (played->last_step < match->next_step && take_move(reader, match, false))
        continue;
    reader->origin.at = match->at;
    return frame;
}

static mondrian_tiling *next_frame(read_state *reader, void *closure)
{
    replay *match = closure;
    game *played = board_game(match->board);
    if (match->next_step > played->last_step)
        return NULL;
    reader->origin.at = match->at;
    if (match->next_refusals < match->refused.count
        && match->refused.items[match->next_refusals].step == match->next_step)
        diagnostics_append(&reader->origin.faults,
                           &match->refused.items[match->next_refusals++].faults);
    return game_frame(played, match->next_step++, &reader->error);
}

/* Frames that share their colors need the whole game first, and it is turned as a whole. */
static void record_game(read_state *reader, replay *match)
{
    game *played = board_game(match->board);
    diagnostics *faults = &reader->origin.faults;
    for (bool more = true; more;) {
        size_t step = played->last_step;
        more = take_move(reader, match, true);
        if (faults->listed.count == 0 || (more && played->last_step == step))
            continue;
        if (faults->failed || !ARRAY_PUSH(&match->refused, (refusals){step, *faults}))
            more = fail_memory(&reader->error);
        else
            *faults = (diagnostics){0};
    }
    for (size_t i = 0; i < played->placements.count; i++) {
        rect *box = &played->placements.items[i].box;
        *box = turned_rect(*box, (size){played->side, played->side}, demanded_turning(reader));
    }
}

static mondrian_tiling *read_game(read_state *reader, int side)
{
    replay *match = allocate_for(reader, 1, sizeof *match);
    if (!match)
        return NULL;
    match->at = reader->origin.at;
    match->board = mondrian_board_new(side, &reader->error);
    if (match->board && reader->settings.steps) {
        bool live = reader->settings.live;
        reader->continuation =
            (continuation){live ? next_live_frame : next_frame, release_replay, match};
        if (!live)
            record_game(reader, match);
        return is_going(reader) ? reader->continuation.next(reader, match) : NULL;
    }
    while (take_move(reader, match, true))
        continue;
    mondrian_tiling *tiling =
        is_going(reader) ? mondrian_board_tiling(match->board, &reader->error) : NULL;
    release_replay(match);
    return tiling;
}

static mondrian_tiling *refuse_game(read_state *reader, const char *message)
{
    fault broken = {"bad-move", reader->origin.at, .hint = "a move list starts with `board N`"};
    damage(reader, broken, "%s", message);
    for (replay none = {0}; take_move(reader, &none, true);)
        continue;
    return ruined_board(reader);
}

mondrian_tiling *read_moves(read_state *reader)
{
    const line *first = peek_line(reader, 0);
    if (!first || !is_one_of(to_lower(first_byte(first->text)), "ab"))
        return NULL;
    rect box;
    if (parse_add(command_of(first), &box)) {
        take_line(reader);
        return refuse_game(reader, "this move has no board");
    }
    int side;
    if (!parse_board(command_of(first), &side) || !starts_game(reader, *first->text.start == 'b'))
        return NULL;
    take_line(reader);
    return side >= 1 ? read_game(reader, side)
                     : refuse_game(reader, "a board needs a side of at least 1");
}
