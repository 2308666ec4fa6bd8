/* Oil on an unframed canvas: several whites, brush marks, and lines that run off the edge. */
#include "figure/styles/classic.h"
#include "figure/styles/styles.h"
#include "figure/styles/variety.h"

/* In borders. Every other horizontal is heavier, by a pixel at least. */
static const double VERTICAL_WEIGHT = 0.68;
static const double HORIZONTAL_WEIGHTS[] = {0.92, 1.5, 0.92, 1.14};

static const double HAIRS_ON_A_PAGE = 7500;
static const double LEAST_SPACING = 11;  /* in pixels; a thumbnail could not show finer hairs */
static const double WIDEST_HAIR = 0.005; /* as a share of the art */
static const int MOST_CHROMA_OF_A_WHITE = 72;

static int chroma(rgb color)
{
    int red = rgb_channel(color, 0);
    int green = rgb_channel(color, 1);
    int blue = rgb_channel(color, 2);
    return max_int(red, max_int(green, blue)) - min_int(red, min_int(green, blue));
}

static bool has_only_grays(const painting *painting)
{
    for (int i = 0; i < painting->pigment_count; i++)
        if (chroma(painting->colors.items[i]) > 0)
            return false;
    return true;
}

/* The first pigment is broken with a little of another, as a painter mixes warm and cool whites.
 * All are darker than it, so that the canvas has an edge on white paper. */
static ink broken_ink(const art *art, size_t index)
{
    static const struct {
        rgb toward;
        int percent;
    } mixes[] = {{0x808080, 4}, {0xC0A060, 8}, {0x808890, 9}, {0x7FA6C8, 14}};
    const subject *subject = art->subject;
    ink plain = tile_ink(art, index);
    if (plain.number > 0 || emphasis_of(art, index) != EMPHASIS_PLAIN
        || chroma(plain.color) > MOST_CHROMA_OF_A_WHITE)
        return plain;
    /* The coolest white could pass for an empty cell. */
    uint32_t kinds = (uint32_t)COUNT_OF(mixes) - (has_empty_cells(art) || subject->is_step);
    uint32_t mix = deal(art, subject->tiling->tiles.items[index].box, index, kinds);
    return ink_tinted(plain, has_only_grays(&subject->painting) ? 0x909090 : mixes[mix].toward,
                      mixes[mix].percent);
}

typedef struct brush {
    random_source random;
    bool upright;
    double spacing; /* each square of this side has one hair's mark */
    double widest;
} brush;

/* Strokes go down the area one after another, and each leaves the marks of a few hairs. */
static void brush_over(const art *art, brush *brush, box area, double share)
{
    const int hairs = 3;
    const double least_slenderness = 45; /* a stubbier mark looks like a diamond */
    random_source random = {random_next(&brush->random)};
    area = box_transposed(area, brush->upright);
    double wanted = share * area.width * area.height / (brush->spacing * brush->spacing) / hairs;
    int strokes = (int)(wanted + random_between(&random, 0, 1));
    for (int stroke = 0; stroke < strokes; stroke++) {
        double length = brush->spacing * random_between(&random, 6, 24);
        point at = {area.x + area.width * random_between(&random, 0, 1), area.y - brush->widest};
        at.y += area.height * (stroke + random_between(&random, 0, 1)) / strokes;
        for (int hair = 0; hair < hairs; hair++) {
            extent sides = {length * random_between(&random, 0.5, 1), 0};
            sides.height = brush->widest * random_between(&random, 0.25, 1);
            at.x += length * random_between(&random, -0.15, 0.15);
            box mark = box_intersection(box_around(at, sides), area);
            mark.height = fmin(mark.height, mark.width / least_slenderness);
            at.y += brush->widest * random_between(&random, 0.6, 1.4);
            if (mark.height > 0)
                scene_add(art->page->scene, box_transposed(mark, brush->upright));
        }
    }
}

static void add_texture(const art *art, size_t index, ink paint)
{
    static const struct {
        rgb toward;
        double strength; /* the most that a channel changes */
        double share;
    } tones[] = {{RGB_BLACK, 3, 0.45}, {RGB_BLACK, 6.5, 0.2}, {RGB_WHITE, 5, 0.35}};
    const mondrian_tiling *tiling = art->subject->tiling;
    const tile *shape = &tiling->tiles.items[index];
    box bounds = lattice_bounds(&art->grid);
    double spacing = sqrt(bounds.width * bounds.height / (HAIRS_ON_A_PAGE * share_of_detail(art)));
    spacing = fmax(spacing, LEAST_SPACING);
    brush brush = {random_at(art, shape->box), .spacing = spacing,
                   .widest = fmin(spacing / 4, WIDEST_HAIR * art_scale(art))};
    /* The brush mostly goes the long way. Across the rows of a bent tile, their joints would show.
     */
    double lean = random_between(&brush.random, 0.5, 2);
    brush.upright = shape->piece_count == 1 && shape->box.height > lean * shape->box.width;
    rgb ground = ink_rgb(paint);
    uint32_t label = scene_keep_label(art->page->scene, tile_label(tiling, index));
    for (size_t i = 0; i < COUNT_OF(tones); i++) {
        int gap = 1;
        for (int channel = 0; channel < 3; channel++)
            gap = max_int(
                gap, abs(rgb_channel(ground, channel) - rgb_channel(tones[i].toward, channel)));
        /* The eye sees less of a mark on a strong color. */
        double strength = tones[i].strength * (1 + chroma(ground) / 400.0);
        int percent = min_int(30, (int)lround(100 * strength / gap));
        scene_begin(art->page->scene,
                    item_on((scene_item){SHAPE_SPINDLES, ROLE_TEXTURE, .tile = label,
                                         .ink = ink_tinted(paint, tones[i].toward, percent)},
                            ground));
        for (size_t j = 0; j < shape->piece_count; j++)
            brush_over(art, &brush,
                       art_cover(art, tiling->pieces.items[shape->first_piece + j].box),
                       tones[i].share);
    }
}

static void add_tile(const art *art, size_t index)
{
    ink paint = broken_ink(art, index);
    fill_tile(art, index, paint);
    if (emphasis_of(art, index) == EMPHASIS_PLAIN && !art->page->settings->patterns)
        add_texture(art, index, paint);
}

/* A weight in borders as pixels. A heavy line leaves most of even the narrowest tile. */
static double thickness_of(const art *art, double weight, double least)
{
    const lattice *grid = &art->grid;
    double most =
        grid->border + fmax(0, grid->cell * art->subject->features.narrowest - grid->border) / 3;
    if (!grid->snapped)
        return fmin(weight * grid->border, most);
    return fmin(fmax(least, round(weight * grid->border)), floor(most));
}

/* How much of a line lies before the place where two tiles' colors meet. */
static double before_middle(const lattice *grid, double thickness)
{
    return grid->snapped ? floor(thickness / 2) : thickness / 2;
}

static void add_open_lines(const art *art)
{
    const mondrian_tiling *tiling = art->subject->tiling;
    const lattice *grid = &art->grid;
    seam_list seams = {0};
    art->page->scene->failed |= !find_seams(tiling->pieces.items, tiling->pieces.count, &seams);
    scene_begin(art->page->scene, (scene_item){.role = ROLE_LINES, .ink = art->line_ink});
    double thin = thickness_of(art, VERTICAL_WEIGHT, 1);
    size_t rows = 0;
    for (size_t i = 0; i < seams.count; i++) {
        seam line = seams.items[i];
        if (line.line == 0 || line.line == (line.vertical ? grid->cells.width : grid->cells.height))
            continue;
        rect cells = seam_cells(line);
        box area = lattice_cover(grid, cells);
        /* A vertical ends inside a horizontal, which makes the corner. */
        area.x -= before_middle(grid, thin);
        area.width += thin;
        if (!line.vertical) {
            rows += i == 0 || seams.items[i - 1].line != line.line;
            size_t kind =
                deal(art, (rect){.row = line.line}, rows - 1, COUNT_OF(HORIZONTAL_WEIGHTS));
            area.height =
                thickness_of(art, HORIZONTAL_WEIGHTS[kind], thin + 1 + (double)(kind % 2));
            area.y -= before_middle(grid, area.height);
        }
        scene_add(art->page->scene, run_out(art, cells, area));
    }
    free(seams.items);
}

/* An explanation fades tiles into the paper, and so needs a frame. */
static void add_lines(const art *art)
{
    if (art->subject->explained || art->open)
        add_framed_lines(art, art->line_ink);
    else
        add_open_lines(art);
}

const style canvas_style = {add_tile, add_lines, COLOR_BY_RIM, .frameless = true};
