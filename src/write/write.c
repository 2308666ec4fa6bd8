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
