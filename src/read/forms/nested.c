/* Boards in JSON and in the lists of Python or C, at any depth and in any number.
 *
 * A board's body is a list of rows, of row strings or of rectangles. It is read as soon as it shows
 * itself. Under a key such as "grid" it then waits for the end of its object, which may still give
 * its size and title. Anywhere else it is handed out at once. */
#include "read/forms/forms.h"

static const char grid_keys[] = "grid cells matrix rows";
static const char rect_keys[] = "rects rectangles squares placements";
static const char body_keys[] = "board tiles pieces solution tiling layout";

/* An open bracket. It is an object if a key comes first in it. */
typedef struct level {
    char bracket;
    span at;
    substring key; /* of the member that is being read */
    bool is_object;
    bool has_key;
    size_t items;
    record fields; /* a list's first numbers, too; `board` is an object's title */
} level;

typedef struct document {
    tokenizer tokens;
    level levels[MAX_DEPTH + 1]; /* level 0 is outside every value */
    level *top;
    buffer texts[MAX_DEPTH + 1][FIELD_OTHER - FIELD_LABEL + 1]; /* for `remember` */

    /* The one body that is being read, or waits. */
    table rows;
    rect_list rects;
    field_arrays arrays;
    span body_at;
    const level *collector; /* whose members are rectangles, or NULL */
    const level *owner;     /* the object that a body waits for, or NULL */
} document;

static void drop_body(document *json)
{
    table_release(&json->rows);
    rect_list_release(&json->rects);
    arrays_release(&json->arrays);
    json->collector = json->owner = NULL;
    json->body_at = (span){0};
}

static void release_document(void *closure)
{
    document *json = closure;
    buffer_release(&json->tokens.unescaped);
    for (size_t depth = 0; depth <= MAX_DEPTH; depth++)
        for (field which = FIELD_LABEL; which <= FIELD_OTHER; which++)
            buffer_release(&json->texts[depth][which - FIELD_LABEL]);
    drop_body(json);
    free(json);
}

/* Copies the last token, whose line may go, for a field of the top level; or for its key. */
static substring remember(document *json, field which)
{
    buffer *kept = &json->texts[json->top - json->levels][which - FIELD_LABEL];
    buffer_truncate(kept, 0);
    append_substring(kept, json->tokens.text);
    if (kept->failed)
        fail_memory(&json->tokens.reader->error);
    return contents_of(kept);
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
    mondrian_tiling *tiling = json->rows.rows.count > 0 ? finish_table(reader, &json->rows)
                              : is_rect(&json->arrays.named) && json->rects.items.count == 0
                                  ? finish_arrays(reader, &json->arrays, declared)
                                  : rect_list_finish(reader, &json->rects, NULL);
    drop_body(json);
    return tiling || !reader->origin.damaged ? tiling : ruined_board(reader);
}

static mondrian_tiling *refuse_syntax(read_state *reader, document *json)
{
    tokenizer *tokens = &json->tokens;
    fault broken = {.code = "bad-json", .at = tokens->at};
    reader->origin.ends_text |= tokens->kind == TOKEN_END;
    if (tokens->at.column > 1)
        keep_tokens(tokens);
    damage(reader, broken,
           tokens->kind == TOKEN_END       ? "the text ends inside a list or an object"
           : is_among(tokens->text, "...") ? "the list was printed with cells left out"
                                           : "this does not belong here in a list or an object");
    reader->origin.at = json->body_at.line > 0 ? json->body_at : tokens->at;
    skip_broken_value(tokens);
    drop_body(json);
    json->top = json->levels;
    return ruined_board(reader);
}

/* From the first cell of the first row to the end of the rows. Each is a list that opens with a
 * bracket, or without one ends as MATLAB's do. False for a wrong token. */
static bool read_row_lists(read_state *reader, document *json, span row_at, char bracket)
{
    tokenizer *tokens = &json->tokens;
    while (!table_is_full(&json->rows)) {
        for (bool is_first = true;
             tokens->kind >= TOKEN_STRING && (bracket || is_first || !tokens->starts_row);
             is_first = false, next_token(tokens))
            table_add(reader, &json->rows, (cell_run){tokens->text, .count = 1},
                      tokens->kind == TOKEN_STRING, tokens->at);
        if (bracket && (tokens->kind != TOKEN_CLOSE || *tokens->text.start != closing_of(bracket)))
            return false;
        if (bracket && tokens->at.line == row_at.line)
            row_at.width = tokens->at.column + 1 - row_at.column;
        table_end_row(reader, &json->rows, row_at);
        if (bracket ? next_token(tokens) != TOKEN_OPEN || *tokens->text.start != bracket
                    : tokens->kind < TOKEN_STRING)
            return tokens->kind == TOKEN_CLOSE;
        row_at = tokens->at;
        if (bracket)
            next_token(tokens);
    }
    return true;
}

static bool read_row_strings(read_state *reader, document *json)
{
    tokenizer *tokens = &json->tokens;
    char separator = has_byte(trimmed(tokens->text), ' ') ? SPACED : PACKED;
    for (; tokens->kind == TOKEN_STRING && !table_is_full(&json->rows); next_token(tokens)) {
        line within = {tokens->text, .number = tokens->at.line,
                       .first_column = tokens->at.column + 1};
        split_text(&reader->scratch[0], &within, trimmed(tokens->text),
                   (row_shape){.separator = separator});
        table_add_row(reader, &json->rows, &reader->scratch[0], false);
    }
    if (tokens->kind == TOKEN_WORD && is_empty(tokens->text))
        next_token(tokens); /* C ends such a list with NULL */
    return tokens->kind == TOKEN_CLOSE || table_is_full(&json->rows);
}

/* A body has ended, and was a member of the current level. Under a key without a digit it must look
 * like a tiling, unlike a list of words, sizes or colors. */
static mondrian_tiling *place_body(read_state *reader, document *json)
{
    substring key = json->top->key;
    bool doubtful =
        !is_empty(key) && json->rects.items.count == 0 && !json->collector && !has_any(key, DIGITS);
    json->collector = NULL;
    if (is_body_key(key)) {
        json->owner = json->top;
        return NULL;
    }
    mondrian_tiling *tiling = finish_body(reader, json, reader->above.declared);
    if (is_going(reader)
        && (!tiling
            || (doubtful
                && (reader->origin.damaged || shorter(tiling->size) < 3
                    || 2 * (int64_t)tiling->tiles.count > tiling->coverage)))) {
        mondrian_tiling_free(tiling);
        origin_release(&reader->origin);
        return NULL;
    }
    preamble_set_title(&reader->above, key);
    return tiling;
}

/* Reads rows that are lists, or else those of the innermost list: strings, or MATLAB's. */
static mondrian_tiling *read_body(read_state *reader, document *json, bool are_lists)
{
    const level *first = json->top;
    const level *outer = first - are_lists;
    json->top -= 1 + are_lists;
    json->body_at = outer->at;
    substring key = json->top->key;
    table *rows = &json->rows;
    bool are_strings = !are_lists && json->tokens.kind == TOKEN_STRING;
    rows->is_literal = true;
    rows->is_grid = are_strings || is_among(key, grid_keys) || demands_cells(reader);
    rows->is_list = !rows->is_grid && (is_among(key, rect_keys) || demands_list(reader));
    if (!(are_strings
              ? read_row_strings(reader, json)
              : read_row_lists(reader, json, first->at, (char)(are_lists ? first->bracket : 0))))
        return refuse_syntax(reader, json);
    json->top->has_key = false;
    if (table_is_full(rows))
        return finish_body(reader, json, (size){0, 0});

    if (are_strings && rows->grid.size.width == 1 && rows->rows.count > 1 && !is_body_key(key)
        && !demands_cells(reader)) {
        keep_tokens(&json->tokens);
        refuse(reader, "ambiguous",
               "for a column, use --from grid; a row needs brackets of its own",
               "these labels may be a row or a column");
    }
    /* Pairs in parentheses are sizes or cells, unless two of them make a square. */
    bool are_pairs = first->bracket == '(' && are_lists && rows->grid.size.width == 2
                     && (rows->rows.count != 2 || outer->bracket == '{') && !demands_cells(reader);
    reader->above.size_list = are_pairs ? json->body_at.line : reader->above.size_list;
    if (!are_pairs && (are_lists || are_strings || rows->rows.count > 1))
        return place_body(reader, json);
    drop_body(json);
    return NULL;
}

static void note_member(document *json, level *object)
{
    field which = field_named(object->key);
    if (which >= FIELD_BOARD)
        which = is_among(object->key, "title") ? FIELD_BOARD : FIELD_OTHER;
    if (which < NUMBER_FIELDS)
        set_field(&object->fields, which, json->tokens.text);
    else if (which != FIELD_OTHER && (which != FIELD_NAME || is_empty(object->fields.label)))
        set_field(&object->fields, which, remember(json, which));
    object->has_key = false;
}

static mondrian_tiling *take_item(read_state *reader, document *json, level *inner)
{
    tokenizer *tokens = &json->tokens;
    const level *outer = inner - 1;
    substring key = outer->key;
    bool is_row = tokens->kind == TOKEN_STRING && is_body_key(key);
    field which =
        is_empty(key) || is_row || json->body_at.line > 0 ? FIELD_OTHER : array_field(key);
    if (which != FIELD_OTHER) {
        add_to_array(reader, &json->arrays, which, tokens->text);
    } else if (inner->items == 0 && json->body_at.line == 0) {
        /* `"AAAB"` is a row of one board among several, where `"AB"` is a label. */
        if (outer > json->levels && !outer->is_object && outer->items == 1
            && !(length_of(tokens->text) > 3 && is_row_of_letters(tokens->text)))
            return read_body(reader, json, true);
        if (tokens->kind == TOKEN_STRING || outer == json->levels)
            return read_body(reader, json, false);
    }
    if (inner->items < 2)
        set_field(&inner->fields, (field)inner->items, tokens->text);
    inner->items++;
    return NULL;
}

/* `"size": [2, 4]` and `"at": {"x": 4, "y": 0}` speak of the object that has them. */
static bool lift_fields(const level *inner, substring key, record *owner)
{
    bool is_place = is_among(key, inner->is_object ? "at pos position origin rect box bbox"
                                                   : "at pos position origin");
    if (!(is_place || is_among(key, "size shape board grid"))
        || (!inner->is_object && inner->items != 2))
        return false;
    int shift = inner->is_object || is_place ? 0 : FIELD_HEIGHT;
    for (int i = 0; i + shift < NUMBER_FIELDS; i++)
        if (has_field(&inner->fields, (field)i))
            set_number(owner, (field)(i + shift), inner->fields.values[i]);
    return true;
}

/* What a closed level that has no body gives to the one round it. */
static void pass_outward(read_state *reader, document *json, const level *inner)
{
    substring key = json->top->key;
    span at = inner->at;
    if (json->tokens.at.line == at.line)
        at.width = json->tokens.at.column + 1 - at.column;
    if (!is_empty(key) && lift_fields(inner, key, &json->top->fields))
        return;
    bool has_enough = count_measures(&inner->fields) > 2;
    bool is_box = has_place(&inner->fields)
                      ? (inner->fields.is_broken && !inner->fields.has_fraction) || has_enough
                      : inner->fields.is_broken && has_enough && has_coordinate(&inner->fields);
    if (inner->is_object && is_box && json->body_at.line == 0 && json->top > json->levels
        && !is_among(key, "frame window bounds")) {
        json->collector = json->top;
        json->body_at = json->top->at;
    }
    if (inner->is_object && json->collector == json->top) {
        record fields = inner->fields;
        fields.label = is_empty(fields.label) ? key : fields.label;
        if (!is_rect(&fields))
            keep_tokens(&json->tokens);
        add_record(reader, &json->rects, &fields, at);
    } else if (!inner->is_object && inner->items == 0 && json->body_at.line == 0
               && inner->bracket == '[' && is_body_key(key)) {
        json->body_at = at;
        json->owner = json->top;
    }
}

static mondrian_tiling *close_level(read_state *reader, document *json)
{
    const level *inner = json->top--;
    mondrian_tiling *tiling = NULL;
    if (json->owner == inner
        || (inner->is_object && json->body_at.line == 0 && is_rect(&json->arrays.named))) {
        size declared;
        record_size(&inner->fields, &declared);
        substring name = is_empty(inner->fields.label) ? json->top->key : inner->fields.label;
        preamble_set_title(&reader->above, is_body_key(name) ? substring_of("") : name);
        preamble_set_title(&reader->above, inner->fields.board);
        json->body_at = inner->at;
        tiling =
            finish_body(reader, json, shorter(declared) < 1 ? reader->above.declared : declared);
    } else if (json->collector == inner) {
        tiling = place_body(reader, json);
    } else {
        pass_outward(reader, json, inner);
    }
    if (inner->is_object && json->arrays.named.given)
        arrays_release(&json->arrays);
    json->top->has_key = false;
    return tiling;
}

/* Whether the last token may stand where it does. */
static bool is_in_place(const tokenizer *tokens, const level *inner)
{
    if (tokens->kind == TOKEN_CLOSE)
        return !inner->has_key && *tokens->text.start == closing_of(inner->bracket);
    if (tokens->kind != TOKEN_KEY)
        return tokens->kind >= TOKEN_OPEN && inner->has_key == inner->is_object;
    bool may_be_object = inner->bracket != '[' || tokens->rest.start[-1] == '=';
    return inner->is_object ? !inner->has_key : inner->items == 0 && may_be_object;
}

static mondrian_tiling *next_board(read_state *reader, void *closure)
{
    document *json = closure;
    mondrian_tiling *tiling = NULL;
    while (!tiling && json->top > json->levels && is_going(reader)) {
        token_kind kind = next_token(&json->tokens);
        level *inner = json->top;
        if (!is_in_place(&json->tokens, inner))
            return is_going(reader) ? refuse_syntax(reader, json) : NULL;
        if (kind == TOKEN_KEY) {
            inner->key = remember(json, FIELD_OTHER);
            inner->is_object = inner->has_key = true;
        } else if (kind == TOKEN_OPEN && inner == &json->levels[MAX_DEPTH]) {
            (void)fail_too_large(&reader->error, "lists are nested past the limit of 32 levels");
        } else if (kind == TOKEN_OPEN) {
            inner->items++;
            *++json->top = (level){*json->tokens.text.start, .at = json->tokens.at};
        } else if (kind != TOKEN_CLOSE && inner->is_object) {
            note_member(json, inner);
        } else {
            tiling =
                kind == TOKEN_CLOSE ? close_level(reader, json) : take_item(reader, json, inner);
        }
        if (json->top == json->levels)
            end_tokens(&json->tokens);
    }
    return tiling;
}

mondrian_tiling *read_nested(read_state *reader)
{
    const char *start = find_value(reader);
    document *json = start ? allocate_for(reader, 1, sizeof *json) : NULL;
    if (!json)
        return NULL;
    substring before = trimmed((substring){lines_peek(&reader->lines, 0)->text.start, start});
    if (take_suffix(&before, ":"))
        preamble_set_title(&reader->above, before);
    json->top = &json->levels[1];
    *json->top = (level){*start, .at = start_tokens(&json->tokens, reader, start)};
    reader->continuation = (continuation){next_board, release_document, json};
    return next_board(reader, json);
}
