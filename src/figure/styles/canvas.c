/* Oil on an unframed canvas: several whites, brush marks, and lines that run off the edge. */
#include "figure/styles/styles.h"

/* In borders. Every other horizontal is heavier, by a pixel at least. */
static const double VERTICAL_WEIGHT = 0.74;
static const double HORIZONTAL_WEIGHTS[] = {0.95, 1.4, 0.95, 1.15};

static const int MOST_CHROMA_OF_A_WHITE = 72;
static const double BRUSH_WIDTH = 0.042;    /* as a share of the art */
static const double LEAST_BRUSH_WIDTH = 15; /* in pixels; a thumbnail could not show finer work */
static const double COVER = 0.75;           /* of a tile, by the strokes of one coat */
static const double LEAST_SHARE_WITH_RIDGES = 0.06; /* of the page, which keeps sheets small */

enum {
    COATS = 3,
    MOST_CORNERS = 18
};

/* How far a color is from gray, from 0 to 255. */
static int chroma(rgb color)
{
    int red = rgb_channel(color, 0);
    int green = rgb_channel(color, 1);
    int blue = rgb_channel(color, 2);
    return max_int(red, max_int(green, blue)) - min_int(red, min_int(green, blue));
}

typedef struct brush_stroke {
    point center;
    point along;  /* from the center to the end */
    point across; /* and to the side */
    double bend;
    box within;
    random_source random;
} brush_stroke;

/* Both measures run from -1 to 1. At its tile's edge a stroke is pressed flat. */
static point point_on(const brush_stroke *stroke, double along, double across)
{
    across += stroke->bend * along * along;
    point at = {stroke->center.x + along * stroke->along.x + across * stroke->across.x,
                stroke->center.y + along * stroke->along.y + across * stroke->across.y};
    box area = stroke->within;
    return (point){fmin(fmax(round(10 * at.x) / 10, area.x), box_right(area)),
                   fmin(fmax(round(10 * at.y) / 10, area.y), box_bottom(area))};
}

/* It starts blunt, and frays where the brush lifts. */
static void add_body(scene *scene, brush_stroke *stroke)
{
    static const point edge[] = {{0, 1},     {-0.5, 1},    {-0.9, 0.8}, {-1, 0.3},
                                 {-1, -0.3}, {-0.9, -0.8}, {-0.5, -1},  {0, -1}};
    const size_t fringe = MOST_CORNERS - COUNT_OF(edge) - 1;
    point corners[MOST_CORNERS];
    size_t count = 0;
    for (; count < COUNT_OF(edge); count++)
        corners[count] = point_on(stroke, edge[count].x, edge[count].y);
    for (size_t i = 0; i < fringe; i++) {
        double along = random_real(&stroke->random, 0.2, 0.55) + (i % 2 == 1 ? 0.45 : 0);
        corners[count++] = point_on(stroke, along, 2.0 * (double)i / (double)(fringe - 1) - 1);
    }
    scene_add_polygon(scene, corners, count);
}

/* The light side of a ridge lies just before its shadow. */
static void add_ridges(scene *scene, brush_stroke *stroke, int side)
{
    const int ridges = 4;
    for (int i = 0; i < ridges; i++) {
        double width = random_real(&stroke->random, 0.07, 0.17);
        double at = (2 * (i + random_real(&stroke->random, 0, 1)) / ridges - 1) + side * width / 2;
        double from = random_real(&stroke->random, -0.95, -0.5);
        double step = random_real(&stroke->random, 0.3, 0.5);
        const point corners[] = {point_on(stroke, from, at),
                                 point_on(stroke, from + step, at - width / 2),
                                 point_on(stroke, from + 2 * step, at - width / 2),
                                 point_on(stroke, from + 3 * step, at),
                                 point_on(stroke, from + 2 * step, at + width / 2),
                                 point_on(stroke, from + step, at + width / 2)};
        scene_add_polygon(scene, corners, COUNT_OF(corners));
    }
}

static brush_stroke next_stroke(random_source *random, box area, double width, bool upright)
{
    brush_stroke stroke = {.within = area};
    stroke.center.x = area.x + area.width * random_real(random, 0, 1);
    stroke.center.y = area.y + area.height * random_real(random, 0, 1);
    double slope = random_real(random, -0.32, 0.32);
    double length = width * random_real(random, 1.1, 2.4);
    length *= random_below(random, 2) ? 1 : -1;
    double girth = random_real(random, 0.32, 0.6) * width / fabs(length);
    stroke.along = upright ? (point){slope * length, length} : (point){length, slope * length};
    stroke.across = (point){-girth * stroke.along.y, girth * stroke.along.x};
    stroke.bend = random_real(random, -0.5, 0.5);
    stroke.random.state = random_next(random);
    return stroke;
}

/* The tone whose channels differ from the paint's by at most `change`, more on a strong color. */
static ink tone_of(ink paint, double change)
{
    rgb ground = ink_rgb(paint);
    int gap = 1;
    for (int channel = 0; channel < 3; channel++)
        gap = max_int(gap, change < 0 ? rgb_channel(ground, channel)
                                      : 255 - rgb_channel(ground, channel));
    double percent = 100 * fabs(change) * (1 + chroma(ground) / 300.0) / gap;
    return ink_tinted(paint, change < 0 ? RGB_BLACK : RGB_WHITE, min_int(40, (int)lround(percent)));
}

/* The marks that a flat brush leaves in oil paint: broad strokes in slightly different tones, which
 * cross at shallow angles, and the ridges that its hairs draw along each of them. */
void add_brushwork(const art *art, size_t index, ink paint)
{
    static const double body_changes[COATS] = {-2.5, 2, -0.8};
    const tile *shape = &art->tiling->tiles.items[index];
    box bounds = lattice_bounds(&art->grid);
    double width = BRUSH_WIDTH * sqrt(bounds.width * bounds.height / sqrt(share_of_page(art)));
    bool is_fine = width >= LEAST_BRUSH_WIDTH && share_of_page(art) >= LEAST_SHARE_WITH_RIDGES;
    width = fmax(width, LEAST_BRUSH_WIDTH);
    uint32_t label = scene_keep_label(art->scene, tile_label(art->tiling, index));
    /* Each coat is its strokes, then the shadows of their ridges, and then the lights. */
    for (int pass = 0; pass < (is_fine ? 3 * COATS : 4); pass += is_fine ? 1 : 3) {
        int side = pass % 3 == 2 ? -1 : pass % 3;
        ink tone = tone_of(paint, body_changes[pass / 3] - 3.2 * side);
        scene_begin(art->scene,
                    item_on((scene_item){SHAPE_POLYGONS, ROLE_TEXTURE, tone, .tile = label},
                            ink_rgb(paint)));
        for (size_t i = 0; i < shape->piece_count; i++) {
            rect cells = art->tiling->pieces.items[shape->first_piece + i].box;
            random_source random = {scramble(random_at(art, cells).state + (uint64_t)pass / 3)};
            box area = art_cover(art, cells);
            bool upright = area.height > area.width * random_real(&random, 0.5, 2);
            double wanted = COVER * area.width * area.height / (3 * width * width);
            for (int left = (int)(wanted + random_real(&random, 0, 1)); left > 0; left--) {
                brush_stroke stroke = next_stroke(&random, area, width, upright);
                if (side == 0)
                    add_body(art->scene, &stroke);
                else
                    add_ridges(art->scene, &stroke, side);
            }
        }
    }
}

static bool has_only_grays(const painting *painting)
{
    for (int i = 0; i < painting->pigment_count; i++)
        if (chroma(painting->colors.items[i]) > 0)
            return false;
    return true;
}

/* The first pigment gets a little of another, as a painter mixes warm and cool whites. All are
 * darker than it, so that the canvas has an edge on white paper. */
ink canvas_ink(const art *art, size_t index)
{
    static const struct {
        rgb toward;
        int percent;
    } mixes[] = {{0x808080, 4}, {0xC0A060, 8}, {0x808890, 8}, {0x7FA6C8, 13}};
    const subject *subject = art->subject;
    ink plain = tile_ink(art, index);
    if (plain.number > 0 || emphasis_of(art, index) != EMPHASIS_PLAIN
        || chroma(plain.color) > MOST_CHROMA_OF_A_WHITE)
        return plain;
    /* The coolest white could pass for an empty cell. */
    bool has_gaps =
        subject->is_step || whole_of(art->subject)->tiling->coverage < size_area(art->grid.cells);
    random_source random = random_at(art, subject->tiling->tiles.items[index].box);
    uint32_t mix = random_below(&random, (uint32_t)COUNT_OF(mixes) - has_gaps);
    return ink_tinted(plain, has_only_grays(&subject->painting) ? 0x909090 : mixes[mix].toward,
                      mixes[mix].percent);
}

/* A weight in borders as pixels. A heavy line leaves half of even the narrowest tile. */
static double thickness_of(const art *art, double weight, double least)
{
    const lattice *grid = &art->grid;
    double most = grid->border + fmax(0, grid->narrowest - grid->border) / 3;
    weight *= bold_line(art, 0.012, 0.5);
    return grid->snapped ? fmin(fmax(least, round(weight)), floor(most)) : fmin(weight, most);
}

/* The weights take turns down the final board. A game has none, so there they go by the row. An
 * explanation fades tiles into the paper, and so needs a frame. */
void add_canvas_lines(const art *art)
{
    if (art->subject->explained || !art->rimless) {
        add_framed_lines(art);
        return;
    }
    double thin = thickness_of(art, VERTICAL_WEIGHT, 1);
    random_source random = random_at(art, (rect){0});
    int turn = 1 + (int)random_below(&random, COUNT_OF(HORIZONTAL_WEIGHTS));
    seam_list seams = inner_seams(art, art->tiling);
    seam_list final = inner_seams(art, whole_of(art->subject)->tiling);
    scene_begin(art->scene, (scene_item){.role = ROLE_LINES, .ink = art->line_ink});
    for (size_t i = 0, passed = 0; !art->scene->failed && i < seams.count; i++) {
        seam line = seams.items[i];
        box area = line_along(art, seam_cells(line), thin);
        if (!line.vertical) {
            for (; final.items[passed].line < line.line; passed++)
                turn += final.items[passed + 1].line != final.items[passed].line;
            int kind =
                (art->subject->is_step ? line.line : turn) % (int)COUNT_OF(HORIZONTAL_WEIGHTS);
            double weight = thickness_of(art, HORIZONTAL_WEIGHTS[kind], thin + 1 + kind % 2);
            box heavy = line_along(art, seam_cells(line), weight);
            area = (box){area.x, heavy.y, area.width, heavy.height};
        }
        scene_add(art->scene, area);
    }
    free(seams.items);
    free(final.items);
}
