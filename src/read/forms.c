#include "read/forms.h"

/* In the order of detection: the more a form demands of its first line, the earlier it is. */
static const form readable[] = {
    {{"json", "JSON, or Python's and NumPy's lists"}, read_json, ORDER_UNKNOWN},
    {{"moves", "board N, then add and remove lines"}, read_moves, ORDER_UNKNOWN},
    {{"outline", "tiles drawn with +-|, _| or box characters"}, read_outline, ORDER_UNKNOWN},
    {{"bouwkamp", "Bouwkamp codes of squared rectangles"}, read_bouwkamp, ORDER_UNKNOWN},
    {{"rects", "rectangles; bare numbers are row, column, height, width"}, read_rects, ORDER_RECTS},
    {{"xywh", "rectangles; bare numbers are x, y, width, height"}, NULL, ORDER_XYWH},
    {{"corners", "rectangles; bare numbers are x0, y0, x1, y1"}, NULL, ORDER_CORNERS},
    {{"grid", "one line a row, one label a cell"}, read_grid, ORDER_CELLS},
};

mondrian_choice readable_form_at(size_t index)
{
    return index < COUNT_OF(readable) ? readable[index].choice : (mondrian_choice){0};
}

const form *find_form(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(readable); i++)
        if (strcmp(readable[i].choice.name, name) == 0)
            return &readable[i];
    return NULL;
}

/* A form that gives numbers an order also reads them from lines and from nested lists. */
static bool is_allowed(const form *demanded, const form *candidate)
{
    if (!demanded || candidate == demanded)
        return true;
    if (candidate->read == read_rects)
        return demanded->order > ORDER_CELLS;
    return demanded->order != ORDER_UNKNOWN
           && (candidate->read == read_json || candidate->read == read_grid);
}

mondrian_tiling *read_any_form(mondrian_reader *reader)
{
    size_t dropped = reader->input.dropped;
    for (size_t i = 0; i < COUNT_OF(readable); i++) {
        if (!readable[i].read || !is_allowed(reader->demanded, &readable[i]))
            continue;
        mondrian_tiling *tiling = readable[i].read(reader);
        if (tiling || !reader_is_ok(reader) || reader->input.dropped != dropped)
            return tiling;
    }
    return NULL;
}
