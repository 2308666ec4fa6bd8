/* Boards in JSON and in the lists of Python or C, at any depth and in any number.
 *
 * A board's body is a list of rows, of row strings or of rectangles. It is read as soon as it shows
 * itself. Under a key such as "grid" it then waits for the end of its object, which may still give
 * its size and title. Anywhere else it is handed out at once. */
#include "base/random.h"
#include "read/forms/arrays.h"
#include "read/forms/forms.h"
#include "read/forms/grid.h"
#include "read/forms/nested_start.h"
#include "read/forms/rect_line.h"
#include "read/forms/tokens.h"
#include "read/rect_list.h"

static const char grid_keys[] = "grid cells matrix rows";
static const char rect_keys[] = "rects rectangles squares placements";
static const char body_keys[] = "board tiles pieces solution tiling layout";

/* The keys that were looked up last. A long list has the same few over and over. */
typedef struct known_key {
    char text[15];
    unsigned char meaning;
} known_key;

/* An open bracket. It is an object if a key comes first in it. */
typedef struct level {
    char bracket;
    bool is_object;
    bool has_key;
    bool has_box; /* its fields are those of an object in it, and no size of a board */
    size_t items;
    span at;
    record fields; /* a list's first numbers, too */
    buffer key;    /* of the member being read */
    buffer label;
    buffer color;
    buffer title;
} level;

typedef struct document {
    tokenizer tokens;
    level levels[MAX_DEPTH + 1]; /* level 0 is outside every value */
    size_t depth;
    bool has_prefix; /* in its first line */
    bool finished;
    known_key keys[64];

    /* The one body that is being read, or waits. */
    table rows;
    rect_list rects;
    field_arrays arrays;
    span body_at;
    reading doubt;
    size_t collector; /* 1 + the level whose members are rectangles, or 0 */
    size_t owner;     /* the level of the object that a body waits for, or 0 */
} document;

static void drop_body(document *json)
{
    table_release(&json->rows);
    rect_list_release(&json->rects);
    arrays_release(&json->arrays);
    json->collector = json->owner = 0;
    json->body_at = (span){0};
    json->doubt = (reading){0};
}

static void release_document(void *closure)
{
    document *json = closure;
    tokenizer_release(&json->tokens);
    for (size_t i = 0; i < COUNT_OF(json->levels); i++) {
        buffer_release(&json->levels[i].key);
        buffer_release(&json->levels[i].label);
        buffer_release(&json->levels[i].color);
        buffer_release(&json->levels[i].title);
    }
    drop_body(json);
    free(json);
}

static void remember(document *json, buffer *kept, substring text)
{
    buffer_truncate(kept, 0);
    append_substring(kept, trimmed(text));
    if (kept->failed)
        fail_memory(&json->tokens.reader->error);
}

static substring key_at(const document *json, size_t depth)
{
    return json->levels[depth].is_object ? contents_of(&json->levels[depth].key) : substring_of("");
}

static bool is_body_key(substring key)
{
    return is_among(key, grid_keys) || is_among(key, rect_keys) || is_among(key, body_keys);
}

static mondrian_tiling *finish_body(read_state *reader, document *json, size declared)
{
    keep_tokens(&json->tokens);
    reader->origin.at = json->body_at;
    json->rects.declared = json->rows.declared = declared;
    mondrian_tiling *tiling = json->rows.rows.count > 0
                                  ? finish_table(reader, &json->rows, json->doubt)
                              : arrays_make_rects(&json->arrays) && json->rects.items.count == 0
                                  ? finish_arrays(reader, &json->arrays, declared)
                                  : rect_list_finish(reader, &json->rects, NULL);
    drop_body(json);
    return tiling;
}

static mondrian_tiling *refuse_syntax(read_state *reader, document *json)
{
    tokenizer *tokens = &json->tokens;
    fault broken = {.code = "bad-json", .at = tokens->at};
    if (tokens->at.column > 1)
        keep_tokens(tokens);
    if (tokens->kind == TOKEN_END)
        damage(reader, broken, "the text ends inside a list or an object");
    else if (same_text(tokens->text, substring_of("...")))
        damage(reader, broken, "the list was printed with cells left out");
    else
        damage(reader, broken, "this does not belong here in a list or an object");
    reader->origin.at = json->body_at.line > 0 ? json->body_at : tokens->at;
    skip_broken_value(tokens);
    drop_body(json);
    json->finished = true;
    return ruined_board(reader);
}

/* `["x", "y", "w", "h"]`, with numbers after it. */
static bool starts_header(const tokenizer *tokens)
{
    field order[RECT_NUMBERS];
    substring after = {find_text(tokens->rest, "]"), tokens->rest.end};
    if (tokens->kind != TOKEN_STRING || !after.start
        || !take_field_order(&(substring){tokens->start, after.start}, false, order))
        return false;
    const line *next = has_byte(after, '[') ? NULL : peek_line(tokens->reader, 1);
    return has_any(next ? next->text : after, "0123456789");
}

/* From the first cell of the first row to the end of the list of rows. */
static bool read_row_lists(read_state *reader, document *json, span row_at, char bracket)
{
    tokenizer *tokens = &json->tokens;
    if (starts_header(tokens)) {
        while (next_token(tokens) > TOKEN_OPEN)
            continue;
        row_at = tokens->at;
        next_token(tokens);
    }
    for (;;) {
        for (; tokens->kind >= TOKEN_STRING; next_token(tokens)) {
            json->rows.has_strings |= tokens->kind == TOKEN_STRING;
            int count = 1 + take_repeats(tokens);
            table_add(reader, &json->rows, trimmed(tokens->text), count, tokens->at);
        }
        if (tokens->kind != TOKEN_CLOSE || *tokens->text.start != closing_of(bracket))
            return false;
        if (tokens->at.line == row_at.line)
            row_at.width = tokens->at.column + 1 - row_at.column;
        table_end_row(reader, &json->rows, row_at);
        if (next_token(tokens) != TOKEN_OPEN || *tokens->text.start != bracket)
            return tokens->kind == TOKEN_CLOSE;
        row_at = tokens->at;
        next_token(tokens);
    }
}

static bool read_row_strings(read_state *reader, document *json)
{
    tokenizer *tokens = &json->tokens;
    cells *row = &reader->upper.cells;
    char separator = has_byte(trimmed(tokens->text), ' ') ? SPACED : PACKED;
    for (; tokens->kind == TOKEN_STRING; next_token(tokens)) {
        line within = {.whole = tokens->text,
                       .number = tokens->at.line,
                       .first_column = tokens->at.column + 1};
        split_cells(row, trimmed(tokens->text), separator);
        if (table_add_row(reader, &json->rows, row, &within))
            table_end_row(reader, &json->rows, tokens->at);
    }
    if (tokens->kind == TOKEN_WORD && is_empty(tokens->text))
        next_token(tokens); /* C ends such a list with NULL */
    return tokens->kind == TOKEN_CLOSE;
}

/* A list of words, sizes or colors under some other key is no board. */
static bool is_plausible(const read_state *reader, const mondrian_tiling *tiling)
{
    return !reader->origin.damaged && !tiling->origin.damaged && shorter(tiling->size) > 2
           && 2 * (int64_t)tiling->tiles.count <= tiling->coverage;
}

/* A body has ended, and was a member of the current level. */
static mondrian_tiling *place_body(read_state *reader, document *json)
{
    substring key = key_at(json, json->depth);
    if (is_body_key(key)) {
        json->collector = 0;
        json->owner = json->depth;
        return NULL;
    }
    bool doubtful = !is_empty(key) && json->rects.items.count == 0 && json->collector == 0;
    json->collector = 0;
    for (const char *at = key.start; at < key.end; at++)
        doubtful = doubtful && !is_digit(*at);
    mondrian_tiling *tiling = finish_body(reader, json, reader->above.declared);
    if (is_going(reader) && (!tiling || (doubtful && !is_plausible(reader, tiling)))) {
        mondrian_tiling_free(tiling);
        drop_board(reader);
        return NULL;
    }
    preamble_set_title(&reader->above, key);
    return tiling;
}

/* The labels of 2 × 2 cells count from 0 or 1, and are rarely written as tuples. */
static bool may_be_rectangle(const table *rows, bool are_tuples)
{
    bool has_zero = false;
    bool has_large = false;
    for (size_t i = 0; rows->rows.count == 2 && rows->values.count == 4 && i < 4; i++) {
        has_zero |= rows->values.items[i] == 0;
        has_large |= rows->values.items[i] > 4;
    }
    return are_tuples ? has_zero || has_large : has_zero && has_large;
}

static mondrian_tiling *read_body(read_state *reader, document *json, bool is_matrix)
{
    level first = json->levels[json->depth];
    json->depth -= is_matrix ? 2 : 1;
    json->body_at = json->levels[json->depth + 1].at;
    substring key = key_at(json, json->depth);
    bool demands_list =
        reader->settings.form && !demands(reader, "grid") && !demands(reader, "json");
    json->rows.is_separated = true;
    json->rows.is_grid = !is_matrix || is_among(key, grid_keys) || demands(reader, "grid");
    json->rows.is_list =
        is_matrix && (is_among(key, rect_keys) || (demands_list && !json->rows.is_grid));
    json->rows.is_grid &= !json->rows.is_list;
    if (!(is_matrix ? read_row_lists(reader, json, first.at, first.bracket)
                    : read_row_strings(reader, json)))
        return refuse_syntax(reader, json);
    bool are_pairs = first.bracket == '(' && is_matrix && json->rows.grid.size.width == 2;
    bool are_sizes = are_pairs && json->rows.rows.count > 2;
    if (!is_matrix && json->rows.grid.size.width == 1 && json->rows.rows.count > 2
        && json->has_prefix)
        json->doubt.doubt = "it is one column, and may be a row of a grid or a list of labels";
    if (may_be_rectangle(&json->rows, are_pairs))
        json->doubt.doubt = "two pairs of numbers may be one rectangle";
    if (are_sizes) {
        reader->above.size_list = json->body_at;
        drop_body(json);
    }
    mondrian_tiling *tiling = are_sizes ? NULL : place_body(reader, json);
    json->levels[json->depth].has_key = false;
    return tiling;
}

static field field_of_key(document *json, substring key)
{
    size_t length = length_of(key);
    if (length == 0 || length >= sizeof json->keys[0].text)
        return field_named(key);
    known_key *known = &json->keys[hash_bytes(0, key.start, length) % COUNT_OF(json->keys)];
    if (known->text[length] || memcmp(known->text, key.start, length) != 0) {
        *known = (known_key){.meaning = (unsigned char)field_named(key)};
        memcpy(known->text, key.start, length);
    }
    return known->meaning;
}

static void note_member(document *json, level *object, substring value)
{
    substring key = contents_of(&object->key);
    field which = field_of_key(json, key);
    if (which == FIELD_OTHER && is_among(key, "title"))
        remember(json, &object->title, value);
    else if (which == FIELD_LABEL || (which == FIELD_NAME && object->label.length == 0))
        remember(json, &object->label, value);
    else if (which == FIELD_COLOR)
        remember(json, &object->color, value);
    else
        set_field(&object->fields, which, value);
    object->has_key = false;
}

static mondrian_tiling *take_key(read_state *reader, document *json)
{
    level *inner = &json->levels[json->depth];
    bool is_list = inner->bracket == '[' && json->tokens.rest.start[-1] != '=';
    if (inner->has_key || (!inner->is_object && (inner->items > 0 || is_list)))
        return refuse_syntax(reader, json);
    remember(json, &inner->key, json->tokens.text);
    inner->is_object = inner->has_key = true;
    return NULL;
}

static mondrian_tiling *take_scalar(read_state *reader, document *json)
{
    tokenizer *tokens = &json->tokens;
    level *inner = &json->levels[json->depth];
    if (inner->is_object && !inner->has_key)
        return refuse_syntax(reader, json);
    if (inner->is_object) {
        note_member(json, inner, tokens->text);
        return NULL;
    }
    const level *outer = inner - 1;
    substring key = key_at(json, json->depth - 1);
    bool is_row = tokens->kind == TOKEN_STRING && is_body_key(key);
    field which =
        is_empty(key) || is_row || json->body_at.line > 0 ? FIELD_OTHER : array_field(key);
    if (which != FIELD_OTHER) {
        add_to_array(reader, &json->arrays, which, tokens->text);
    } else if (inner->items == 0 && json->body_at.line == 0) {
        /* `"AAAB"` is a row of one board among several, where `"AB"` is a label. */
        if (json->depth > 1 && !outer->is_object && outer->items == 1
            && !(length_of(tokens->text) > 3 && has_letter_thrice(tokens->text)
                 && !is_color_label(tokens->text)))
            return read_body(reader, json, true);
        if (tokens->kind == TOKEN_STRING)
            return read_body(reader, json, false);
    }
    if (inner->items < 4)
        set_field(&inner->fields, (field)inner->items, tokens->text);
    inner->items++;
    return NULL;
}

static mondrian_tiling *open_level(read_state *reader, document *json)
{
    level *outer = &json->levels[json->depth];
    if (outer->is_object && !outer->has_key)
        return refuse_syntax(reader, json);
    if (json->depth == MAX_DEPTH) {
        (void)fail_too_large(&reader->error, "lists are nested past the limit of 32 levels");
        return NULL;
    }
    outer->items++;
    level *inner = &json->levels[++json->depth];
    *inner = (level){*json->tokens.text.start, .at = json->tokens.at, .key = inner->key,
                     .label = inner->label,    .color = inner->color, .title = inner->title};
    buffer_truncate(&inner->label, 0);
    buffer_truncate(&inner->color, 0);
    buffer_truncate(&inner->title, 0);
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
static bool lift_fields(const level *inner, substring key, level *owner)
{
    record *outer = &owner->fields;
    bool is_box = inner->is_object && has_place(&inner->fields) && count_measures(outer) == 0
                  && is_among(key, "rect frame box bbox bounds geometry");
    bool is_place = is_box || is_among(key, "at pos position origin corner top_left fit");
    owner->has_box |= is_box;
    if (!is_place && !is_among(key, "size shape dimensions board grid"))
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

/* `"A": [0, 0, 2, 2]` is a row of a list whose order is still open. */
static void add_keyed_numbers(read_state *reader, table *rows, substring key, const int *numbers,
                              span at)
{
    rows->is_list = true;
    table_add(reader, rows, key, 1, at);
    for (int i = 0; i < 4; i++) {
        char digits[16];
        snprintf(digits, sizeof digits, "%d", numbers[i]);
        table_add(reader, rows, substring_of(digits), 1, at);
    }
    table_end_row(reader, rows, at);
}

/* What a closed level that has no body gives to the one round it. */
static void pass_outward(read_state *reader, document *json, const level *inner)
{
    substring key = key_at(json, json->depth);
    span at = inner->at;
    if (json->tokens.at.line == at.line)
        at.width = json->tokens.at.column + 1 - at.column;
    if (!is_empty(key) && lift_fields(inner, key, &json->levels[json->depth]))
        return;
    bool has_enough = count_measures(&inner->fields) > 2;
    bool is_rect = has_place(&inner->fields)
                       ? (inner->fields.is_broken && !inner->fields.has_fraction) || has_enough
                       : inner->fields.is_broken && has_enough && has_coordinate(&inner->fields);
    if (inner->is_object && (is_rect || json->collector == json->depth + 1) && collects(json)) {
        record fields = inner->fields;
        rect box;
        fields.label = inner->label.length > 0 ? contents_of(&inner->label) : key;
        fields.color = contents_of(&inner->color);
        if (record_rect(&fields, &box) == NO_RECTANGLE)
            keep_tokens(&json->tokens);
        add_record(reader, &json->rects, &fields, at);
    } else if (!inner->is_object && inner->items == 4 && inner->fields.given == 15
               && count_characters(key) > 0 && count_characters(key) <= 3
               && (json->body_at.line > 0 || json->arrays.named.given == 0) && collects(json)) {
        add_keyed_numbers(reader, &json->rows, key, inner->fields.values, at);
    } else if (!inner->is_object && inner->items == 0 && json->body_at.line == 0
               && inner->bracket == '[' && is_body_key(key)) {
        json->body_at = at;
        json->owner = json->depth;
    }
}

static mondrian_tiling *finish_owner(read_state *reader, document *json, const level *owner)
{
    size declared;
    if (owner->has_box || !record_size(&owner->fields, &declared) || shorter(declared) < 1)
        declared = reader->above.declared;
    substring key = key_at(json, json->depth);
    if (owner->title.length + owner->label.length > 0)
        key = contents_of(owner->title.length > 0 ? &owner->title : &owner->label);
    preamble_set_title(&reader->above,
                       is_body_key(key) && !owner->title.length ? substring_of("") : key);
    json->body_at = owner->at;
    return finish_body(reader, json, declared);
}

static mondrian_tiling *close_level(read_state *reader, document *json)
{
    const level *inner = &json->levels[json->depth];
    if (*json->tokens.text.start != closing_of(inner->bracket) || inner->has_key)
        return refuse_syntax(reader, json);
    size_t closed = json->depth--;
    mondrian_tiling *tiling = NULL;
    if (json->owner == closed
        || (inner->is_object && json->body_at.line == 0 && arrays_make_rects(&json->arrays)))
        tiling = finish_owner(reader, json, inner);
    else if (json->collector == closed + 1)
        tiling = place_body(reader, json);
    else
        pass_outward(reader, json, inner);
    if (inner->is_object && json->arrays.named.given)
        arrays_release(&json->arrays);
    json->levels[json->depth].has_key = false;
    return tiling;
}

/* Whether a line of prose stands within a list of one rectangle a line, and not above the next. */
static bool is_interrupted(read_state *reader, const rect_list *rects)
{
    const line *next = peek_line(reader, 0);
    if (!next || line_is_blank(next) || has_byte(next->text, '{') || is_comment(next->text)
        || is_rule(next->text) || is_like_title(&reader->above, next->text)
        || (fills_square(rects) && !lines_are_ready(&reader->lines, 1)))
        return false;
    const line *beyond = peek_line(reader, 1);
    record found;
    if (!beyond || first_byte(beyond->text) != '{')
        return false;
    if (!parse_rect_line(beyond->text, &found))
        return !has_no_gaps(rects);
    return reader->origin.damaged || !lands_on_list(rects, &found);
}

/* Rectangles may stand one a line, with no list round them. */
static mondrian_tiling *end_value(read_state *reader, document *json)
{
    end_tokens(&json->tokens);
    if (json->collector == 1 && is_interrupted(reader, &json->rects))
        refuse_interruption(reader);
    const line *next = json->collector == 1 ? peek_line(reader, 0) : NULL;
    const char *start = next && has_byte(next->text, '{') ? find_nested(reader) : NULL;
    if (start && *start == '{'
        && (start == next->text.start || parse_rect_line(next->text, &(record){0}))) {
        tokenizer_start(&json->tokens, reader, start);
        return NULL;
    }
    json->finished = true;
    return json->collector == 1 ? finish_body(reader, json, reader->above.declared) : NULL;
}

static mondrian_tiling *follow_token(read_state *reader, document *json)
{
    token_kind kind = next_token(&json->tokens);
    if (kind == TOKEN_OPEN)
        return open_level(reader, json);
    if (json->depth == 0 || kind < TOKEN_OPEN)
        return is_going(reader) ? refuse_syntax(reader, json) : NULL;
    return kind == TOKEN_CLOSE ? close_level(reader, json)
           : kind == TOKEN_KEY ? take_key(reader, json)
                               : take_scalar(reader, json);
}

static mondrian_tiling *next_board(read_state *reader, void *closure)
{
    document *json = closure;
    mondrian_tiling *tiling = NULL;
    while (!tiling && !json->finished && is_going(reader)) {
        tiling = follow_token(reader, json);
        if (json->depth == 0 && !json->finished) {
            mondrian_tiling *loose = end_value(reader, json);
            tiling = tiling ? tiling : loose;
        }
    }
    if (!tiling && is_going(reader))
        drop_board(reader);
    return tiling;
}

mondrian_tiling *read_nested(read_state *reader)
{
    const char *start = find_nested(reader);
    document *json = start ? allocate_for(reader, 1, sizeof *json) : NULL;
    if (!json)
        return NULL;
    substring before = trimmed((substring){lines_peek(&reader->lines, 0)->text.start, start});
    json->has_prefix = !is_empty(before);
    if (take_suffix(&before, ":"))
        preamble_set_title(&reader->above, before);
    tokenizer_start(&json->tokens, reader, start);
    reader->continuation = (continuation){next_board, release_document, json};
    return next_board(reader, json);
}
