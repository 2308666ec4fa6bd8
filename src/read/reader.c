/* The reader's loop: offer the front line to each form, account for it if none takes it, and hand
 * each board out with its title and its origin. */
#include "read/forms/forms.h"

/* Skipped lines in a row that look like data. Zeroed, there are none. */
typedef struct unread_text {
    span first;
    long last;
    bool is_sure;
    char initial; /* of the first line */
    source source;
} unread_text;

struct mondrian_reader {
    read_state state;
    char empty_label[LONGEST_LABEL + 2];
    char encoding[64];
    substring memory; /* that is still to be read */
    bool has_begun;
    bool has_ended;
    unread_text unread;
    mondrian_tiling *refusal; /* of unread text, if that was handed out last */
    mondrian_tiling *waiting; /* behind it */
};

static const mondrian_choice choices[] = {
    {"json", "JSON, or Python's and NumPy's lists"},
    {"moves", "board N, then add and remove lines"},
    {"outline", "tiles drawn with +-|, _| or box characters"},
    {"bouwkamp", "Bouwkamp codes of squared rectangles"},
    {"rects", "rectangles; bare numbers are row, column, height, width"},
    {"xywh", "rectangles; bare numbers are x, y, width, height"},
    {"corners", "rectangles; bare numbers are x0, y0, x1, y1"},
    {"grid", "one line a row, one label a cell; every paragraph is a board"},
    {"sides", "a grid in which each cell holds the side of its square"},
};

#define LISTS "rects xywh corners fields"

/* The more a form demands of its first line, the earlier it is. */
static const struct {
    form_reader *read;
    const char *serves; /* these values of --from */
} forms[] = {
    {read_arrays, LISTS},
    {read_nested, "json grid sides " LISTS},
    {read_moves, "moves"},
    {read_outline, "outline"},
    {read_bouwkamp, "bouwkamp"},
    {read_strips, LISTS},
    {read_rects, LISTS},
    {read_matrix, "grid sides " LISTS},
    {read_block, "grid sides " LISTS},
};

mondrian_choice readable_form_at(size_t index)
{
    return index < COUNT_OF(choices) ? choices[index] : (mondrian_choice){0};
}

/* The static name of a form, or "fields" with those filled in. NULL if the text is neither. */
static const char *parse_form(const char *text, field_list *fields, mondrian_error *error)
{
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        if (equals_in_any_case(text, choices[i].name))
            return choices[i].name;
    record named;
    substring names = substring_of(text);
    bool ok = parse_field_list(names, ',', fields, &named) && is_rect(&named);
    for (size_t i = 0; ok && i < fields->count; i++)
        ok = is_among(take_field(&names, ',', &(bool){0}), "_") || fields->items[i] != FIELD_OTHER;
    if (!ok)
        (void)fail_misuse(
            error,
            "\"%.40s\" is no form: use json, moves, outline, bouwkamp, rects, xywh, corners, grid, "
            "sides, or fields that give a place and a size or two corners, such as _,w,h,x,y",
            text);
    return ok ? "fields" : NULL;
}

bool check_form(const char *text, mondrian_error *error)
{
    return parse_form(text, &(field_list){0}, error);
}

static bool read_memory(void *closure, void *data, size_t capacity, size_t *length)
{
    substring *rest = closure;
    *length = length_of(*rest) < capacity ? length_of(*rest) : capacity;
    memcpy(data, rest->start, *length);
    rest->start += *length;
    return true;
}

mondrian_reader *reader_new(mondrian_read_fn read, void *closure, const char *bytes, size_t length,
                            const read_settings *settings, mondrian_error *error)
{
    mondrian_reader *reader = allocate(1, sizeof *reader);
    read_state *state = reader ? &reader->state : NULL;
    const char *form =
        reader && settings->form ? parse_form(settings->form, &state->fields, error) : NULL;
    if (reader ? settings->form && !form : !fail_memory(error)) {
        free(reader);
        return NULL;
    }
    reader->memory = length > 0 ? (substring){bytes, bytes + length} : substring_of("");
    state->lines.bytes = (stream){read ? read : read_memory, read ? closure : &reader->memory,
                                  .error = &state->error};
    state->settings = *settings;
    state->settings.form = form;
    if (settings->encoding)
        state->lines.bytes.decoder.encoding =
            strncpy(reader->encoding, settings->encoding, sizeof reader->encoding - 1);
    if (settings->empty_label)
        state->settings.empty_label =
            strncpy(reader->empty_label, settings->empty_label, LONGEST_LABEL + 1);
    return reader;
}

void mondrian_reader_free(mondrian_reader *reader)
{
    if (!reader)
        return;
    read_state *state = &reader->state;
    if (state->continuation.closure)
        state->continuation.release(state->continuation.closure);
    lines_release(&state->lines);
    buffer_release(&state->above.title);
    origin_release(&state->origin);
    source_release(&reader->unread.source);
    mondrian_tiling_free(state->last_grid.tiling);
    for (size_t i = 0; i < COUNT_OF(state->scratch); i++)
        free(state->scratch[i].runs.items);
    mondrian_tiling_free(reader->refusal);
    mondrian_tiling_free(reader->waiting);
    free(reader);
}

/* Counts a skipped line in if it looks like data: a row of letters, or four numbers and no word.
 * Among words, four numbers or single letters in a row count in lines that start alike, if one has
 * two equal neighbors as an origin or a tile has. */
static bool note_unread_line(read_state *reader, unread_text *run, const line *skipped)
{
    substring text = skipped->text;
    int numbers = 0;
    int series = 0;
    bool has_words = has_byte(text, '%');
    bool has_row = false;
    bool has_pair = false;
    for (substring atom, previous = {0}; !is_empty(atom = take_atom(&text)); previous = atom) {
        bool is_word = false;
        for (const char *at = atom.start; at < atom.end; at++) {
            numbers += is_digit(*at) && (at == atom.start || !is_digit(at[-1]));
            is_word |= at > atom.start && is_letter(*at) && is_letter(at[-1]);
        }
        series = series < RECT_NUMBERS && (is_word || has_byte(atom, '.')) ? 0 : series + 1;
        has_pair = series > 1 && (has_pair || same_text(atom, previous));
        has_words |= is_word;
        has_row |= is_row_of_letters(atom);
    }
    bool is_bare = has_row || (numbers >= RECT_NUMBERS && !has_words);
    char initial = first_byte(skipped->text);
    if (is_comment(skipped->text) || is_prompt(skipped->text)
        || (!is_bare && (series < RECT_NUMBERS || (run->last > 0 && initial != run->initial))))
        return false;
    if (run->last == 0) {
        *run = (unread_text){line_span(skipped, skipped->text), .initial = initial};
        if (!source_keep(&run->source, skipped->number, skipped->first_column, skipped->whole.start,
                         length_of(skipped->whole)))
            fail_memory(&reader->error);
    }
    reader->above.last_data = run->last = skipped->number;
    run->is_sure |= is_bare || has_pair;
    return true;
}

/* Forgets the counted lines, and returns their refusal if they are enough for one. */
static mondrian_tiling *refuse_unread_text(read_state *reader, unread_text *run)
{
    mondrian_tiling *refusal =
        run->is_sure && run->last > run->first.line ? ruined_board(reader) : NULL;
    fault unread = {
        "unread-text", run->first, .source = &run->source,
        .hint = "give rows lines of their own, with no code, notes or other boards beside them; "
                "give a list a header such as x,y,w,h; or write `# ` before what is no board"};
    if (refusal) {
        refusal->origin = (origin){.at = run->first, .damaged = true};
        diagnose(&refusal->origin.faults, &unread,
                 "lines %ld to %ld look like data, but are part of no board", run->first.line,
                 run->last);
        reader->boards++;
    }
    if (refusal && refusal->origin.faults.failed)
        fail_memory(&reader->error);
    if (run->last > 0)
        source_release(&run->source);
    run->last = 0;
    return refusal;
}

static void refuse_boardless(read_state *state)
{
    state->origin.ends_text = true;
    state->origin.at = (span){state->above.size_list, 1, 1};
    if (state->above.size_list > 0)
        refuse(state, "no-board",
               "give each rectangle its place, under the header row,column,height,width",
               "these are sizes without positions, which make no board");
    else if (state->lines.finished_lines == 0)
        refuse(state, "no-board", NULL, "there is no board: the input is empty");
    else if (state->settings.form)
        refuse(state, "no-board", "without --from, the form is detected",
               "there is no board in the form that --from names");
    else
        refuse(state, "no-board",
               "a board is one line a row and one letter a cell, such as AAB, and stands outside "
               "comments and code; --from grid takes any lines as rows",
               "there is no board in this text");
}

/* Offers the front line to each form. Only a grid's row may look like a prompt or a comment, or
 * have bars round it and none inside. */
static mondrian_tiling *read_form(read_state *state, const line *front)
{
    size_t dropped = state->lines.dropped;
    row *cells = &state->scratch[0];
    bool has_bar = first_byte(front->text) == '|';
    if (has_bar)
        split_line(cells, front);
    bool is_marked = line_is_blank(front) || is_comment(front->text) || is_prompt(front->text)
                     || (has_bar && cells->shape.has_bars && cells->shape.separator != '|');
    mondrian_tiling *tiling = NULL;
    for (size_t i = is_marked ? COUNT_OF(forms) - 1 : 0;
         i < COUNT_OF(forms) && state->lines.dropped == dropped && !tiling && is_going(state); i++)
        if (!state->settings.form || is_among(substring_of(state->settings.form), forms[i].serves))
            tiling = forms[i].read(state);
    return tiling;
}

/* Reads a board at the front line, or else passes over that line. False if it did that, and any
 * fault so far is left to the board below. */
static bool read_front(mondrian_reader *reader, mondrian_tiling **tiling)
{
    read_state *state = &reader->state;
    size_t dropped = state->lines.dropped;
    const line *front = (*tiling = read_letter_square(state)) ? NULL : lines_peek(&state->lines, 0);
    reader->has_ended = !front && !*tiling;
    if (!front)
        return true;
    if (front->flaw == FLAW_CONTROL && (front->number == 1 || front->cut))
        set_error(&state->error, MONDRIAN_REFUSED, "not-text",
                  "this is not text: the line has control characters");
    else if ((*tiling = read_form(state, front)) || !is_going(state)
             || state->lines.dropped != dropped)
        return true;
    else if (front->cut)
        (void)fail_too_large(&state->error,
                             "a line is too long for the limit of 5,000 cells a side");
    if (!is_going(state)) {
        state->origin.at = (span){front->number, 1, 1};
        return true;
    }
    if (!note_unread_line(state, &reader->unread, front))
        reader->refusal = refuse_unread_text(state, &reader->unread);
    skip_line(state);
    return state->above.last_line == LINE_GAP;
}

/* A limit, or bytes that are no text, become a last board that says so. */
static void refuse_rest(mondrian_reader *reader)
{
    read_state *state = &reader->state;
    mondrian_error cause = state->error;
    clear_error(&state->error);
    span at = state->origin.at.line > 0 ? state->origin.at
                                        : (span){state->lines.finished_lines + 1, 1, 1};
    const char *hint =
        strcmp(cause.code, "not-text") == 0
            ? "save the board as plain text, or name its encoding, as in --encoding utf-16le"
            : NULL;
    origin_release(&state->origin);
    damage(state, (fault){cause.code, at, .hint = hint}, "%s; the rest of the file is not read",
           cause.message);
    reader->has_ended = state->origin.ends_text = true;
}

static void hand_over(read_state *state, mondrian_tiling *tiling)
{
    /* A field may have a tab inside, which is the one control character that lines keep. */
    for (size_t i = 0; i < tiling->labels.length; i++)
        if (tiling->labels.data[i] == '\t')
            tiling->labels.data[i] = ' ';
    origin *to = &tiling->origin;
    origin *from = &state->origin;
    to->at = from->at;
    bool is_cut_short = from->damaged && state->lines.ends_in_line && state->lines.waiting == 0;
    to->ends_text = from->ends_text || is_cut_short;
    to->source = from->source;
    to->damaged = to->damaged || from->damaged;
    diagnostics_append(&to->faults, &from->faults);
    diagnostics_release(&from->faults);
    *from = (origin){0};

    substring title = contents_of(&state->above.title);
    if (length_of(title) > LONGEST_TITLE)
        title.end = title.start + utf8_valid_length(title.start, LONGEST_TITLE);
    title = trimmed(title);
    bool needs_title = !tiling->title && !is_empty(title) && tiling->size.height > 0;
    if ((needs_title && !(tiling->title = utf8_clean_copy(title.start, length_of(title))))
        || to->faults.failed)
        fail_memory(&state->error);
    preamble_restart(&state->above);
    state->boards++;
    if (moves_cells(state->settings.turning) && !to->step.game && is_going(state))
        crop_and_turn(tiling, (rect){0, 0, tiling->size.height, tiling->size.width},
                      state->settings.turning, &state->error);
}

/* Reads on by a board or a line. A refusal of skipped lines comes before the board below them. */
static void advance(mondrian_reader *reader)
{
    read_state *state = &reader->state;
    mondrian_tiling *tiling = reader->has_begun ? NULL : read_picture(state);
    bool is_picture = !reader->has_begun && (tiling || state->origin.damaged);
    bool is_settled = reader->has_begun = true;
    reader->has_ended = is_picture;
    if (state->continuation.closure) {
        continuation *more = &state->continuation;
        if (!(tiling = more->next(state, more->closure))) {
            more->release(more->closure);
            more->closure = NULL;
        }
    } else if (!is_picture) {
        is_settled = read_front(reader, &tiling);
    }
    if (state->error.status == MONDRIAN_REFUSED) {
        mondrian_tiling_free(tiling);
        tiling = NULL;
        refuse_rest(reader);
    }
    if (is_settled && !reader->refusal)
        reader->refusal = refuse_unread_text(state, &reader->unread);
    if (reader->has_ended && !tiling && state->boards == 0 && !state->origin.damaged)
        refuse_boardless(state);
    if (is_settled && !tiling && state->origin.damaged)
        tiling = ruined_board(state);
    if ((reader->waiting = tiling))
        hand_over(state, tiling);
    else if (is_settled)
        origin_release(&state->origin);
    if (state->above.title.failed || state->scratch[0].failed || state->scratch[1].failed
        || state->scratch[2].failed)
        fail_memory(&state->error);
}

mondrian_tiling *mondrian_reader_next(mondrian_reader *reader, mondrian_error *error)
{
    read_state *state = &reader->state;
    mondrian_tiling_free(reader->refusal);
    reader->refusal = NULL;
    while (!reader->has_ended && is_going(state) && !reader->waiting && !reader->refusal)
        advance(reader);
    mondrian_tiling *tiling = !is_going(state)  ? NULL
                              : reader->refusal ? mondrian_tiling_ref(reader->refusal)
                                                : reader->waiting;
    reader->waiting = tiling == reader->waiting ? NULL : reader->waiting;
    if (!tiling)
        clear_error(error);
    if (error && !is_going(state))
        *error = state->error;
    return tiling;
}

const mondrian_diagnostic *mondrian_reader_warning(const mondrian_reader *reader, size_t index)
{
    return reader->refusal && index == 0 ? &reader->refusal->origin.faults.listed.items[0].shown
                                         : NULL;
}
