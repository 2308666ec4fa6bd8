#include "write/write.h"

static const struct {
    mondrian_choice choice;
    form_writer *write;
} writable[] = {
    {{"grid", "one line a row, one label a cell"}, write_grid},
    {{"json", "one object a board, with its size and its rectangles"}, write_json},
    {{"rects", "CSV with one rectangle a line"}, write_rects},
};

mondrian_choice writable_form_at(size_t index)
{
    return index < COUNT_OF(writable) ? writable[index].choice : (mondrian_choice){0};
}

bool write_tiling(const mondrian_tiling *tiling, const write_settings *settings, sink *out,
                  mondrian_error *error)
{
    for (size_t i = 0; i < COUNT_OF(writable); i++)
        if (!settings->form || strcmp(writable[i].choice.name, settings->form) == 0)
            return tiling_check_intact(tiling, error)
                   && writable[i].write(tiling, settings, out, error) && sink_check(out, error);
    return fail_misuse(error, "boards cannot be written in the form \"%.40s\"", settings->form);
}

bool visit_runs(const mondrian_tiling *tiling, run_visitor *visit, void *closure)
{
    size_t count = tiling->pieces.count;
    int width = tiling->size.width;
    keyed *order = allocate(count, sizeof *order);
    piece *starting = allocate((size_t)width, sizeof *starting); /* the last one in each column */
    for (uint32_t i = 0; order && i < count; i++)
        order[i] = (keyed){(uint64_t)tiling->pieces.items[i].box.row, i};
    bool ok = order && starting && sort_keyed(order, count);
    size_t next = 0;
    for (int row = 0; ok && row < tiling->size.height; row++) {
        for (; next < count && order[next].key == (uint64_t)row; next++) {
            piece part = tiling->pieces.items[order[next].index];
            starting[part.box.column] = part;
        }
        for (int start = 0, end = 0; ok && start < width; start = end) {
            bool is_tile = rect_bottom(starting[start].box) > row;
            while (end < width && is_tile == (rect_bottom(starting[end].box) > row)
                   && (!is_tile || starting[end].tile == starting[start].tile))
                end += is_tile ? starting[end].box.width : 1;
            ok = visit(closure, is_tile ? tile_label(tiling, starting[start].tile) : NULL, start,
                       end - start);
        }
    }
    free(order);
    free(starting);
    return ok;
}
