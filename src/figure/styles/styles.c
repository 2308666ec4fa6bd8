#include "figure/styles/styles.h"

#include "figure/styles/parts.h"

static void add_flat_tile(const art *art, size_t index)
{
    fill_tile(art, index, tile_ink(art, index));
}

static void add_closed_lines(const art *art)
{
    add_framed_lines(art, art->line_ink);
}

static const style classic_style = {add_flat_tile, add_closed_lines, .color_by = COLOR_BY_MINIMUM};
extern const style canvas_style;
extern const style boogie_style;

static const struct {
    mondrian_choice choice;
    const style *style;
} styles[] = {
    {{"classic", "flat colors in a closed frame of equal lines"}, &classic_style},
    {{"canvas", "an unframed oil painting: brushed whites and a few primaries"}, &canvas_style},
    {{"boogie", "yellow lines with colored beads, and blocks in some tiles"}, &boogie_style},
};

mondrian_choice style_choice_at(size_t index)
{
    return index < COUNT_OF(styles) ? styles[index].choice : (mondrian_choice){0};
}

const style *style_at(size_t index)
{
    return styles[index].style;
}

color_by style_color_by(const figure_settings *settings)
{
    /* Without lines, only their colors can tell the tiles apart. */
    bool has_lines = !is_set(settings->border) || settings->border.value > 0;
    color_by mode = has_lines ? style_at(settings->style)->color_by : COLOR_BY_MINIMUM;
    return mode == COLOR_BY_CANVAS && settings->outline == OUTLINE_LOZENGE ? COLOR_BY_LOZENGE
                                                                           : mode;
}
