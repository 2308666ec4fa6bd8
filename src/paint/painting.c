#include "paint/painting.h"

#include "base/sort.h"
#include "game/game.h"
#include "paint/canvas.h"

static bool check_enough(const palette *palette, size_t needed, const char *purpose,
                         mondrian_error *error)
{
    return needed <= (size_t)palette->pigment_count
           || fail_as(error, MONDRIAN_REFUSED, "small-palette",
                      "the board needs %zu colors%s, but the palette has only %d", needed, purpose,
                      palette->pigment_count);
}

static bool paint_minimum(const canvas *canvas, const paint_settings *settings, painting *out,
                          mondrian_error *error)
{
    coloring colors;
    if (!color_graph(&canvas->touching, &settings->search, &colors, error))
        return false;
    for (uint32_t i = 0; i < colors.vertex_count; i++)
        out->pigments[i] = colors.colors[i];
    rank_by_area(canvas, out->pigments);
    out->timed_out = colors.lower_bound < colors.color_count;
    size_t needed = (size_t)colors.color_count;
    coloring_release(&colors);
    return check_enough(&settings->palette, needed, "", error);
}

static bool paint_labels(const canvas *canvas, const paint_settings *settings, painting *out,
                         mondrian_error *error)
{
    uint32_t count = canvas->touching.vertex_count;
    keyed *order = allocate(count, sizeof *order);
    for (uint32_t i = 0; order && i < count; i++)
        order[i] = (keyed){canvas->patches[i].label, i};
    bool ok = (order && sort_keyed(order, count)) || fail_memory(error);
    size_t labels = 0;
    for (uint32_t i = 0; ok && i < count; i++) {
        labels += i == 0 || order[i].key != order[i - 1].key;
        out->pigments[order[i].index] = (uint8_t)(labels - 1);
    }
    free(order);
    rank_by_area(canvas, out->pigments);
    return ok && check_enough(&settings->palette, labels, ", one for each label", error);
}

static bool paint_composition(const canvas *canvas, const paint_settings *settings, painting *out,
                              mondrian_error *error)
{
    return compose(canvas, settings->palette.pigment_count, settings->search.seed, out->pigments)
           || fail_memory(error);
}

typedef bool (*painter)(const canvas *canvas, const paint_settings *settings, painting *out,
                        mondrian_error *error);

static const painter painters[] = {
    [COLOR_BY_MINIMUM] = paint_minimum,
    [COLOR_BY_LABEL] = paint_labels,
    [COLOR_BY_PAINTING] = paint_composition,
};

/* Turns a painting of a whole game into that of one frame. */
static bool narrow_to_frame(const mondrian_tiling *frame, painting *out)
{
    uint32_t *placements = frame_placements(frame);
    uint8_t *pigments = placements ? allocate(frame->tiles.count, 1) : NULL;
    for (size_t i = 0; pigments && i < frame->tiles.count; i++)
        pigments[i] = out->pigments[placements[i]];
    free(placements);
    free(out->pigments);
    out->pigments = pigments;
    return pigments != NULL;
}

static int count_different(const uint8_t *pigments, size_t count)
{
    bool seen[MAX_PIGMENTS] = {false};
    int different = 0;
    for (size_t i = 0; i < count; i++) {
        different += !seen[pigments[i]];
        seen[pigments[i]] = true;
    }
    return different;
}

bool paint_tiling(const mondrian_tiling *tiling, const paint_settings *settings, painting *out,
                  mondrian_error *error)
{
    canvas canvas;
    bool ok = tiling->origin.frame.game
                  ? canvas_of_game(tiling->origin.frame.game, settings->touch, &canvas)
                  : canvas_of_tiling(tiling, settings->touch, &canvas);
    *out = (painting){.pigments = ok ? allocate(canvas.touching.vertex_count, 1) : NULL};
    ok = (out->pigments || fail_memory(error))
         && painters[settings->color_by](&canvas, settings, out, error)
         && (!tiling->origin.frame.game || narrow_to_frame(tiling, out) || fail_memory(error));
    if (ok)
        out->pigment_count = count_different(out->pigments, tiling->tiles.count);
    canvas_release(&canvas);
    return ok;
}

bool paint_coloring(const coloring *colors, const palette *palette, painting *out,
                    mondrian_error *error)
{
    *out = (painting){allocate(colors->vertex_count, 1), colors->color_count,
                      colors->lower_bound < colors->color_count};
    for (uint32_t i = 0; out->pigments && i < colors->vertex_count; i++)
        out->pigments[i] = colors->colors[i];
    return (out->pigments || fail_memory(error))
           && check_enough(palette, (size_t)colors->color_count, "", error);
}

void painting_release(painting *painting)
{
    free(painting->pigments);
    *painting = (struct painting){0};
}
