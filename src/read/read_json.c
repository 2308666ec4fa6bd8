/* Boards in JSON and in Python's lists, at any depth and in any number.
 *
 * A board's body is a list of rows, of row strings or of rectangles. It is read as soon as it shows
 * itself. Under a key such as "grid" it then waits for the end of its object, which may still give
 * its size and title. Anywhere else it is handed out at once. */
#include "base/random.h"
#include "read/fields.h"
#include "read/forms.h"
#include "read/json_tokens.h"
#include "read/table.h"

static const char grid_keys[] = "grid cells matrix rows";
static const char rect_keys[] = "rects rectangles squares placements";
static const char body_keys[] = "board tiles pieces solution tiling layout";

/* The keys that were looked up last. A long list has the same few over and over. */
typedef struct known_key {
    char text[15];
    unsigned char meaning;
} known_key;

/* An open list or object. */
typedef struct level {
    bool is_object;
    size_t items;
    span at;
    buffer key; /* of the member being read */
    bool has_key;
    field_values fields; /* a list's first numbers, too */
    buffer label;
    buffer title;
} level;

typedef struct document {
    tokenizer tokens;
    level levels[MAX_JSON_DEPTH + 1]; /* level 0 is outside every value */
    size_t depth;
    bool finished;
    known_key keys[64];

    /* The one body that is being read, or waits. */
    table rows;
    rect_list rects;
    span body_at;
    size_t collector; /* 1 + the level whose members are rectangles, or 0 */
    size_t owner;     /* the level of the object that a body waits for, or 0 */
} document;

static void drop_body(document *json)
{
    table_release(&json->rows);
    rect_list_release(&json->rects);
    json->collector = json->owner = 0;
    json->body_at = (span){0};
}

static void release_document(void *state)
{
    document *json = state;
    tokenizer_release(&json->tokens);
    for (size_t i = 0; i < COUNT_OF(json->levels); i++) {
        buffer_release(&json->levels[i].key);
        buffer_release(&json->levels[i].label);
        buffer_release(&json->levels[i].title);
    }
    drop_body(json);
    free(json);
}

static void remember(document *json, buffer *kept, slice text)
{
    buffer_truncate(kept, 0);
    buffer_append_slice(kept, slice_trim(text));
    if (kept->failed)
        fail_memory(&json->tokens.reader->error);
}

static slice key_at(const document *json, size_t depth)
{
    return json->levels[depth].is_object ? buffer_slice(&json->levels[depth].key) : slice_of("");
}

static bool is_body_key(slice key)
{
    return slice_is_among(key, grid_keys) || slice_is_among(key, rect_keys)
           || slice_is_among(key, body_keys);
}

static mondrian_tiling *finish_body(mondrian_reader *reader, document *json, size declared)
{
    keep_tokens(&json->tokens);
    reader->draft.at = json->body_at;
    json->rects.declared = json->rows.numbers.list.declared = declared;
    bool has_rows = json->rows.rows.count > 0;
    mondrian_tiling *tiling =
        has_rows ? table_finish(reader, &json->rows) : rect_list_finish(reader, &json->rects);
    drop_body(json);
    return tiling;
}

static mondrian_tiling *refuse_syntax(mondrian_reader *reader, document *json)
{
    tokenizer *tokens = &json->tokens;
    fault broken = {.code = "bad-json", .at = tokens->at};
    keep_tokens(tokens);
    if (tokens->kind == TOKEN_END)
        damage(reader, broken, "the text ends inside a list or an object");
    else if (slices_equal(tokens->text, slice_of("...")))
        damage(reader, broken, "the list was printed with cells left out");
    else
        damage(reader, broken, "this does not belong here in a list or an object");
    reader->draft.at = json->body_at.line > 0 ? json->body_at : tokens->at;
    skip_broken_value(tokens);
    drop_body(json);
    json->finished = true;
    return ruined_board(reader);
}

static bool is_scalar(token_kind kind)
{
    return kind == TOKEN_STRING || kind == TOKEN_WORD;
}

/* From the first cell of the first row to the end of the list of rows. */
static bool read_matrix(mondrian_reader *reader, document *json, span row_at)
{
    tokenizer *tokens = &json->tokens;
    for (;;) {
        for (; is_scalar(tokens->kind); next_token(tokens)) {
            int count = 1 + take_repeats(tokens);
            table_add(reader, &json->rows, slice_trim(tokens->text), count, tokens->at);
        }
        if (tokens->kind != TOKEN_CLOSE_LIST)
            return false;
        if (tokens->at.line == row_at.line)
            row_at.width = tokens->at.column + 1 - row_at.column;
        table_end_row(reader, &json->rows, row_at);
        if (next_token(tokens) != TOKEN_OPEN_LIST)
            return tokens->kind == TOKEN_CLOSE_LIST;
        row_at = tokens->at;
        next_token(tokens);
    }
}

static bool read_row_strings(mondrian_reader *reader, document *json)
{
    tokenizer *tokens = &json->tokens;
    cells *row = &reader->scratch[0].cells;
    char separator = slice_has(slice_trim(tokens->text), ' ') ? SPACED : PACKED;
    for (; tokens->kind == TOKEN_STRING; next_token(tokens)) {
        line within = {.whole = tokens->text,
                       .number = tokens->at.line,
                       .first_column = tokens->at.column + 1};
        split_cells(row, slice_trim(tokens->text), separator);
        if (table_add_row(reader, &json->rows, row, &within))
            table_end_row(reader, &json->rows, tokens->at);
    }
    return tokens->kind == TOKEN_CLOSE_LIST;
}

/* A list of words, sizes or colors under some other key is no board. */
static bool is_plausible(const mondrian_reader *reader, const mondrian_tiling *tiling)
{
    return !reader->draft.damaged && shorter(tiling->size) > 2
           && 2 * (int64_t)tiling->tiles.count <= tiling->coverage;
}

/* A body has ended, and was a member of the current level. */
static mondrian_tiling *place_body(mondrian_reader *reader, document *json)
{
    slice key = key_at(json, json->depth);
    json->collector = 0;
    if (is_body_key(key)) {
        json->owner = json->depth;
        return NULL;
    }
    bool doubtful = !slice_is_empty(key) && json->rects.items.count == 0;
    for (const char *at = key.start; at < key.end; at++)
        doubtful = doubtful && !is_digit(*at);
    mondrian_tiling *tiling = finish_body(reader, json, reader->above.declared);
    if (tiling && doubtful && !is_plausible(reader, tiling)) {
        mondrian_tiling_free(tiling);
        draft_release(&reader->draft);
        return NULL;
    }
    preamble_set_title(&reader->above, key);
    return tiling;
}

static mondrian_tiling *read_body(mondrian_reader *reader, document *json, bool is_matrix)
{
    span first_row = json->levels[json->depth].at;
    bool in_tuples =
        is_matrix && json->tokens.parenthesis_count > 0
        && json->tokens.parentheses[json->tokens.parenthesis_count - 1] == TOKEN_CLOSE_LIST;
    json->depth -= is_matrix ? 2 : 1;
    json->body_at = json->levels[json->depth + 1].at;
    slice key = key_at(json, json->depth);
    json->rows.order = reader->order;
    if (!is_matrix || slice_is_among(key, grid_keys))
        json->rows.order = ORDER_CELLS;
    json->rows.are_rects = is_matrix && slice_is_among(key, rect_keys);
    if (!(is_matrix ? read_matrix(reader, json, first_row) : read_row_strings(reader, json)))
        return refuse_syntax(reader, json);
    bool are_sizes = in_tuples && json->rows.grid.size.width == 2 && json->rows.rows.count > 2;
    if (are_sizes) {
        reader->above.size_list = json->body_at;
        drop_body(json);
    }
    mondrian_tiling *tiling = are_sizes ? NULL : place_body(reader, json);
    json->levels[json->depth].has_key = false;
    return tiling;
}

static field field_of_key(document *json, slice key)
{
    size_t length = slice_length(key);
    if (length == 0 || length >= sizeof json->keys[0].text)
        return field_named(key);
    known_key *known = &json->keys[hash_bytes(0, key.start, length) % COUNT_OF(json->keys)];
    if (known->text[length] || memcmp(known->text, key.start, length) != 0) {
        *known = (known_key){.meaning = (unsigned char)field_named(key)};
        memcpy(known->text, key.start, length);
    }
    return known->meaning;
}

static void note_member(document *json, level *object, slice value)
{
    slice key = buffer_slice(&object->key);
    field which = field_of_key(json, key);
    if (which == FIELD_OTHER && slice_is_among(key, "title"))
        remember(json, &object->title, value);
    else if (which == FIELD_LABEL || (which == FIELD_NAME && object->label.length == 0))
        remember(json, &object->label, value);
    else
        set_field(&object->fields, which, value);
    object->has_key = false;
}

/* `"AAAB"` is a row of one board among several, where `"AB"` is a label. */
static bool is_row_string(slice text)
{
    for (const char *at = text.start; slice_length(text) > 3 && at + 2 < text.end; at++)
        if (is_letter(*at) && at[1] == *at && at[2] == *at)
            return true;
    return false;
}

static mondrian_tiling *take_scalar(mondrian_reader *reader, document *json)
{
    tokenizer *tokens = &json->tokens;
    level *inner = &json->levels[json->depth];
    if (inner->is_object && inner->has_key) {
        note_member(json, inner, tokens->text);
        return NULL;
    }
    if (inner->is_object) {
        remember(json, &inner->key, tokens->text);
        inner->has_key = true;
        return next_token(tokens) == TOKEN_COLON ? NULL : refuse_syntax(reader, json);
    }
    const level *outer = inner - 1;
    if (inner->items == 0 && json->body_at.line == 0) {
        if (json->depth > 1 && !outer->is_object && outer->items == 1
            && !is_row_string(tokens->text))
            return read_body(reader, json, true);
        if (tokens->kind == TOKEN_STRING)
            return read_body(reader, json, false);
    }
    if (inner->items < 4)
        set_field(&inner->fields, (field)inner->items, tokens->text);
    inner->items++;
    return NULL;
}

static mondrian_tiling *open_level(mondrian_reader *reader, document *json)
{
    level *outer = &json->levels[json->depth];
    if (outer->is_object && !outer->has_key)
        return refuse_syntax(reader, json);
    if (json->depth == MAX_JSON_DEPTH) {
        (void)fail_too_large(&reader->error, "lists are nested past the limit of 32 levels");
        return NULL;
    }
    outer->items++;
    level *inner = &json->levels[++json->depth];
    buffer_truncate(&inner->label, 0);
    buffer_truncate(&inner->title, 0);
    *inner = (level){json->tokens.kind == TOKEN_OPEN_OBJECT, .at = json->tokens.at,
                     .key = inner->key, .label = inner->label, .title = inner->title};
    return NULL;
}

/* Whether the current level may add a rectangle to the body. */
static bool collects(document *json)
{
    if (json->body_at.line == 0) {
        json->collector = json->depth + 1;
        json->body_at = json->levels[json->depth > 0 ? json->depth : 1].at;
    }
    return json->collector == json->depth + 1;
}

/* `"size": [2, 4]` and `"at": {"x": 4, "y": 0}` speak of the object that has them. */
static bool lift_fields(const level *inner, slice key, field_values *outer)
{
    bool is_place = slice_is_among(key, "at pos position origin corner top_left");
    if (!is_place && !slice_is_among(key, "size shape dimensions board grid"))
        return false;
    if (!inner->is_object && (inner->items != 2 || inner->fields.given != 3))
        return false;
    int shift = inner->is_object || is_place ? 0 : FIELD_HEIGHT;
    for (int i = 0; i + shift < NUMBER_FIELDS; i++)
        if (has_field(&inner->fields, (field)i))
            outer->values[i + shift] = inner->fields.values[i];
    outer->given |= inner->fields.given << shift;
    return true;
}

/* What a closed level that has no body gives to the one round it. */
static void pass_outward(mondrian_reader *reader, document *json, const level *inner)
{
    slice key = key_at(json, json->depth);
    span at = inner->at;
    if (json->tokens.at.line == at.line)
        at.width = json->tokens.at.column + 1 - at.column;
    if (!slice_is_empty(key) && lift_fields(inner, key, &json->levels[json->depth].fields))
        return;
    bool is_rect = fields_have_place(&inner->fields)
                   && (inner->fields.broken || count_measures(&inner->fields) > 2);
    if (inner->is_object && (is_rect || json->collector == json->depth + 1) && collects(json)) {
        listed_rect item;
        if (!fields_to_rect(&inner->fields, &item))
            keep_tokens(&json->tokens);
        add_named_rect(reader, &json->rects, &inner->fields,
                       inner->label.length > 0 ? buffer_slice(&inner->label) : key, at);
    } else if (!inner->is_object && inner->items == 4 && inner->fields.given == 15
               && slice_characters(key) > 0 && slice_characters(key) <= 3 && collects(json)) {
        listed_rect item = {.at = at};
        memcpy(item.numbers, inner->fields.values, sizeof item.numbers);
        rect_list_add(reader, &json->rects, item, key);
    } else if (!inner->is_object && inner->items == 0 && json->body_at.line == 0
               && is_body_key(key)) {
        json->body_at = at;
        json->owner = json->depth;
    }
}

static mondrian_tiling *finish_owner(mondrian_reader *reader, document *json, const level *owner)
{
    size declared;
    if (!fields_to_size(&owner->fields, &declared) || shorter(declared) < 1)
        declared = reader->above.declared;
    slice key = key_at(json, json->depth);
    if (owner->title.length + owner->label.length > 0)
        key = buffer_slice(owner->title.length > 0 ? &owner->title : &owner->label);
    preamble_set_title(&reader->above,
                       is_body_key(key) && !owner->title.length ? slice_of("") : key);
    json->body_at = owner->at;
    return finish_body(reader, json, declared);
}

static mondrian_tiling *close_level(mondrian_reader *reader, document *json)
{
    const level *inner = &json->levels[json->depth];
    if (inner->is_object != (json->tokens.kind == TOKEN_CLOSE_OBJECT) || inner->has_key)
        return refuse_syntax(reader, json);
    size_t closed = json->depth--;
    mondrian_tiling *tiling = NULL;
    if (json->owner == closed)
        tiling = finish_owner(reader, json, inner);
    else if (json->collector == closed + 1)
        tiling = place_body(reader, json);
    else
        pass_outward(reader, json, inner);
    json->levels[json->depth].has_key = false;
    return tiling;
}

/* Rectangles may stand one a line, with no list round them. */
static mondrian_tiling *end_value(mondrian_reader *reader, document *json)
{
    end_tokens(&json->tokens);
    const line *next = json->collector == 1 ? peek_line(reader, 0) : NULL;
    if (next && slice_first(next->text) == '{')
        return NULL;
    json->finished = true;
    return json->collector == 1 ? finish_body(reader, json, reader->above.declared) : NULL;
}

static mondrian_tiling *take_token(mondrian_reader *reader, document *json)
{
    token_kind kind = next_token(&json->tokens);
    if (kind == TOKEN_OPEN_LIST || kind == TOKEN_OPEN_OBJECT)
        return open_level(reader, json);
    if (json->depth > 0 && is_scalar(kind))
        return take_scalar(reader, json);
    if (json->depth > 0 && (kind == TOKEN_CLOSE_LIST || kind == TOKEN_CLOSE_OBJECT))
        return close_level(reader, json);
    return reader_is_ok(reader) ? refuse_syntax(reader, json) : NULL;
}

static mondrian_tiling *next_board(mondrian_reader *reader, void *state)
{
    document *json = state;
    mondrian_tiling *tiling = NULL;
    while (!tiling && !json->finished && reader_is_ok(reader)) {
        tiling = take_token(reader, json);
        if (json->depth == 0 && !json->finished) {
            mondrian_tiling *loose = end_value(reader, json);
            tiling = tiling ? tiling : loose;
        }
    }
    if (!tiling && reader_is_ok(reader))
        draft_release(&reader->draft);
    return tiling;
}

mondrian_tiling *read_json(mondrian_reader *reader)
{
    const char *start = find_json(reader);
    document *json = start ? allocate(1, sizeof *json) : NULL;
    if (!json) {
        if (start)
            fail_memory(&reader->error);
        return NULL;
    }
    slice before = slice_trim((slice){input_peek(&reader->input, 0)->text.start, start});
    if (take_suffix(&before, ":"))
        preamble_set_title(&reader->above, before);
    tokenizer_start(&json->tokens, reader, start);
    reader->sequel = (sequel){next_board, release_document, json};
    return next_board(reader, json);
}
