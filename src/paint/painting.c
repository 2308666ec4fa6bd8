#include "paint/painting.h"

#include "base/numbering.h"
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

/* Which of the palette's pigments each patch gets. */
typedef struct choice {
    uint8_t *pigments;
    bool minimal;
    bool timed_out;
} choice;

static bool paint_minimum(const canvas *canvas, const paint_settings *settings, choice *out,
                          mondrian_error *error)
{
    coloring colors;
    if (!color_canvas(canvas, settings->search, &colors, error))
        return false;
    for (uint32_t i = 0; i < colors.vertex_count; i++)
        out->pigments[i] = colors.colors[i];
    rank_by_area(canvas, out->pigments);
    out->timed_out = colors.lower_bound < colors.color_count;
    out->minimal = !out->timed_out;
    size_t needed = (size_t)colors.color_count;
    coloring_release(&colors);
    return check_enough(&settings->palette, needed, "", error);
}

static bool paint_labels(const canvas *canvas, const paint_settings *settings, choice *out,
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

static bool paint_composition(const canvas *canvas, const paint_settings *settings, choice *out,
                              mondrian_error *error)
{
    return compose(canvas, settings->palette.pigment_count, settings->search.seed, out->pigments)
           || fail_memory(error);
}

typedef bool (*painter)(const canvas *canvas, const paint_settings *settings, choice *out,
                        mondrian_error *error);

static const painter painters[] = {
    [COLOR_BY_MINIMUM] = paint_minimum,
    [COLOR_BY_LABEL] = paint_labels,
    [COLOR_BY_PAINTING] = paint_composition,
};

/* Turns a painting of a whole game into that of one frame. */
static bool narrow_to_frame(const mondrian_tiling *frame, choice *out)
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

static bool start(size_t tiles, const paint_settings *settings, painting *out)
{
    const palette *palette = &settings->palette;
    *out = (painting){
        allocate(tiles, sizeof(uint32_t)),
        .scheme = {palette->ink, palette->empty, palette->paper, palette->names_paper, false}};
    bool ok = out->numbers != NULL;
    for (int i = 0; ok && i < palette->pigment_count; i++)
        ok = ARRAY_PUSH(&out->colors, palette->pigments[i]);
    return ok;
}

static bool finish(size_t tiles, const paint_settings *settings, const choice *chosen,
                   painting *out)
{
    if (!start(tiles, settings, out))
        return false;
    bool seen[MAX_PIGMENTS] = {false};
    for (size_t i = 0; i < tiles; i++) {
        out->numbers[i] = chosen->pigments[i];
        out->color_count += !seen[chosen->pigments[i]];
        seen[chosen->pigments[i]] = true;
    }
    out->minimal = chosen->minimal;
    out->timed_out = chosen->timed_out;
    return true;
}

bool paint_tiling(const mondrian_tiling *tiling, const paint_settings *settings, painting *out,
                  mondrian_error *error)
{
    const game *game = tiling->origin.frame.game;
    canvas canvas;
    bool ok = game ? canvas_of_game(game, settings->touch, &canvas)
                   : canvas_of_tiling(tiling, settings->touch, &canvas);
    choice chosen = {.pigments = ok ? allocate(canvas.touching.vertex_count, 1) : NULL};
    *out = (painting){0};
    ok = (chosen.pigments || fail_memory(error))
         && painters[settings->color_by](&canvas, settings, &chosen, error)
         && (((!game || narrow_to_frame(tiling, &chosen))
              && finish(tiling->tiles.count, settings, &chosen, out))
             || fail_memory(error));
    out->minimal &= !game;
    free(chosen.pigments);
    canvas_release(&canvas);
    return ok;
}

bool paint_coloring(const coloring *colors, const paint_settings *settings, painting *out,
                    mondrian_error *error)
{
    bool minimal = colors->lower_bound == colors->color_count;
    *out = (painting){0};
    return check_enough(&settings->palette, (size_t)colors->color_count, "", error)
           && (finish(colors->vertex_count, settings, &(choice){colors->colors, minimal, !minimal},
                      out)
               || fail_memory(error));
}

bool paint_given(const mondrian_tiling *tiling, const int32_t *colors,
                 const paint_settings *settings, painting *out, mondrian_error *error)
{
    numbering seen = {0};
    bool ok = start(tiling->tiles.count, settings, out) || fail_memory(error);
    uint32_t first = (uint32_t)out->colors.count;
    for (size_t i = 0; ok && i < tiling->tiles.count; i++) {
        out->numbers[i] = first + number_of(&seen, (uint64_t)colors[i]);
        ok = ((rgb)colors[i] <= RGB_WHITE
              || fail_misuse(error, "the color of tile %zu is not from 0 to 0xFFFFFF", i))
             && ((!seen.failed
                  && (out->numbers[i] < out->colors.count
                      || ARRAY_PUSH(&out->colors, (rgb)colors[i])))
                 || fail_memory(error));
    }
    out->color_count = (int)seen.count;
    numbering_release(&seen);
    return ok;
}

void painting_release(painting *painting)
{
    free(painting->numbers);
    free(painting->colors.items);
    *painting = (struct painting){0};
}
