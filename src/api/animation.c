#include "api/animation.h"

#include "base/sort.h"
#include "figure/figure.h"

enum {
    MOST_HELD_PIECES = 200000,
    /* A board of many tiles gets several in each frame. */
    FEWEST_FRAMES = 8,
    MOST_FRAMES = 500,
    PIECES_IN_ALL_FRAMES = 4000000
};

/* In seconds. */
static const double USUAL_DURATION = 10;
static const double QUICKEST_FRAME = 0.04;
static const double SLOWEST_FRAME = 0.5;

static bool has_extent(const scene *scene, extent wanted)
{
    return lround(scene->extent.width) == lround(wanted.width)
           && lround(scene->extent.height) == lround(wanted.height);
}

static bool lay_out_frame(const animation *animation, const layout *layout, const subject *subject,
                          scene *scene, mondrian_error *error)
{
    scene_release(scene);
    *scene = (struct scene){0};
    return (layout->settings->poster ? lay_out_poster : lay_out_single)(layout, subject, scene,
                                                                        error)
           && (has_extent(scene, animation->extent)
               || fail_as(error, MONDRIAN_REFUSED, "no-room",
                          "the picture does not fit the animation"));
}

/* A frame is laid out as a picture of its own would be. If that has another size, it is centered in
 * the animation's, and if its cells are too large for that, they give way. */
static bool add_frame(const animation *animation, encoder *encoder, const settings *chosen,
                      subject subject, mondrian_error *error)
{
    diagnostics repeated = {0}; /* the picture has its warnings already */
    figure_settings figure = chosen->figure;
    layout layout = layout_for(chosen, encoder->format, &repeated);
    layout.settings = &figure;
    scene scene = {0};
    mondrian_error first_try;
    bool ok = lay_out_frame(animation, &layout, &subject, &scene, &first_try);
    double insets = 2 * animation->trim_inset;
    figure.size = (picture_size){{animation->extent.width - insets, UNIT_PIXEL},
                                 {animation->extent.height - insets, UNIT_PIXEL}};
    if (!ok && first_try.status != MONDRIAN_NO_MEMORY && is_set(figure.cell))
        ok = lay_out_frame(animation, &layout, &subject, &scene, &first_try);
    figure.cell = (length){0};
    if (!ok)
        ok = first_try.status == MONDRIAN_NO_MEMORY
                 ? fail_memory(error)
                 : lay_out_frame(animation, &layout, &subject, &scene, error);
    ok = ok && encoder_add(encoder, &scene, error);
    scene_release(&scene);
    diagnostics_release(&repeated);
    return ok;
}

static bool add_whole(const animation *animation, encoder *encoder, const mondrian_picture *picture,
                      mondrian_error *error)
{
    const settings *chosen = settings_of(picture->options);
    encoder->settings = chosen->output;
    subject frame = picture->subject;
    frame.finished = frame.is_step ? NULL : &picture->subject;
    return add_frame(animation, encoder, chosen, frame, error);
}

/* The place of each tile in the order in which the text names them, in an array to free(). */
static uint32_t *find_places(const mondrian_tiling *tiling)
{
    uint32_t count = (uint32_t)tiling->tiles.count;
    keyed *order = allocate(count, sizeof *order);
    for (uint32_t i = 0; order && i < count; i++)
        order[i] = (keyed){(uint64_t)tiling->tiles.items[i].at.line, i};
    uint32_t *places = order && sort_keyed(order, count) ? allocate(count, sizeof *places) : NULL;
    for (uint32_t i = 0; places && i < count; i++)
        places[order[i].index] = i;
    free(order);
    return places;
}

/* The tiles whose places are below `count`, and their colors' numbers. */
static mondrian_tiling *first_tiles(const subject *whole, const uint32_t *places, size_t count,
                                    uint32_t *numbers, mondrian_error *error)
{
    const mondrian_tiling *all = whole->tiling;
    mondrian_tiling *part = tiling_new(all->size, error);
    if (!part)
        return NULL;
    buffer_append(&part->labels, all->labels.data, all->labels.length);
    part->title = all->title ? copy_text(all->title, strlen(all->title)) : NULL;
    bool ok = !part->labels.failed && (part->title || !all->title);
    for (size_t i = 0; ok && i < all->tiles.count; i++) {
        if (places[i] >= count)
            continue;
        tile copy = all->tiles.items[i];
        const piece *pieces = &all->pieces.items[copy.first_piece];
        uint32_t index = (uint32_t)part->tiles.count;
        numbers[index] = whole->painting.numbers[i];
        part->coverage += copy.area;
        copy.first_piece = (uint32_t)part->pieces.count;
        ok = ARRAY_PUSH(&part->tiles, copy);
        for (size_t j = 0; ok && j < copy.piece_count; j++)
            ok = ARRAY_PUSH(&part->pieces, (piece){pieces[j].box, index});
    }
    if (ok)
        return part;
    mondrian_tiling_free(part);
    fail_memory(error);
    return NULL;
}

static bool add_tile_by_tile(const animation *animation, encoder *encoder,
                             const mondrian_picture *picture, mondrian_error *error)
{
    const settings *chosen = settings_of(picture->options);
    const subject *whole = &picture->subject;
    int tiles = (int)whole->tiling->tiles.count;
    int affordable = (int)(PIECES_IN_ALL_FRAMES / (whole->tiling->pieces.count + 1));
    int frames = min_int(tiles, max_int(FEWEST_FRAMES, min_int(MOST_FRAMES, affordable)));
    encoder->settings = chosen->output;
    if (chosen->output.frame_time == 0)
        encoder->settings.frame_time =
            fmax(QUICKEST_FRAME, fmin(SLOWEST_FRAME, USUAL_DURATION / max_int(frames, 1)));

    subject frame = *whole;
    frame.finished = whole;
    /* These speak of tiles that are yet to come. */
    frame.explained = NULL;
    frame.painting.minimal = false;
    frame.painting.numbers = allocate((size_t)tiles, sizeof(uint32_t));
    uint32_t *places = find_places(whole->tiling);
    bool ok = (frame.painting.numbers && places) || fail_memory(error);
    for (int i = 0; ok && i < frames; i++) {
        size_t count = (size_t)((int64_t)tiles * i / frames);
        mondrian_tiling *part = first_tiles(whole, places, count, frame.painting.numbers, error);
        frame.tiling = frame.facts.tiling = part;
        ok = part
             && (!shows_field(chosen, "{colors")
                 || count_colors(chosen, part, &frame.facts.colors, NULL, error))
             && add_frame(animation, encoder, chosen, frame, error);
        mondrian_tiling_free(part);
    }
    free(frame.painting.numbers);
    free(places);
    frame = *whole;
    frame.finished = whole;
    return ok && add_frame(animation, encoder, chosen, frame, error);
}

static bool add_held(animation *animation, encoder *encoder, mondrian_error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < animation->held_count; i++)
        ok = add_whole(animation, encoder, animation->held[i], error);
    animation_release(animation);
    return ok;
}

bool animation_add(animation *animation, encoder *encoder, mondrian_picture *picture,
                   mondrian_error *error)
{
    const char *name = encoder->format->shown.name;
    scene scene = {0};
    bool ok = lay_out_picture(picture, usable_format(name, settings_of(picture->options), error),
                              &scene, error);
    if (ok && encoder->pages == 0) {
        animation->extent = (extent){fmax(animation->extent.width, scene.extent.width),
                                     fmax(animation->extent.height, scene.extent.height)};
        animation->trim_inset = scene.trim_inset;
    }
    scene_release(&scene);
    if (!ok || encoder->pages > 0)
        return ok && add_whole(animation, encoder, picture, error);
    animation->held[animation->held_count++] = hold(picture, &picture->holders);
    animation->held_pieces += picture->subject.tiling->pieces.count;
    size_t count = animation->held_count;
    return count == 1 || (count < MOST_HELD && animation->held_pieces < MOST_HELD_PIECES)
           || add_held(animation, encoder, error);
}

bool animation_finish(animation *animation, encoder *encoder, mondrian_error *error)
{
    return animation->held_count == 1
               ? add_tile_by_tile(animation, encoder, animation->held[0], error)
               : add_held(animation, encoder, error);
}

void animation_release(animation *animation)
{
    for (size_t i = 0; i < animation->held_count; i++)
        mondrian_picture_free(animation->held[i]);
    animation->held_count = 0;
}
