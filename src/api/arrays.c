/* Checking a caller's cells and rectangles, on their way to the builders that text goes through. */
#include "api/settings.h"
#include "base/utf8.h"
#include "tiling/from_rects.h"
#include "tiling/grid_builder.h"

#include <mondrian/arrays.h>

#include <string.h>

_Static_assert(MONDRIAN_MAX_GRID_SIDE == MAX_GRID_SIDE, "the header must state the limit");

#define refuse(error, code, ...) fail_as(error, MONDRIAN_REFUSED, code, __VA_ARGS__)

static const char *empty_label_of(const mondrian_options *options)
{
    const settings *chosen = settings_of(options);
    const char *label = chosen->read.empty_label;
    label = label ? label : settings_rules(chosen, NULL)->empty_label;
    return label ? label : "";
}

/* Clean text without spaces at its ends. It lasts until the buffer changes. */
static const char *tidy(const char *text, buffer *room, mondrian_error *error)
{
    buffer_truncate(room, 0);
    utf8_append_clean(room, text ? text : "", text ? strlen(text) : 0);
    if (room->failed) {
        fail_memory(error);
        return NULL;
    }
    while (room->length > 0 && room->data[room->length - 1] == ' ')
        buffer_truncate(room, room->length - 1);
    return room->length > 0 ? room->data + strspn(room->data, " ") : "";
}

static const char *tidy_label(const char *text, buffer *room, mondrian_error *error)
{
    const char *label = tidy(text, room, error);
    if (text && label && *label) { /* the spaces round a label are part of it */
        buffer_truncate(room, 0);
        utf8_append_clean(room, text, strlen(text));
        label = room->data;
    }
    bool ok = label
              && (strlen(label) <= LONGEST_LABEL
                  || fail_too_large(error, "a label has more than the limit of 200 bytes"));
    return ok ? label : NULL;
}

static mondrian_tiling *with_title(mondrian_tiling *tiling, const char *given,
                                   mondrian_error *error)
{
    buffer room = {0};
    const char *title = tiling ? tidy(given, &room, error) : NULL;
    size_t length = title ? strnlen(title, LONGEST_TITLE) : 0;
    while (length > 0 && (title[length] & 0xC0) == 0x80) /* inside a character */
        length--;
    if (length > 0)
        tiling->title = copy_text(title, length);
    bool ok = title && (length == 0 || tiling->title || fail_memory(error));
    buffer_release(&room);
    if (ok)
        return tiling;
    mondrian_tiling_free(tiling);
    return NULL;
}

static bool check_board(size board, mondrian_error *error)
{
    if (shorter(board) < 1)
        return refuse(error, "no-board", "there is no board: %d × %d has no cells", board.height,
                      board.width);
    return longer(board) <= MAX_SIDE
           || fail_too_large(error, "the board has more than the limit of 1,000,000 cells a side");
}

typedef struct cell_names {
    const char *const *labels; /* or NULL */
    size_t count;
    const char *empty;
    buffer room;
} cell_names;

/* A cell's label, which is "" if it is empty. NULL on failure. */
static const char *name_cell(cell_names *names, int number, cell at, mondrian_error *error)
{
    char digits[sizeof "-2147483648"];
    if (!names->labels) {
        snprintf(digits, sizeof digits, "%d", number);
    } else if (number < 0 || (size_t)number >= names->count) {
        (void)fail_misuse(error, "the cell at row %d, column %d is %d, but there are %zu labels",
                          at.row, at.column, number, names->count);
        return NULL;
    }
    const char *label =
        tidy_label(names->labels ? names->labels[number] : digits, &names->room, error);
    bool empty =
        label
        && (strcmp(label, "_") == 0 || strcmp(label, ".") == 0 || strcmp(label, names->empty) == 0);
    return empty ? "" : label;
}

static bool add_row(grid_builder *grid, const int *row, int columns, cell_names *names,
                    mondrian_error *error)
{
    if (grid->size.height > 0 && memcmp(row, row - columns, (size_t)columns * sizeof *row) == 0)
        return grid_repeat_row(grid, error);
    for (int start = 0, end = 0; start < columns; start = end) {
        while (end < columns && row[end] == row[start])
            end++;
        const char *label = name_cell(names, row[start], (cell){grid->size.height, start}, error);
        if (!label || !grid_add_cells(grid, label, strlen(label), end - start, (span){0}, error))
            return false;
    }
    return grid_end_row(grid, error);
}

mondrian_tiling *mondrian_tiling_from_cells(int rows, int columns, const int *cells,
                                            const char *const *labels, size_t label_count,
                                            const char *title, const mondrian_options *options,
                                            mondrian_error *error)
{
    cell_names names = {labels, label_count, empty_label_of(options), {0}};
    grid_builder grid = {0};
    bool ok = (max_int(rows, columns) <= MAX_GRID_SIDE
               || fail_too_large(error, "the grid has more than the limit of 5,000 cells a side"))
              && check_board((size){rows, columns}, error)
              && (cells || fail_misuse(error, "the cells are NULL"));
    for (int row = 0; ok && row < rows; row++)
        ok = add_row(&grid, cells + (size_t)row * (size_t)columns, columns, &names, error);
    mondrian_tiling *tiling = ok ? grid_finish(&grid, error) : NULL;
    grid_release(&grid);
    buffer_release(&names.room);
    return with_title(tiling, title, error);
}

/* The least board that reaches as far as the rectangles, or one that is too large. */
static size reach_of(const rect *rects, size_t count)
{
    size reach = {count > 0, count > 0};
    for (size_t i = 0; i < count; i++) {
        if (rects[i].row < 0 || rects[i].column < 0 || shorter(rect_size(rects[i])) < 1)
            continue;
        if (!rect_is_inside(rects[i], (size){MAX_SIDE, MAX_SIDE}))
            return (size){MAX_SIDE + 1, MAX_SIDE + 1};
        reach.height = max_int(reach.height, rect_bottom(rects[i]));
        reach.width = max_int(reach.width, rect_right(rects[i]));
    }
    return reach;
}

static bool check_place(size board, rect box, size_t index, mondrian_error *error)
{
    if (shorter(rect_size(box)) < 1)
        return refuse(error, "bad-rectangle", "rectangle %zu, %d × %d, has a side below 1", index,
                      box.height, box.width);
    return rect_is_inside(box, board)
           || refuse(error, "out-of-bounds",
                     "rectangle %zu, %d × %d at row %d, column %d, reaches outside the %d × %d "
                     "board",
                     index, box.height, box.width, box.row, box.column, board.height, board.width);
}

static bool check_overlaps(size board, const labeled_rect *rects, size_t count,
                           mondrian_error *error)
{
    uint32_t *overlapped = find_overlaps(board, rects, count);
    bool ok = overlapped || fail_memory(error);
    for (size_t i = 0; ok && i < count; i++) {
        rect box = rects[i].box;
        ok = overlapped[i] == NO_TILE
             || refuse(error, "overlap",
                       "rectangle %zu, %d × %d at row %d, column %d, overlaps rectangle %u", i,
                       box.height, box.width, box.row, box.column, (unsigned)overlapped[i]);
    }
    free(overlapped);
    return ok;
}

/* Appends the labels, each with its terminator. */
static bool tidy_labels(const char *const *labels, size_t count, buffer *out, mondrian_error *error)
{
    buffer room = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        const char *label = tidy_label(labels ? labels[i] : NULL, &room, error);
        ok = label != NULL;
        if (ok)
            buffer_append(out, label, strlen(label) + 1);
    }
    buffer_release(&room);
    return ok && (!out->failed || fail_memory(error));
}

/* Gives the rectangles those labels, drops the ones that are gaps, and counts the rest. */
static size_t label_rects(labeled_rect *rects, size_t count, const char *label, const char *empty)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++, label += strlen(label) + 1)
        if (!*label || strcmp(label, empty) != 0)
            rects[kept++] = (labeled_rect){.box = rects[i].box, .label = *label ? label : NULL};
    return kept;
}

mondrian_tiling *mondrian_tiling_from_rects(int rows, int columns, const mondrian_rect *rects,
                                            const char *const *labels, size_t count,
                                            const char *title, const mondrian_options *options,
                                            mondrian_error *error)
{
    bool ok =
        (rects || count == 0 || fail_misuse(error, "the rectangles are NULL"))
        && (count <= MAX_RECTS
            || fail_too_large(error, "there are more than the limit of 3,000,000 rectangles"));
    size board = ok && rows == 0 && columns == 0 ? reach_of(rects, count) : (size){rows, columns};
    if (!ok || !check_board(board, error))
        return NULL;

    labeled_rect *placed = allocate(count, sizeof *placed);
    ok = placed || fail_memory(error);
    for (size_t i = 0; ok && i < count; i++) {
        placed[i].box = rects[i];
        ok = check_place(board, rects[i], i, error);
    }
    buffer names = {0};
    mondrian_tiling *tiling = NULL;
    if (ok && check_overlaps(board, placed, count, error)
        && tidy_labels(labels, count, &names, error)) {
        size_t kept = label_rects(placed, count, names.data, empty_label_of(options));
        tiling = tiling_from_rects(board, placed, kept, error);
    }
    buffer_release(&names);
    free(placed);
    return with_title(tiling, title, error);
}
