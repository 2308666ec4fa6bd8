/* Lists of rectangles whose numbers no header names. Any rows are a grid, but rectangles rarely fit
 * together by chance. So each order is tried on each run of neighboring columns. */
#include "base/hash.h"
#include "base/random.h"
#include "read/grid/grid.h"

typedef struct column_order {
    const char *form; /* the name for --from, if it has one */
    int count;
    field fields[RECT_NUMBERS];
} column_order;

static const column_order orders[] = {
    {"rects", 4, {FIELD_Y0, FIELD_X0, FIELD_HEIGHT, FIELD_WIDTH}},
    {"xywh", 4, {FIELD_X0, FIELD_Y0, FIELD_WIDTH, FIELD_HEIGHT}},
    {"corners", 4, {FIELD_X0, FIELD_Y0, FIELD_X1, FIELD_Y1}},
    {NULL, 4, {FIELD_WIDTH, FIELD_HEIGHT, FIELD_X0, FIELD_Y0}},
    {NULL, 3, {FIELD_X0, FIELD_Y0, FIELD_SIDE}},
};

/* What the columns hold. They count from the first that is not blank. */
typedef struct survey {
    const table *rows;
    int width;
    size_t first_row; /* 1 below a line of sizes, or a literal's header */
    size_t height;    /* without blank rows */
    size_t numbers[KEPT_FIELDS];
    bool has_origin; /* some row has two zeros in a row, but not only zeros */
    bool has_empty_cell;
    bool is_ragged;
    column_order named; /* by --from or by the text nearby, unless its count is 0 */
} survey;

/* One way to read the columns, and how well its whole rectangles fit. */
typedef struct reading {
    field_list columns;
    fit fit;
    bool has_holes; /* some row is no rectangle */
} reading;

static survey survey_table(const table *rows, int row_width)
{
    survey seen = {rows, .width = min_int(rows->filled.width, KEPT_FIELDS)};
    const char *name;
    table_value(rows, 0, 1, &name);
    seen.first_row = rows->is_literal
                         ? name && field_named(substring_of(name)) < FIELD_SIDE
                         : rows->rows.items[0].width < min_int(row_width, RECT_NUMBERS);
    for (size_t row = seen.first_row; row < rows->rows.count; row++) {
        int pairs = 0;
        int others = 0;
        for (int column = 0, left = 1, value; column < seen.width; column++, left = value) {
            value = table_value(rows, row, rows->filled.column + column, &name);
            seen.numbers[column] += !name || is_number(substring_of(name));
            seen.has_empty_cell |= name && strcmp(name, "_") == 0;
            pairs += value == 0 && left == 0;
            others += name ? *name != '\0' : value != 0;
        }
        seen.height += pairs + others > 0;
        seen.has_origin |= pairs > 0 && others > 0;
        seen.is_ragged |= rows->rows.items[row].width != row_width;
    }
    return seen;
}

/* `--from`, or four names in a row in the title or at the start of a literal, give the order. */
static void find_named_order(const read_state *reader, survey *seen)
{
    substring title = contents_of(&reader->above.title);
    substring own = contents_of(&reader->origin.source.text);
    own.end = own.start + (seen->rows->is_literal ? strnlen(own.start, 200) : 0);
    if (take_field_order(&own, seen->named.fields)
        || (!find_text(title, " by ") && take_field_order(&title, seen->named.fields)
            && has_only(title, ")]:; ")))
        seen->named.count = RECT_NUMBERS;
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i].form && demands(reader, orders[i].form))
            seen->named = orders[i];
}

/* A row that is no rectangle is a fault, unless there are `holes` to note it in. */
static rect_list list_of(read_state *reader, const survey *seen, const field_list *columns,
                         bool *holes)
{
    const table *rows = seen->rows;
    rect_list list = {0};
    for (size_t row = seen->first_row; row < rows->rows.count && is_going(reader); row++) {
        record fields = {.is_overlong = (size_t)seen->width > columns->count};
        fields.is_broken =
            fields.is_overlong
            || (seen->is_ragged
                && rows->rows.items[row].width != rows->rows.items[seen->first_row].width);
        char digits[MAX_FIELDS][12];
        bool is_blank = true;
        for (int i = 0; i < (int)columns->count; i++) {
            const char *name;
            int value = table_value(rows, row, rows->filled.column + i, &name);
            is_blank &= name && !*name;
            if (!name && columns->items[i] < NUMBER_FIELDS)
                set_number(&fields, columns->items[i], value);
            else if (columns->items[i] != FIELD_OTHER
                     && (name || snprintf(digits[i], 12, "%d", value)))
                set_field(&fields, columns->items[i], substring_of(name ? name : digits[i]));
        }
        if (!is_blank && holes && !is_rect(&fields))
            *holes = true;
        else if (!is_blank)
            add_record(reader, &list, &fields, rows->rows.items[row].at);
    }
    return list;
}

/* False unless the columns from `start` on hold mostly numbers. */
static bool try_order(read_state *reader, const survey *seen, const column_order *order, int start,
                      reading *how)
{
    *how = (reading){.columns.count = (size_t)seen->width};
    size_t numbers = 0;
    for (int i = 0; i < seen->width; i++) {
        bool is_used =
            i >= start && i < start + order->count && 2 * seen->numbers[i] >= seen->height;
        how->columns.items[i] = is_used ? order->fields[i - start] : FIELD_OTHER;
        numbers += is_used ? seen->numbers[i] : 0;
    }
    if (numbers <= (size_t)(order->count - 1) * seen->height)
        return false;
    rect_list list = list_of(reader, seen, &how->columns, &how->has_holes);
    how->fit = list.items.count > 0 ? rect_list_fit(reader, &list) : FIT_NONE;
    rect_list_release(&list);
    return true;
}

/* The first reading that covers a board; or else, of the usual ones, the first that fits or the
 * first of all, and those that fit are counted. Of five numbers the first is most likely an id. A
 * short row gives its row first; longer ones come from packing programs, which give x first. */
static reading best_reading(read_state *reader, const survey *seen, int *fitting)
{
    reading best = {0};
    for (int place = 0; place < seen->width; place++) {
        bool is_usual = best.columns.count == 0;
        for (size_t i = 0; i < (seen->named.count ? 1 : COUNT_OF(orders)); i++) {
            const column_order *order = seen->named.count ? &seen->named : &orders[i];
            reading next;
            if ((order->count == 3) != (seen->width == 3) || order == &orders[seen->width <= 5]
                || !try_order(reader, seen, order,
                              seen->width == 5 && place < 2 ? 1 - place : place, &next))
                continue;
            if (next.fit == FIT_COMPLETE && !next.has_holes)
                return next;
            *fitting += is_usual && order != &orders[3] && next.fit != FIT_NONE;
            if (best.columns.count == 0 || (*fitting > 0 && best.fit == FIT_NONE))
                best = next;
        }
    }
    return best;
}

/* Labels differ, unless they are the short names of tiles of several rectangles. Other values that
 * repeat are colors, flags or bins. */
static bool holds_labels(read_state *reader, const survey *seen, int column)
{
    hash_map values = {0};
    bool are_short = seen->width == 5;
    for (size_t row = seen->first_row; row < seen->rows->rows.count; row++) {
        const char *name;
        int value = table_value(seen->rows, row, seen->rows->filled.column + column, &name);
        are_short = are_short && name && is_plain_label(substring_of(name));
        if (!name || *name)
            hash_map_index(&values, name ? hash_bytes(0, name, strlen(name)) : (uint64_t)value);
    }
    bool holds = values.failed ? fail_memory(&reader->error)
                               : values.count == seen->height || (are_short && values.count > 1);
    hash_map_release(&values);
    return holds;
}

static mondrian_tiling *finish_list(read_state *reader, const survey *seen, field_list columns)
{
    bool is_named = seen->named.count > 0 || reader->fields.count > 0;
    for (int i = 0; reader->fields.count == 0 && i < (int)columns.count; i++)
        if (columns.items[i] == FIELD_OTHER && (seen->numbers[i] == 0 || seen->width == 5)
            && holds_labels(reader, seen, i))
            columns.items[i] = FIELD_NAME;
    rect_list list = list_of(reader, seen, &columns, NULL);
    list.declared = seen->rows->declared;
    return rect_list_finish(
        reader, &list,
        is_named ? NULL : "--from names another order of the numbers, such as w,h,x,y");
}

bool read_bare_list(read_state *reader, const table *rows, const mondrian_tiling *grid,
                    size_t labels, mondrian_tiling **board)
{
    int width = rows->filled.width;
    size_t splits = grid->tiles.count - labels;
    bool has_large_tiles = 2 * (int64_t)grid->tiles.count <= grid->coverage;
    if (!rows->is_list
        && (rows->is_packed || width < 3 || width > MOST_FIELDS || rows->rows.count < 2
            || (splits == 0 && (has_large_tiles || width == 3))))
        return false;
    survey seen = survey_table(rows, rows->rows.items[rows->rows.count - 1].width);
    find_named_order(reader, &seen);
    int fitting = 0;
    reading best = reader->fields.count > 0 ? (reading){.columns = reader->fields}
                                            : best_reading(reader, &seen, &fitting);
    bool is_exact = best.fit == FIT_COMPLETE && !best.has_holes
                    && (seen.height > 2 || rows->is_list || (splits > 0 && width > 3));
    bool is_open = best.columns.count > 0 && !seen.has_empty_cell && !seen.is_ragged
                   && (seen.first_row == 0 || rows->is_literal)
                   && (seen.has_origin || !rows->is_prose);
    bool is_likely = seen.has_origin && !has_large_tiles && width > 3;
    bool is_faulty =
        (is_open && best.has_holes
         && (is_likely || (splits > 0 && fitting > 0 && (width > 3 || seen.has_origin))))
        || (seen.named.count == width && fitting == 0);
    bool looks_tiled =
        splits == 0 || width == 3 || 3 * rows->repeats >= size_area(grid->size)
        || (has_large_tiles && 3 * splits <= grid->tiles.count)
        || (fitting == 0
            && (rows->is_aligned || rows->is_literal ? !is_likely
                                                     : has_large_tiles && !seen.has_origin));
    /* A list with gaps needs something that says that it is one. */
    bool is_declared = seen.named.count > 0 || (rows->is_literal && is_likely)
                       || (rows->declared.height > 0 && !same_size(rows->declared, grid->size));
    if (is_exact || is_faulty || (rows->is_list && (fitting < 2 || best.has_holes))
        || (is_open && is_declared && fitting == 1 && (!looks_tiled || is_likely)))
        *board = finish_list(
            reader, &seen,
            best.columns.count > 0
                ? best.columns
                : (field_list){RECT_NUMBERS, {FIELD_Y0, FIELD_X0, FIELD_HEIGHT, FIELD_WIDTH}});
    else if (rows->is_list || (is_open && !looks_tiled))
        refuse(reader, "ambiguous",
               "say what they are with --from grid, --from rects, --from xywh, --from corners, or "
               "a header such as x,y,w,h",
               "these numbers do not look like the cells of a grid, and as rectangles they %s",
               fitting > 0 ? "leave gaps" : "do not fit together");
    else
        return false;
    return true;
}
