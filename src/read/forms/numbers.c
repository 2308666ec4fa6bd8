/* Any rows are a grid, but rectangles rarely fit together by chance. So each order of each four
 * neighboring columns is tried, first by its sum of areas. */
#include "read/forms/numbers.h"

#include "base/random.h"
#include "read/rect_list.h"

enum {
    NAMING_BYTES = 200 /* at the start of a list */
};

typedef struct column_order {
    const char *form; /* the name for --from, if it has one */
    const char *names;
    field fields[RECT_NUMBERS];
    bool is_named; /* by the text round the numbers */
} column_order;

static const column_order orders[] = {
    {"rects", "row,column,height,width", .fields = {FIELD_Y0, FIELD_X0, FIELD_HEIGHT, FIELD_WIDTH}},
    {"xywh", "x,y,w,h", .fields = {FIELD_X0, FIELD_Y0, FIELD_WIDTH, FIELD_HEIGHT}},
    {"corners", "x0,y0,x1,y1", .fields = {FIELD_X0, FIELD_Y0, FIELD_X1, FIELD_Y1}},
    {NULL, "w,h,x,y", .fields = {FIELD_WIDTH, FIELD_HEIGHT, FIELD_X0, FIELD_Y0}},
    {NULL, "x0,x1,y0,y1", .fields = {FIELD_X0, FIELD_X1, FIELD_Y0, FIELD_Y1}},
};

/* What the columns of a table hold. */
typedef struct survey {
    size_t width;
    size_t rows;                   /* that are not blank */
    size_t names[MAX_LIST_FIELDS]; /* how many of each column's values are no numbers */
    bool has_origin;               /* some row starts with two zeros */
    bool has_equal_firsts;
    int label; /* the column, or -1 */
    int usual; /* where the numbers start if they are four, with at most a label; or -1 */
} survey;

void label_set_add(label_set *set, substring label)
{
    keyed hash = {.key = hash_bytes(0, label.start, length_of(label))};
    set->failed |= !ARRAY_PUSH(&set->hashes, hash);
}

bool label_set_has_repeats(read_state *reader, label_set *set)
{
    bool repeats = false;
    if (set->failed || !sort_keyed(set->hashes.items, set->hashes.count))
        fail_memory(&reader->error);
    for (size_t i = 1; i < set->hashes.count; i++)
        repeats = repeats || set->hashes.items[i].key == set->hashes.items[i - 1].key;
    free(set->hashes.items);
    return repeats;
}

/* Tiles of other shapes repeat a label, but words that repeat are colors or flags. */
static bool holds_labels(read_state *reader, const table *rows, size_t column, bool may_repeat)
{
    label_set labels = {0};
    for (size_t i = 0, count; i < rows->rows.count; i++) {
        const int *values = table_values(rows, i, &count);
        const char *name = column < count ? table_name(rows, values[column]) : NULL;
        if (name) {
            may_repeat = may_repeat && !is_word_label(substring_of(name), 0)
                         && !is_color_label(substring_of(name)) && *name != '[';
            label_set_add(&labels, substring_of(name));
        }
    }
    return !label_set_has_repeats(reader, &labels) || may_repeat;
}

static survey survey_table(read_state *reader, const table *rows)
{
    survey found = {.has_equal_firsts = true, .label = -1, .usual = -1};
    const int *first = NULL;
    for (size_t i = 0, count; !rows->has_no_values && i < rows->rows.count; i++) {
        const int *values = table_values(rows, i, &count);
        if (count == 0)
            continue;
        first = found.rows++ == 0 ? values : first;
        found.width = found.width < 4 ? count : found.width;
        found.has_origin = found.has_origin || (count > 1 && values[0] == 0 && values[1] == 0);
        found.has_equal_firsts = found.has_equal_firsts && values[0] == first[0];
        for (size_t k = 0; k < count; k++)
            found.names[k] += table_name(rows, values[k]) != NULL;
    }
    for (size_t k = 0; k < found.width && found.label < 0; k++)
        if (2 * found.names[k] > found.rows && holds_labels(reader, rows, k, found.width == 5))
            found.label = (int)k;
    bool counts_bins = found.has_equal_firsts && found.rows > 2 && found.names[0] == 0;
    if (!is_empty(rows->wording) && !reader->settings.form)
        return found;
    if (found.width == 4 || (found.width == 5 && 2 * found.names[4] > found.rows))
        found.usual = 0;
    else if (found.width == 5 && !counts_bins)
        found.usual = 1;
    if (found.usual == 1 && 2 * found.names[0] <= found.rows)
        found.label = 0;
    return found;
}

/* A row that is no rectangle is a fault. */
static rect_list list_of(read_state *reader, const table *rows, const field_list *columns)
{
    rect_list list = {.declared = rows->declared};
    int usual = usual_width(rows);
    for (size_t i = 0, count; i < rows->rows.count && is_going(reader); i++) {
        const int *values = rows->has_no_values ? NULL : table_values(rows, i, &count);
        if (!values && !rows->has_no_values)
            continue;
        record fields = {.is_overlong = values && count > columns->count};
        fields.is_broken = !values || fields.is_overlong || rows->rows.items[i].width != usual;
        char digits[MAX_LIST_FIELDS][12];
        for (size_t k = 0; !fields.is_broken && k < count; k++) {
            const char *name = table_name(rows, values[k]);
            if (!name && columns->items[k] < NUMBER_FIELDS)
                set_number(&fields, columns->items[k], values[k]);
            else if (columns->items[k] != FIELD_OTHER
                     && (name || snprintf(digits[k], 12, "%d", values[k])))
                set_field(&fields, columns->items[k], substring_of(name ? name : digits[k]));
        }
        add_record(reader, &list, &fields, rows->rows.items[i].at);
    }
    return list;
}

/* `row 0, column 4` and `A: 0 4 5 2` give rows first, where a program gives x. */
static bool gives_rows_first(substring wording, const column_order *order)
{
    for (substring text = wording, word; !is_empty(word = take_atom(&text));)
        if (is_among(word, "row rows col cols column columns"))
            return is_one_of(*word.start, "Rr");
    return order == &orders[1] && has_byte(wording, ':') && !has_any(wording, "([{,");
}

/* Proposes one order from a column on, if it fits as well as that asks. */
static void propose_order(read_state *reader, const table *rows, const survey *seen, size_t start,
                          const column_order *order, fit least, readings *all)
{
    field_list columns = {.count = seen->width > start + 4 ? seen->width : start + 4};
    bool is_mirrored =
        !order->is_named && !reader->settings.form && gives_rows_first(rows->wording, order);
    for (size_t k = 0; k < columns.count; k++)
        columns.items[k] = k >= start && k < start + 4 ? order->fields[k - start] ^ is_mirrored
                           : (int)k == seen->label     ? FIELD_LABEL
                                                       : FIELD_OTHER;
    rect_list list = list_of(reader, rows, &columns);
    fit found = reader->origin.damaged ? FIT_NONE : rect_list_fit(&list);
    bool is_declared = order->is_named || (order->form && demands(reader, order->form));
    bool has_origin = false;
    for (size_t i = 0; i < list.items.count; i++)
        has_origin |= list.items.items[i].box.row == 0 && list.items.items[i].box.column == 0;
    bool is_plausible = (has_origin && list.items.count > 2) || rows->declared.height > 0;
    reading offered = {.support = is_declared             ? DECLARED
                                  : found == FIT_COMPLETE ? CONFIRMED
                                                          : PARSES,
                       .meaning = order->names,
                       .doubt = is_plausible ? NULL : "the rectangles leave wide gaps",
                       .rules_may_confirm = true};
    if (offered.support == CONFIRMED && list.tile_count == 1 && list.items.count > 2
        && !order->form)
        offered = (reading){.support = PARSES,
                            .meaning = order->names,
                            .doubt = "one label makes one tile of all its rectangles"};
    if (found >= least) {
        static const char skipped[] = ",_,_,_,_,_,_,_,_,_,_,_,_,_";
        if (order->form && (int)start == seen->usual)
            snprintf(offered.from, sizeof offered.from, "%s", order->form);
        else
            snprintf(offered.from, sizeof offered.from, "%.*s%s%.*s", 2 * (int)start, skipped + 1,
                     order->names, 2 * (int)(columns.count - start - 4), skipped);
        char hint[128];
        snprintf(hint, sizeof hint,
                 "read as %s; --from names another order, such as corners or w,h,x,y",
                 order->names);
        offered.tiling = rect_list_finish(reader, &list, is_declared ? NULL : hint);
    }
    rect_list_release(&list);
    if (least == FIT_NONE || !reader->origin.damaged) {
        propose(reader, all, offered);
        return;
    }
    mondrian_tiling_free(offered.tiling);
    if (reader->origin.faults.failed)
        fail_memory(&reader->error);
    diagnostics_release(&reader->origin.faults);
    reader->origin.damaged = false;
}

static bool holds_numbers(const survey *seen, size_t start)
{
    return start + 4 <= seen->width
           && (seen->names[start] | seen->names[start + 1] | seen->names[start + 2]
               | seen->names[start + 3])
                  == 0;
}

/* Of a list and its mirror image on the diagonal, the usual layout gives rows first; longer rows
 * come from packing programs, which give x first. */
static bool is_tried(const read_state *reader, const column_order *order, bool is_usual)
{
    if (reader->settings.form && !demands(reader, "json") && !demands(reader, "grid"))
        return order->form && demands(reader, order->form);
    return order != &orders[is_usual ? 1 : 0];
}

/* Proposes the orders that --from has a name for, in their usual place. True if one is confirmed.
 */
static bool propose_named_orders(read_state *reader, const table *rows, const survey *seen,
                                 fit least, readings *all)
{
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i].form && is_tried(reader, &orders[i], true))
            propose_order(reader, rows, seen, seen->usual == 1, &orders[i], least, all);
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i].support >= CONFIRMED)
            return true;
    return false;
}

/* In `Tiles (x, y, w, h):` the names end the line, and say more than how it was sorted. */
static bool caption_names_order(const buffer *caption, field order[RECT_NUMBERS])
{
    substring text = contents_of(caption);
    if (find_text(text, " by ") || !take_field_order(&text, false, order))
        return false;
    substring more = take_atom(&text);
    return !is_digit(first_byte(more)) && is_empty(take_atom(&text));
}

/* The lines themselves, a declaration, a comment or a caption may name the columns. */
static bool text_names_order(const read_state *reader, const table *rows, field order[RECT_NUMBERS])
{
    substring wording = rows->wording;
    substring own = contents_of(&reader->origin.source.text);
    own.end = length_of(own) > NAMING_BYTES ? own.start + NAMING_BYTES : own.end;
    return take_field_order(&wording, true, order) || take_field_order(&own, false, order)
           || caption_names_order(&reader->above.title, order)
           || caption_names_order(&reader->above.recent[0], order)
           || caption_names_order(&reader->above.recent[1], order);
}

bool propose_lists(read_state *reader, const table *rows, grid_evidence as_grid, readings *all)
{
    if (reader->fields.count > 0) {
        rect_list list = list_of(reader, rows, &reader->fields);
        propose(reader, all,
                (reading){rect_list_finish(reader, &list, NULL), DECLARED, .meaning = ""});
        return true;
    }
    survey seen = survey_table(reader, rows);
    bool is_sure = rows->is_list || rows->rows.count > MAX_GRID_SIDE;
    bool has_names = seen.label >= 0 && seen.names[seen.label] > 0;
    bool looks_so =
        is_sure || (seen.usual >= 0 && (has_names || (seen.width == 4 && seen.has_origin)));
    bool tries_all = seen.rows > 2 && !(as_grid.forms_regions && as_grid.has_large_tiles);
    column_order named = {NULL, "the fields that the text names", .is_named = true};
    bool is_named = (tries_all || looks_so) && !reader->settings.form
                    && text_names_order(reader, rows, named.fields);
    for (size_t start = 0; is_named && start < seen.width && all->count == 0; start++)
        if (holds_numbers(&seen, start))
            propose_order(reader, rows, &seen, start, &named,
                          (int)start == seen.usual ? FIT_PARTIAL : FIT_COMPLETE, all);
    if (all->count > 0)
        return true;
    bool is_settled =
        seen.usual >= 0 && holds_numbers(&seen, (size_t)seen.usual)
        && propose_named_orders(reader, rows, &seen,
                                looks_so || seen.width == 4 ? FIT_PARTIAL : FIT_COMPLETE, all);
    for (size_t start = 0; tries_all && !is_settled && start + 4 <= seen.width; start++)
        for (size_t i = 0; holds_numbers(&seen, start) && i < COUNT_OF(orders); i++) {
            bool is_usual = (int)start == seen.usual;
            if (!(is_usual && orders[i].form) && is_tried(reader, &orders[i], is_usual))
                propose_order(reader, rows, &seen, start, &orders[i], FIT_COMPLETE, all);
        }
    if (all->count > 0)
        return looks_so && !as_grid.forms_regions;
    if (is_named && seen.usual >= 0) {
        propose_order(reader, rows, &seen, (size_t)seen.usual, &named, FIT_NONE, all);
        return true;
    }
    if (!is_sure && !(looks_so && as_grid.splits_labels && !as_grid.has_large_tiles))
        return false;
    propose_named_orders(reader, rows, &seen, FIT_NONE, all);
    return true;
}

/* Some column rises all the way, apart from its neighbor, and the numbers lie further apart than
 * the labels of a grid of this size. */
bool is_progress(const table *rows, grid_evidence as_grid)
{
    size_t height = rows->rows.count;
    size_t width = (size_t)rows->rows.items[0].width;
    if (rows->has_no_values || height < 3 || height == width || as_grid.has_large_tiles
        || (size_t)(as_grid.highest - as_grid.lowest) <= height * width
        || rows->values.count != height * width)
        return false;
    bool rises = false;
    for (size_t k = 0; k < width; k++) {
        const int *value = rows->values.items + k;
        const int *beside = k > 0 ? value - 1 : value + 1;
        size_t row = 1;
        while (row < height && !table_name(rows, value[row * width])
               && value[row * width] > value[(row - 1) * width]
               && (width == 1 || value[row * width] != beside[row * width]))
            row++;
        rises = rises || row == height;
    }
    return rises && (width < 4 || !table_has_origin(rows, 0));
}
