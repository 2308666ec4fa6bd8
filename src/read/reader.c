/* The reader's loop: pass over prose until a form finds a board, and hand that board out. */
#include "base/utf8.h"
#include "read/forms.h"

enum {
    MAX_TITLE_BYTES = 1000
};

bool check_form(const char *text, mondrian_error *error)
{
    return find_form(text)
           || fail_misuse(error, "boards cannot be read from the form \"%.40s\"", text);
}

mondrian_reader *reader_from(supplier supply, void *closure, const read_settings *settings,
                             mondrian_error *error)
{
    if (settings->form && !check_form(settings->form, error))
        return NULL;
    const form *demanded = settings->form ? find_form(settings->form) : NULL;
    mondrian_reader *reader = allocate(1, sizeof *reader);
    if (!reader) {
        fail_memory(error);
        return NULL;
    }
    reader->input = (input){.supply = supply, .closure = closure, .error = &reader->error};
    reader->settings = *settings;
    if (settings->empty_label) {
        snprintf(reader->empty_label, sizeof reader->empty_label, "%s", settings->empty_label);
        reader->settings.empty_label = reader->empty_label;
    }
    reader->demanded = demanded;
    reader->order = demanded ? demanded->order : ORDER_UNKNOWN;
    return reader;
}

mondrian_reader *reader_new(FILE *stream, const read_settings *settings, mondrian_error *error)
{
    bool is_pipe = ftello(stream) < 0;
    return reader_from(is_pipe ? supply_lines : supply_blocks, stream, settings, error);
}

mondrian_reader *reader_from_memory(const void *data, size_t length, const read_settings *settings,
                                    mondrian_error *error)
{
    mondrian_reader *reader = reader_from(supply_text, NULL, settings, error);
    if (reader) {
        reader->memory = length ? (slice){data, (const char *)data + length} : slice_of("");
        reader->input.closure = &reader->memory;
    }
    return reader;
}

static bool supply_called(void *closure, buffer *out)
{
    mondrian_reader *reader = closure;
    char block[4096];
    size_t length = 0;
    bool ok = reader->read(reader->closure, block, sizeof block, &length);
    buffer_append(out, block, ok ? length : 0);
    return ok;
}

mondrian_reader *reader_from_callback(mondrian_read_fn read, void *closure,
                                      const read_settings *settings, mondrian_error *error)
{
    mondrian_reader *reader = reader_from(supply_called, NULL, settings, error);
    if (reader) {
        reader->read = read;
        reader->closure = closure;
        reader->input.closure = reader;
    }
    return reader;
}

const mondrian_diagnostic *mondrian_reader_warning(const mondrian_reader *reader, size_t index)
{
    (void)reader;
    (void)index;
    return NULL;
}

static void end_sequel(mondrian_reader *reader)
{
    if (reader->sequel.state)
        reader->sequel.release(reader->sequel.state);
    reader->sequel = (sequel){0};
}

void mondrian_reader_free(mondrian_reader *reader)
{
    if (!reader)
        return;
    end_sequel(reader);
    input_release(&reader->input);
    buffer_release(&reader->above.title);
    draft_release(&reader->draft);
    for (size_t i = 0; i < COUNT_OF(reader->scratch); i++)
        free(reader->scratch[i].cells.stretches.items);
    free(reader);
}

static mondrian_tiling *refuse_boardless(mondrian_reader *reader)
{
    fault none = {.code = "no-board", .at = {1, 1, 1}};
    if (reader->above.size_list.line > 0) {
        none.at = reader->above.size_list;
        none.hint = "give each rectangle its place, under the header row,column,height,width";
        damage(reader, none, "these are sizes without positions, which make no board");
    } else if (reader->input.finished_lines == 0) {
        damage(reader, none, "there is no board: the input is empty");
    } else if (reader->demanded) {
        none.hint = "without --from, the form is detected";
        damage(reader, none, "there is no board in the form %s", reader->demanded->choice.name);
    } else {
        none.hint = "a board is one line a row and one letter a cell, such as AAB";
        damage(reader, none, "there is no board in this text");
    }
    return ruined_board(reader);
}

static mondrian_tiling *refuse_too_large(mondrian_reader *reader)
{
    mondrian_error limit = reader->error;
    clear_error(&reader->error);
    span at = reader->draft.at;
    if (at.line == 0)
        at = (span){reader->input.finished_lines + 1, 1, 1};
    draft_release(&reader->draft);
    damage(reader, (fault){.code = limit.code, .at = at}, "%s; the rest of the file is not read",
           limit.message);
    reader->ended = true;
    return ruined_board(reader);
}

/* Reads a board at the front line, or else passes over that line. */
static mondrian_tiling *read_front(mondrian_reader *reader)
{
    const line *front = input_peek(&reader->input, 0);
    if (!front) {
        reader->ended = true;
        return reader->boards == 0 ? refuse_boardless(reader) : NULL;
    }
    if (front->binary) {
        refuse_unreadable_line(reader);
        return ruined_board(reader);
    }
    size_t dropped = reader->input.dropped;
    bool is_prose = line_is_blank(front) ? !slice_has(front->whole, '\t') : is_comment(front->text);
    mondrian_tiling *tiling = is_prose ? NULL : read_any_form(reader);
    if (tiling || !reader_is_ok(reader) || reader->input.dropped != dropped)
        return tiling;
    if (front->cut) {
        refuse_long_line(reader);
        return NULL;
    }
    preamble_note(&reader->above, front);
    input_drop(&reader->input);
    return NULL;
}

static mondrian_tiling *find_board(mondrian_reader *reader)
{
    bool is_first = reader->boards == 0 && !reader->ended;
    mondrian_tiling *tiling = is_first ? read_picture(reader) : NULL;
    reader->ended = reader->ended || tiling;
    while (!tiling && !reader->ended && reader_is_ok(reader)) {
        if (!reader->sequel.state) {
            tiling = read_front(reader);
            continue;
        }
        tiling = reader->sequel.next(reader, reader->sequel.state);
        if (!tiling)
            end_sequel(reader);
    }
    if (reader->error.status != MONDRIAN_REFUSED)
        return tiling;
    mondrian_tiling_free(tiling);
    return refuse_too_large(reader);
}

static bool give_title(const buffer *title, mondrian_tiling *tiling)
{
    slice text = buffer_slice(title);
    if (slice_length(text) > MAX_TITLE_BYTES) {
        text.end = text.start + MAX_TITLE_BYTES;
        while (text.end > text.start && ((unsigned char)*text.end & 0xC0) == 0x80)
            text.end--;
    }
    text = slice_trim(text);
    if (tiling->title || slice_is_empty(text))
        return !title->failed;
    tiling->title = utf8_clean_copy(text.start, slice_length(text));
    return tiling->title && !title->failed;
}

static bool ran_out_of_memory(const mondrian_reader *reader)
{
    bool failed = reader->draft.faults.failed || reader->above.title.failed;
    for (size_t i = 0; i < COUNT_OF(reader->scratch); i++)
        failed = failed || reader->scratch[i].cells.failed;
    return failed;
}

/* A field may have a tab inside, which is the one control character that lines keep. */
static void clean_labels(buffer *labels)
{
    char *end = labels->length > 0 ? labels->data + labels->length : NULL;
    for (char *at = labels->data; end && (at = memchr(at, '\t', (size_t)(end - at)));)
        *at = ' ';
}

static void hand_over_draft(mondrian_reader *reader, mondrian_tiling *tiling)
{
    clean_labels(&tiling->labels);
    tiling->origin.at = reader->draft.at;
    tiling->origin.source = reader->draft.source;
    tiling->origin.faults = reader->draft.faults;
    tiling->origin.damaged = reader->draft.damaged;
    reader->draft = (draft){0};
    if (tiling->size.height > 0 && !give_title(&reader->above.title, tiling))
        fail_memory(&reader->error);
    preamble_restart(&reader->above);
    reader->boards++;
}

mondrian_tiling *mondrian_reader_next(mondrian_reader *reader, mondrian_error *error)
{
    mondrian_tiling *tiling = find_board(reader);
    if (ran_out_of_memory(reader))
        fail_memory(&reader->error);
    if (tiling)
        hand_over_draft(reader, tiling);
    if (!reader_is_ok(reader)) {
        mondrian_tiling_free(tiling);
        if (error)
            *error = reader->error;
        return NULL;
    }
    if (!tiling)
        clear_error(error);
    return tiling;
}

mondrian_tiling *mondrian_tiling_parse(const char *text, mondrian_error *error)
{
    slice rest = slice_of(text);
    mondrian_reader *reader = reader_from(supply_text, &rest, &(read_settings){0}, error);
    mondrian_tiling *tiling = reader ? mondrian_reader_next(reader, error) : NULL;
    mondrian_reader_free(reader);
    if (!tiling || tiling_check_intact(tiling, error))
        return tiling;
    mondrian_tiling_free(tiling);
    return NULL;
}
