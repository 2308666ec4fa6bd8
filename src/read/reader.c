/* The reader's loop: offer the front line to each form, account for it if none takes it, and hand
 * each board out with its title and its origin. */
#include "read/blocks/last_grid.h"
#include "read/forms/forms.h"
#include "read/skipped.h"

enum {
    MAX_TITLE_BYTES = 1000,
    MAX_COMMENT_BYTES = 1 << 20
};

struct mondrian_reader {
    read_state state;
    char empty_label[LONGEST_LABEL + 2];
    char encoding[64];
    bool has_begun;
    bool has_ended;
    size_t boards;
    skipped_lines skipped;
    diagnostics warnings;
    mondrian_tiling *waiting; /* behind the refusal of the text before it */
    buffer comments;          /* without their marks, until there is a board */
};

static const mondrian_choice choices[] = {
    {"json", "JSON, or Python's and NumPy's lists"},
    {"moves", "board N, then add and remove lines"},
    {"outline", "tiles drawn with +-|, _| or box characters"},
    {"bouwkamp", "Bouwkamp codes of squared rectangles"},
    {"rects", "rectangles; bare numbers are row, column, height, width"},
    {"xywh", "rectangles; bare numbers are x, y, width, height"},
    {"corners", "rectangles; bare numbers are x0, y0, x1, y1"},
    {"grid", "one line a row, one label a cell"},
};

#define LISTS "rects xywh corners fields"

/* The more a form demands of its first line, the earlier it is. */
static const struct {
    form_reader *read;
    const char *serves; /* these values of --from */
} forms[] = {
    {read_arrays, LISTS},       {read_nested, "json grid " LISTS}, {read_moves, "moves"},
    {read_outline, "outline"},  {read_bouwkamp, "bouwkamp"},       {read_strips, LISTS},
    {read_rects, LISTS},        {read_matrix, "grid " LISTS},      {read_phrases, LISTS},
    {read_rows, "grid " LISTS},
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
    rect box;
    substring names = substring_of(text);
    if (!has_byte(names, ',')) {
        (void)fail_misuse(error,
                          "\"%.40s\" is no form: use json, moves, outline, bouwkamp, rects, xywh, "
                          "corners, grid, or fields such as w,h,x,y",
                          text);
        return NULL;
    }
    bool ok =
        parse_field_list(names, ',', fields, &named) && record_rect(&named, &box) != NO_RECTANGLE;
    for (bool more = true; more;) {
        substring name = take_field(&names, ',', &more);
        if (field_named(name) == FIELD_OTHER && !is_among(name, "_")) {
            (void)fail_misuse(error, "\"%.*s\" is no field of a rectangle; write _ to skip one",
                              QUOTED(name));
            return NULL;
        }
    }
    if (!ok)
        (void)fail_misuse(
            error,
            "the fields must give a place and a size or two corners, each once, as w,h,x,y does");
    return ok ? "fields" : NULL;
}

bool check_form(const char *text, mondrian_error *error)
{
    field_list fields;
    return parse_form(text, &fields, error);
}

static mondrian_reader *reader_of(stream bytes, const read_settings *settings,
                                  mondrian_error *error)
{
    field_list fields = {0};
    const char *form = settings->form ? parse_form(settings->form, &fields, error) : NULL;
    mondrian_reader *reader = settings->form && !form ? NULL : allocate(1, sizeof *reader);
    if (!reader) {
        if (form || !settings->form)
            fail_memory(error);
        return NULL;
    }
    read_state *state = &reader->state;
    state->lines.bytes = bytes;
    state->lines.bytes.error = &state->error;
    state->fields = fields;
    state->settings = *settings;
    state->settings.form = form;
    if (settings->encoding) {
        snprintf(reader->encoding, sizeof reader->encoding, "%s", settings->encoding);
        state->lines.bytes.decoder.encoding = reader->encoding;
    }
    if (settings->empty_label) {
        snprintf(reader->empty_label, sizeof reader->empty_label, "%s", settings->empty_label);
        state->settings.empty_label = reader->empty_label;
    }
    return reader;
}

mondrian_reader *reader_new(FILE *file, const read_settings *settings, mondrian_error *error)
{
    return reader_of((stream){.source.file = file, .may_wait = ftello(file) < 0}, settings, error);
}

mondrian_reader *reader_from_memory(const void *data, size_t length, const read_settings *settings,
                                    mondrian_error *error)
{
    const char *start = length > 0 ? data : "";
    return reader_of((stream){.source.memory = {start, start + length}}, settings, error);
}

mondrian_reader *reader_from_callback(mondrian_read_fn read, void *closure,
                                      const read_settings *settings, mondrian_error *error)
{
    return reader_of((stream){{.read = read, .closure = closure}, .may_wait = true}, settings,
                     error);
}

static void end_continuation(read_state *state)
{
    if (state->continuation.closure)
        state->continuation.release(state->continuation.closure);
    state->continuation = (continuation){0};
}

void mondrian_reader_free(mondrian_reader *reader)
{
    if (!reader)
        return;
    read_state *state = &reader->state;
    end_continuation(state);
    lines_release(&state->lines);
    preamble_release(&state->above);
    origin_release(&state->origin);
    free(state->upper.cells.runs.items);
    free(state->lower.cells.runs.items);
    free(state->spare.cells.runs.items);
    source_release(&reader->skipped.source);
    diagnostics_release(&reader->warnings);
    mondrian_tiling_free(reader->waiting);
    buffer_release(&reader->comments);
    free(reader);
}

static mondrian_tiling *refuse_boardless(read_state *state)
{
    state->origin.ends_text = true;
    fault none = {.code = "no-board", .at = {1, 1, 1}};
    if (state->above.size_list.line > 0) {
        none.at = state->above.size_list;
        none.hint = "give each rectangle its place, under the header row,column,height,width";
        damage(state, none, "these are sizes without positions, which make no board");
    } else if (state->lines.finished_lines == 0) {
        damage(state, none, "there is no board: the input is empty");
    } else if (state->settings.form) {
        none.hint = "without --from, the form is detected";
        damage(state, none, "there is no board in the form that --from names");
    } else {
        none.hint = "a board is one line a row and one letter a cell, such as AAB";
        damage(state, none, "there is no board in this text");
    }
    return ruined_board(state);
}

/* A text that has no board but in its `# ` comments was copied from a script, so those are read. */
static mondrian_tiling *read_end(mondrian_reader *reader)
{
    read_state *state = &reader->state;
    report_skipped(&reader->skipped, !state->settings.strict, &reader->warnings);
    reader->has_ended = reader->boards > 0 || state->lines.all_have_margins
                        || reader->comments.length == 0
                        || reader->comments.length > MAX_COMMENT_BYTES;
    if (reader->has_ended)
        return reader->boards == 0 && is_going(state) ? refuse_boardless(state) : NULL;
    lines_release(&state->lines);
    state->lines =
        (line_queue){{.source.memory = contents_of(&reader->comments), .error = &state->error},
                     .all_have_margins = true};
    preamble_restart(&state->above);
    state->above.is_footer = false;
    state->last_phrase = 0;
    return NULL;
}

static void pass_over(mondrian_reader *reader, const line *front)
{
    read_state *state = &reader->state;
    if (!skip_data(&reader->skipped, front, belongs_to_last_grid(state, front), &reader->warnings)
        && reader->skipped.weight > 0)
        report_skipped(&reader->skipped, !state->settings.strict, &reader->warnings);
    bool is_remark = is_comment(front->text);
    if (reader->boards == 0 && !state->lines.all_have_margins && front->first_column == 1
        && reader->comments.length <= MAX_COMMENT_BYTES)
        buffer_printf(&reader->comments, " %.*s\n", is_remark ? (int)length_of(front->text) - 1 : 0,
                      front->text.start + is_remark);
    preamble_note(&state->above, front);
    state->follows_prose = !line_is_blank(front) && !is_remark && !is_rule(front->text);
    lines_drop(&state->lines);
}

/* Reads a board at the front line, or else passes over that line. */
static mondrian_tiling *read_front(mondrian_reader *reader)
{
    read_state *state = &reader->state;
    const line *front = lines_peek(&state->lines, 0);
    if (!front)
        return read_end(reader);
    if (front->binary) {
        refuse_unreadable_line(state);
        return ruined_board(state);
    }
    size_t dropped = state->lines.dropped;
    bool is_prose = line_is_blank(front) ? !has_byte(front->whole, '\t') : is_comment(front->text);
    size_t first = is_letter_row(front->text) ? COUNT_OF(forms) - 1 : 0;
    for (size_t i = first; !is_prose && i < COUNT_OF(forms); i++) {
        if (state->settings.form && !is_among(substring_of(state->settings.form), forms[i].serves))
            continue;
        mondrian_tiling *tiling = forms[i].read(state);
        if (!tiling && is_going(state) && state->lines.dropped != dropped)
            drop_board(state);
        if (tiling || !is_going(state) || state->lines.dropped != dropped)
            return tiling;
    }
    if (front->cut)
        refuse_long_line(state);
    else
        pass_over(reader, front);
    return NULL;
}

/* A limit, or bytes that are no text, become a last board that says so. */
static mondrian_tiling *refuse_rest(mondrian_reader *reader)
{
    read_state *state = &reader->state;
    mondrian_error cause = state->error;
    clear_error(&state->error);
    span at = state->origin.at.line > 0 ? state->origin.at
                                        : (span){state->lines.finished_lines + 1, 1, 1};
    const char *hint =
        strcmp(cause.code, "not-text") == 0 ? "save the board as plain text or CSV" : NULL;
    drop_board(state);
    damage(state, (fault){cause.code, at, .hint = hint}, "%s; the rest of the file is not read",
           cause.message);
    reader->has_ended = state->origin.ends_text = true;
    return ruined_board(state);
}

static mondrian_tiling *find_board(mondrian_reader *reader)
{
    read_state *state = &reader->state;
    mondrian_tiling *tiling = reader->has_begun ? NULL : read_picture(state);
    reader->has_begun = true;
    reader->has_ended = reader->has_ended || tiling;
    while (!tiling && !reader->has_ended && is_going(state)) {
        if (!state->continuation.closure)
            tiling = read_front(reader);
        else if (!(tiling = state->continuation.next(state, state->continuation.closure)))
            end_continuation(state);
    }
    report_skipped(&reader->skipped, !state->settings.strict, &reader->warnings);
    if (state->error.status != MONDRIAN_REFUSED)
        return tiling;
    mondrian_tiling_free(tiling);
    return refuse_rest(reader);
}

static bool give_title(substring text, mondrian_tiling *tiling)
{
    if (length_of(text) > MAX_TITLE_BYTES)
        text.end = text.start + utf8_valid_length(text.start, MAX_TITLE_BYTES);
    text = trimmed(text);
    if (tiling->title || is_empty(text) || tiling->size.height == 0)
        return true;
    tiling->title = utf8_clean_copy(text.start, length_of(text));
    return tiling->title;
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
    to->ends_text = from->ends_text;
    to->source = from->source;
    to->guess = from->guess;
    to->rules_may_confirm = from->rules_may_confirm;
    to->damaged = to->damaged || from->damaged;
    diagnostics_append(&to->faults, &from->faults);
    diagnostics_release(&from->faults);
    *from = (origin){0};
    if (!give_title(contents_of(&state->above.title), tiling) || to->faults.failed
        || to->guess.failed)
        fail_memory(&state->error);
    preamble_restart(&state->above);
    state->follows_prose = true;
    if ((state->settings.turn || state->settings.flip) && !to->step.game && is_going(state))
        crop_and_turn(tiling, (rect){0, 0, tiling->size.height, tiling->size.width},
                      demanded_turning(state), &state->error);
}

/* With --strict, text that was not read is a refused board of its own. */
static mondrian_tiling *refuse_unread_text(mondrian_reader *reader, mondrian_tiling *next)
{
    mondrian_tiling *refused = ruined_board(&reader->state);
    if (!refused)
        return next;
    reader->waiting = next;
    refused->origin.at = (span){reader->warnings.listed.items[0].shown.line, 1, 1};
    refused->origin.faults = reader->warnings;
    refused->origin.damaged = true;
    reader->warnings = (diagnostics){0};
    return refused;
}

mondrian_tiling *mondrian_reader_next(mondrian_reader *reader, mondrian_error *error)
{
    read_state *state = &reader->state;
    diagnostics_release(&reader->warnings);
    mondrian_tiling *tiling = reader->waiting;
    reader->waiting = NULL;
    if (!tiling && (tiling = find_board(reader))) {
        hand_over(state, tiling);
        reader->boards++;
    }
    bool failed = reader->warnings.failed || reader->comments.failed
                  || preamble_failed(&state->above) || state->upper.cells.failed
                  || state->lower.cells.failed || state->spare.cells.failed;
    if (failed)
        fail_memory(&state->error);
    if (state->settings.strict && reader->warnings.listed.count > 0)
        tiling = refuse_unread_text(reader, tiling);
    if (!tiling || !is_going(state)) {
        mondrian_tiling_free(tiling);
        clear_error(error);
        if (error && !is_going(state))
            *error = state->error;
        return NULL;
    }
    return tiling;
}

const mondrian_diagnostic *mondrian_reader_warning(const mondrian_reader *reader, size_t index)
{
    const diagnostics *all = &reader->warnings;
    return index < all->listed.count ? &all->listed.items[index].shown : NULL;
}

mondrian_tiling *read_back(mondrian_read_fn read, void *closure, const char *empty_label)
{
    read_settings settings = {.empty_label = empty_label};
    mondrian_reader *reader = reader_from_callback(read, closure, &settings, NULL);
    mondrian_tiling *tiling = reader ? mondrian_reader_next(reader, NULL) : NULL;
    mondrian_reader_free(reader);
    return tiling;
}

mondrian_tiling *mondrian_tiling_parse(const char *text, mondrian_error *error)
{
    mondrian_reader *reader = reader_from_memory(text, strlen(text), &(read_settings){0}, error);
    mondrian_tiling *tiling = reader ? mondrian_reader_next(reader, error) : NULL;
    mondrian_reader_free(reader);
    if (!tiling || tiling_check_intact(tiling, error))
        return tiling;
    mondrian_tiling_free(tiling);
    return NULL;
}
