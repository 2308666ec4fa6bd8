/* The figure of one board: a column of a title, the art, its pieces, and captions. */
#include "base/sort.h"
#include "figure/art/art.h"
#include "figure/figure.h"
#include "figure/fitting.h"
#include "figure/type.h"
#include "figure/words.h"

#include <stdio.h>
#include <string.h>

/* The design is drawn for a picture of this size, and scaled. */
static const double DESIGN_SIZE = 860;
static const double PADDING = 40;
static const double AXES_TYPE_SIZE = 20;
static const double LEAST_TEXT_WIDTH = 520;
static const double PAPER_MARGIN_SHARE = 0.085;

static const double CAPTION_DROP = 1.5;   /* in ems, from the piece to the baseline */
static const double CAPTION_AREA = 14;    /* in square ems, with the gaps round it */
static const double CAPTIONS_SHARE = 0.3; /* of the room, at most */

enum {
    TITLE,
    CAPTION,
    EXPLANATION,
    EXPLANATION_DETAIL,
    TEXTS
};

static const struct {
    double size;
    double in_font_sizes; /* its size where the page has one */
    weight weight;
    int most_lines;
    double gap; /* toward the art */
} type_of[TEXTS] = {
    [TITLE] = {38, 1.25, WEIGHT_BOLD, 3, 24},
    [CAPTION] = {28, 1, WEIGHT_REGULAR, 4, 26},
    [EXPLANATION] = {28, 1, WEIGHT_MEDIUM, 3, 26},
    [EXPLANATION_DETAIL] = {20, 1, WEIGHT_REGULAR, 6, 8},
};

typedef struct figure {
    page page;
    const subject *subject;
    const char *texts[TEXTS];
    double scale;
    double spacing;  /* the scale of the gaps, which follow the type */
    double surround; /* the margin and the padding */
    extent room;     /* for the column and the row numbers */
    art art;
    text_block words[TEXTS];
    keyed *by_area; /* the tiles, the largest first, if they are laid out as pieces */
    slot_grid pieces;
    double piece_type_size; /* or 0 where the pieces have no room for captions */
    extent column;
    double tops[TEXTS]; /* in the column */
    double art_top;
    double pieces_top;
} figure;

/* A tile as it lies loose, above its size. It must not move. */
typedef struct loose_tile {
    const piece *pieces;
    size_t piece_count;
    piece turned; /* stands in for the pieces of a rectangle */
    box outside;
    char sides[32];
    text_block caption;
} loose_tile;

/* A rectangle lies on its longer side, unless the rules tell the two ways apart. Among bent pieces,
 * which go by their labels, so does a straight one. */
static slot_size pick_up(const figure *figure, uint32_t index, loose_tile *out)
{
    const subject *subject = whole_of(figure->subject);
    const tile *shape = &subject->tiling->tiles.items[index];
    *out = (loose_tile){&subject->tiling->pieces.items[shape->first_piece], shape->piece_count,
                        .turned.box = shape->box};
    size sides = rect_size(shape->box);
    if (tile_is_rectangle(shape)) {
        if (strcmp(subject->report->rules->choice.name, "mondrian-oriented") != 0)
            sides = (size){shorter(sides), longer(sides)};
        *out = (loose_tile){&out->turned, 1, .turned = {{0, 0, sides.height, sides.width}, index}};
        snprintf(out->sides, sizeof out->sides, "%d × %d", sides.height, sides.width);
    }
    double em = figure->piece_type_size;
    const char *name = subject->features.bent ? tile_label(subject->tiling, index) : out->sides;
    out->outside = lattice_outside(&figure->art.grid, out->turned.box);
    out->caption = set_text(&figure->page, ROLE_CAPTION, figure->page.muted, em > 0 ? name : "",
                            (text_style){em, WEIGHT_REGULAR, .centered = true});
    return (slot_size){fmax(out->outside.width, ceil(out->caption.metrics.extent.width)),
                       out->outside.height, ceil((CAPTION_DROP + 0.3) * em)};
}

static slot_size measure_piece(const void *owner, size_t place)
{
    return pick_up(owner, ((const figure *)owner)->by_area[place].index, &(loose_tile){0});
}

static void place_piece(const void *owner, size_t place, point on_baseline)
{
    const figure *figure = owner;
    const page *page = &figure->page;
    uint32_t index = figure->by_area[place].index;
    loose_tile loose;
    double middle = on_baseline.x + pick_up(figure, index, &loose).width / 2;
    art art = figure->art;
    art.subject = whole_of(art.subject);
    art.tiling = art.subject->tiling;
    art.grid.corner = (point){round(middle - box_center(loose.outside).x),
                              round(on_baseline.y - box_bottom(loose.outside))};

    fill_pieces(&art, loose.pieces, loose.piece_count, ROLE_PIECE, tile_ink(&art, index));
    if (page->settings->patterns)
        add_by_ink(&art, loose.pieces, loose.piece_count, add_pattern);
    scene_begin(page->scene, (scene_item){.role = ROLE_LINES, .ink = art.line_ink});
    if (art.grid.border > 0)
        add_outlines(&art, loose.pieces, loose.piece_count, 0);
    if (figure->piece_type_size == 0)
        warn_once(page->warnings, "omitted-labels",
                  "the pieces are too many to have captions; try a larger --size");
    place_on_baseline(&loose.caption,
                      (point){middle - loose.caption.metrics.extent.width / 2,
                              on_baseline.y + CAPTION_DROP * figure->piece_type_size});
}

/* Among many pieces the type and the gaps shrink, so that they leave room for the pieces. */
static void set_pieces(figure *figure, extent room)
{
    size_t count = whole_of(figure->subject)->tiling->tiles.count;
    double most =
        sqrt(CAPTIONS_SHARE * room.width * room.height / CAPTION_AREA / fmax(1, (double)count));
    double em = fmin(figure->art.axes_type_size, most);
    figure->piece_type_size = most >= fmin(figure->art.axes_type_size, LEAST_TYPE_SIZE) ? em : 0;
    figure->pieces = (slot_grid){figure,          measure_piece,  place_piece,
                                 count,           {1.4 * em, em}, .room.width = room.width,
                                 .centered = true};
    measure_grid(&figure->pieces);
}

/* Sets the words and the pieces to suit the art as it now is. */
static void compose(figure *figure)
{
    const page *page = &figure->page;
    extent art = figure->art.size;
    double most_width = fmax(1, figure->room.width - figure->art.axes.width);
    double least_width = fmax(LEAST_TEXT_WIDTH * figure->scale, 18 * page->font_size);
    double wrap = fmin(fmax(art.width, least_width), most_width);
    if (figure->by_area)
        set_pieces(figure,
                   (extent){isinf(most_width) ? 2 * fmax(art.width, art.height) : most_width,
                            figure->room.height});
    extent *column = &figure->column;
    *column = (extent){0, 0};
    for (int i = 0; i < TEXTS; i++) {
        double size = page->font_size > 0 ? page->font_size * type_of[i].in_font_sizes
                                          : type_of[i].size * figure->scale;
        figure->words[i] =
            fit_text(page, i == TITLE ? ROLE_TITLE : ROLE_CAPTION,
                     i == EXPLANATION_DETAIL ? page->muted : page->text, figure->texts[i],
                     (text_style){size, type_of[i].weight, 0, wrap, type_of[i].most_lines,
                                  .centered = true});
        extent room = figure->words[i].metrics.extent;
        /* The steps of a game keep the same room for their words, so that the board stays put. */
        if (i >= EXPLANATION && figure->subject->is_step && figure->subject->explained)
            room.height = fmax(room.height, (i == EXPLANATION ? 1.3 : 2.6) * size);
        double gap = type_of[i].gap * figure->spacing;
        figure->tops[i] = stack_below(column, i == TITLE ? 0 : gap, room, i == TITLE ? gap : 0);
        if (i == TITLE) {
            figure->art_top = stack_below(column, 0, art, 0);
            figure->pieces_top =
                stack_below(column, 1.8 * figure->art.axes_type_size, figure->pieces.size, 0);
        }
    }
}

static bool fits_at_cell(void *closure, double cell)
{
    figure *figure = closure;
    figure->art = art_of_cell(&figure->page, figure->subject, AXES_TYPE_SIZE * figure->scale, cell);
    compose(figure);
    extent used = figure->column;
    return figure->art.axes.width + used.width <= figure->room.width
           && used.height <= figure->room.height;
}

/* Smaller art makes narrower and so taller text, which makes smaller art. This soon settles. */
static bool fit_art(figure *figure)
{
    for (double reserved = 0;;) {
        figure->art = art_to_fit(&figure->page, figure->subject, AXES_TYPE_SIZE * figure->scale,
                                 (extent){figure->room.width, figure->room.height - reserved});
        if (figure->art.grid.cell <= 0)
            return false;
        if (figure->by_area)
            return largest_that_fits(figure->art.grid.cell, fits_at_cell, figure) > 0;
        compose(figure);
        double needed = figure->column.height - ceil(figure->art.size.height);
        if (needed <= reserved)
            return true;
        reserved = needed;
    }
}

/* With a given cell, percentages are of a side that they help to make. */
static double longer_side_for_cell(const figure *figure)
{
    const figure_settings *settings = figure->page.settings;
    double fixed =
        longer(figure->subject->tiling->size) * page_pixels(&figure->page, settings->cell);
    double share = is_set(settings->border) ? 0 : BORDER_SHARE;
    const length parts[] = {settings->border, settings->margin, settings->margin};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].unit == UNIT_SHARE)
            share += parts[i].value;
        else
            fixed += page_pixels(&figure->page, parts[i]);
    }
    return share < 1 ? fixed / (1 - share) : -1;
}

static void choose_scale(figure *figure)
{
    page *page = &figure->page;
    const figure_settings *settings = page->settings;
    extent outer = is_fixed(settings) ? page->fixed : (extent){INFINITY, INFINITY};
    bool fills_page = is_fixed(settings) && !has_longer_side(settings);
    double side = fills_page ? fmin(outer.width, outer.height) : page->size;
    if (is_set(settings->cell) && !is_fixed(settings)) {
        page->reference = longer_side_for_cell(figure);
        page->font_size = page_pixels(page, settings->font_size);
        side = fmax(page->reference, DESIGN_SIZE / 2);
    } else if (!fills_page) {
        outer = (extent){fmin(outer.width, side), fmin(outer.height, side)};
    }
    figure->scale = side / DESIGN_SIZE;
    figure->spacing = page->font_size > 0 ? page->font_size / 48 : figure->scale;
    bool annotated = settings->axes || settings->pieces || has_marks(settings);
    for (int i = 0; i < TEXTS; i++)
        annotated |= figure->texts[i][0] != '\0';
    figure->surround = round(page_pixels(page, settings->margin));
    if (has_paper(settings) && fills_page && !page->fills_room && !is_set(settings->margin)
        && !is_set(settings->cell))
        figure->surround = round(PAPER_MARGIN_SHARE * side);
    else if (annotated)
        figure->surround += round(PADDING * figure->spacing / (page->font_size > 0 ? 2 : 1));
    figure->room =
        (extent){outer.width - 2 * figure->surround, outer.height - 2 * figure->surround};
}

static bool lay_out(figure *figure, mondrian_error *error)
{
    page *page = &figure->page;
    const figure_settings *settings = page->settings;
    choose_scale(figure);
    if (is_set(settings->cell))
        fits_at_cell(figure, page_pixels(page, settings->cell));
    else if (!fit_art(figure))
        return fail_no_room(error);

    extent art = figure->art.size;
    /* The art alone keeps its fractions of a pixel. */
    extent column = figure->column.height > ceil(art.height) ? figure->column : art;
    extent content = {figure->art.axes.width + column.width, column.height};
    extent used = {fmax(1, content.width + 2 * figure->surround),
                   fmax(1, content.height + 2 * figure->surround)};
    extent whole = is_fixed(settings) ? page->fixed : used;
    if (!is_fixed(settings) && !is_set(settings->cell))
        *(used.width >= used.height ? &whole.width : &whole.height) = page->size;
    if (page->reference <= 0 || used.width >= whole.width + 1 || used.height >= whole.height + 1)
        return fail_no_room(error);
    bool covered = art.width >= whole.width && art.height >= whole.height && !has_paper(settings)
                   && figure->art.solid;
    if (!page_open(page, whole, covered, error))
        return false;
    box area = box_around(box_center(page->trim), content);
    double middle = area.x + figure->art.axes.width + column.width / 2;
    for (int i = 0; i < TEXTS; i++) {
        place_text(&figure->words[i], (point){middle - figure->words[i].metrics.extent.width / 2,
                                              area.y + figure->tops[i]});
        if (i == TITLE) {
            place_art(figure->art, (point){middle - art.width / 2, area.y + figure->art_top});
            place_grid(&figure->pieces, (point){middle - figure->pieces.size.width / 2,
                                                area.y + figure->pieces_top});
        }
    }
    return true;
}

bool lay_out_single(const layout *layout, const subject *subject, scene *scene,
                    mondrian_error *error)
{
    page page = page_new(layout, &subject->painting.scheme, scene);
    const char *title = say_pattern(&page, subject, layout->settings->title);
    caption why = subject->explained ? say_explanation(&page, subject) : (caption){"", ""};
    figure figure = {page, subject,
                     .texts = {title, say_pattern(&page, subject, layout->settings->caption),
                               why.heading, why.detail}};
    describe_scene(&page, subject);
    const mondrian_tiling *whole = whole_of(subject)->tiling;
    keyed *order = layout->settings->pieces ? allocate(whole->tiles.count, sizeof *order) : NULL;
    for (uint32_t i = 0; order && i < whole->tiles.count; i++)
        order[i] = (keyed){(uint64_t)(size_area(whole->size) - whole->tiles.items[i].area), i};
    figure.by_area = order;
    bool ok = !layout->settings->pieces || (order && sort_keyed(order, whole->tiles.count));
    ok = ok ? lay_out(&figure, error) : fail_memory(error);
    free(order);
    return scene_finish(scene, error) && ok;
}
