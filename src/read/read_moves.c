/* Move lists: `board N`, then `add ROW COLUMN HEIGHT WIDTH` and `remove LETTER`. */
#include "game/board.h"
#include "read/forms.h"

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
    ARRAY(refusals) refused; /* without steps, all count for step 0 */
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

static slice command_of(const line *move)
{
    slice text = move->text;
    const char *comment = memchr(text.start, '#', slice_length(text));
    return comment ? slice_trim((slice){text.start, comment}) : text;
}

static bool parse_board(slice text, int *side)
{
    return take_keyword(&text, "board") && take_int(&text, side) && slice_is_empty(text);
}

static bool parse_add(slice text, rect *box)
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
    return slice_is_empty(text);
}

static bool parse_remove(slice text, slice *letter)
{
    return take_keyword(&text, "remove") && take_word(&text, letter) && slice_is_empty(text);
}

/* A word and four numbers are an `add`, however it is spelled. */
static bool seems_move(slice text)
{
    slice verb;
    if (!take_word(&text, &verb))
        return false;
    int numbers = 0;
    for (int number; take_int(&text, &number);)
        numbers++;
    return slice_is_among(verb, "add remove") || (numbers == 4 && slice_length(verb) > 1);
}

/* `Board 2` is also a common title, so what follows decides. */
static bool starts_game(mondrian_reader *reader, bool is_lowercase)
{
    for (size_t ahead = 1; ahead < LOOKAHEAD_LINES && !reader->demanded; ahead++) {
        const line *next = peek_line(reader, ahead);
        int side;
        if (!next || parse_board(command_of(next), &side))
            return is_lowercase;
        if (!slice_is_empty(command_of(next)))
            return seems_move(command_of(next));
    }
    return true;
}

static void note_refusal(mondrian_reader *reader, replay *match, const line *move, fault refusal,
                         const char *message)
{
    if (++match->refusal_count > MAX_REFUSALS) {
        (void)fail_too_large(&reader->error,
                             "the game has more than the limit of 100,000 refused moves");
        return;
    }
    size_t step = reader->settings.steps ? board_game(match->board)->last_step : 0;
    size_t count = match->refused.count;
    if ((count == 0 || match->refused.items[count - 1].step != step)
        && !ARRAY_PUSH(&match->refused, (refusals){.step = step})) {
        fail_memory(&reader->error);
        return;
    }
    diagnostics *faults = &match->refused.items[match->refused.count - 1].faults;
    source quoted = {0};
    bool kept = diagnostics_are_full(faults)
                || source_keep(&quoted, move->number, move->first_column, move->whole.start,
                               slice_length(move->whole));
    refusal.source = &quoted;
    diagnose(faults, &refusal, "%s", message);
    source_release(&quoted);
    if (!kept || faults->failed)
        fail_memory(&reader->error);
}

static void play(mondrian_reader *reader, replay *match, const line *move)
{
    slice text = command_of(move);
    fault refusal = {.at = line_span(move, text)};
    mondrian_error why;
    rect box;
    slice letter;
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
static int find_next_move(mondrian_reader *reader)
{
    bool apart = false;
    for (int ahead = 0; ahead < LOOKAHEAD_LINES; ahead++) {
        const line *next = peek_line(reader, (size_t)ahead);
        int side;
        if (!next || parse_board(command_of(next), &side))
            return -1;
        apart = apart || line_is_blank(next) || is_rule(next->text);
        if (!slice_is_empty(command_of(next)) && !is_rule(next->text))
            return !apart || reader->demanded || seems_move(command_of(next)) ? ahead : -1;
    }
    return LOOKAHEAD_LINES - 1;
}

static void play_game(mondrian_reader *reader, replay *match)
{
    size_t moves = 0;
    for (int ahead; reader_is_ok(reader) && (ahead = find_next_move(reader)) >= 0;) {
        while (ahead-- > 0)
            take_line(reader);
        const line *move = peek_line(reader, 0);
        if (++moves > MAX_MOVES)
            (void)fail_too_large(&reader->error,
                                 "the game has more than the limit of 2,000,000 moves");
        else if (move && !slice_is_empty(command_of(move)) && !is_rule(move->text))
            play(reader, match, move);
        take_line(reader);
    }
}

static void hand_out_refusals(mondrian_reader *reader, replay *match, size_t step)
{
    if (match->next_refusals == match->refused.count)
        return;
    refusals *next = &match->refused.items[match->next_refusals];
    if (next->step == step) {
        diagnostics_append(&reader->draft.faults, &next->faults);
        match->next_refusals++;
    }
}

static mondrian_tiling *next_frame(mondrian_reader *reader, void *state)
{
    replay *match = state;
    game *record = board_game(match->board);
    if (match->next_step > record->last_step)
        return NULL;
    reader->draft.at = match->at;
    hand_out_refusals(reader, match, match->next_step);
    return game_frame(record, match->next_step++, &reader->error);
}

static mondrian_tiling *read_game(mondrian_reader *reader, int side)
{
    replay *match = allocate(1, sizeof *match);
    if (!match) {
        fail_memory(&reader->error);
        return NULL;
    }
    match->at = reader->draft.at;
    match->board = mondrian_board_new(side, &reader->error);
    play_game(reader, match);
    if (reader_is_ok(reader) && reader->settings.steps) {
        reader->sequel = (sequel){next_frame, release_replay, match};
        return next_frame(reader, match);
    }
    hand_out_refusals(reader, match, 0);
    mondrian_tiling *tiling =
        reader_is_ok(reader) ? mondrian_board_tiling(match->board, &reader->error) : NULL;
    release_replay(match);
    return tiling;
}

static mondrian_tiling *refuse_game(mondrian_reader *reader, const char *message)
{
    fault broken = {"bad-move", reader->draft.at, .hint = "a move list starts with `board N`"};
    damage(reader, broken, "%s", message);
    for (int ahead, moves = 0; moves < MAX_MOVES && (ahead = find_next_move(reader)) >= 0; moves++)
        while (ahead-- >= 0)
            take_line(reader);
    return ruined_board(reader);
}

mondrian_tiling *read_moves(mondrian_reader *reader)
{
    const line *first = peek_line(reader, 0);
    if (!first || !is_one_of(to_lower(slice_first(first->text)), "ab"))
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
