#include "api/animation.h"

#include "base/sort.h"
#include "figure/figure.h"
#include "tiling/from_rects.h"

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

/* A frame is laid out as a picture of its own would be. If that has another size, it is centered in
 * the animation's, and if its cells are too large for that, they give way. */
static bool add_frame(const animation *animation, encoder *encoder, const settings *chosen,
                      subject subject, mondrian_error *error)
{
    extent wanted = animation->extent;
    diagnostics repeated = {0}; /* the picture has its warnings already */
    figure_settings figure = chosen->figure;
    layout layout = layout_for(chosen, encoder->format, &repeated);
    layout.settings = &figure;
    scene scene = {0};
    mondrian_error why = {0};
    bool ok = false;
    for (int attempt = 0; attempt < 3 && !ok && why.status != MONDRIAN_NO_MEMORY; attempt++) {
        scene_release(&scene);
        ok = (figure.poster ? lay_out_poster : lay_out_single)(&layout, &subject, &scene, &why)
             && ((lround(scene.extent.width) == lround(wanted.width)
                  && lround(scene.extent.height) == lround(wanted.height))
                 || fail_as(&why, MONDRIAN_REFUSED, "no-room",
                            "the picture does not fit the animation"));
        figure.size = (picture_size){{wanted.width - 2 * animation->trim_inset, UNIT_PIXEL},
                                     {wanted.height - 2 * animation->trim_inset, UNIT_PIXEL}};
        figure.cell = attempt == 0 ? figure.cell : (length){0};
    }
    if (!ok && error)
        *error = why;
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

/* The first few tiles of an order, and their colors' numbers. */
static mondrian_tiling *first_tiles(const subject *whole, const keyed *order, size_t count,
                                    uint32_t *numbers, mondrian_error *error)
{
    const mondrian_tiling *all = whole->tiling;
    ARRAY(labeled_rect) rects = {0};
    bool ok = true;
    for (size_t i = 0; i < count; i++) {
        const tile *each = &all->tiles.items[order[i].index];
        for (size_t j = 0; ok && j < each->piece_count; j++)
            ok = ARRAY_PUSH(&rects, (labeled_rect){all->pieces.items[each->first_piece + j].box,
                                                   .label = tile_label(all, order[i].index)})
                 || fail_memory(error);
    }
    mondrian_tiling *part =
        ok ? tiling_from_rects(all->size, rects.items, rects.count, error) : NULL;
    free(rects.items);
    for (size_t i = 0; part && i < part->tiles.count; i++) {
        rect first = part->pieces.items[part->tiles.items[i].first_piece].box;
        numbers[i] = whole->painting.numbers[mondrian_tiling_tile_at(all, first.row, first.column)];
    }
    return part;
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
    keyed *order = allocate((size_t)tiles, sizeof *order);
    for (int i = 0; order && i < tiles; i++)
        order[i] = (keyed){(uint64_t)whole->tiling->tiles.items[i].at.line, (uint32_t)i};
    bool ok =
        (frame.painting.numbers && order && sort_keyed(order, (size_t)tiles)) || fail_memory(error);
    for (int i = 0; ok && i < frames; i++) {
        size_t count = (size_t)((int64_t)tiles * i / frames);
        mondrian_tiling *part = first_tiles(whole, order, count, frame.painting.numbers, error);
        const char *title = whole->tiling->title;
        frame.tiling = frame.facts.tiling = part;
        ok = part
             && (!title || (part->title = copy_text(title, strlen(title))) || fail_memory(error))
             && (!shows_field(chosen, "{colors")
                 || count_colors(chosen, part, &frame.facts.colors, NULL, error))
             && add_frame(animation, encoder, chosen, frame, error);
        mondrian_tiling_free(part);
    }
    free(frame.painting.numbers);
    free(order);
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
    animation->held[animation->held_count++] = retain(picture, &picture->refcount);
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
