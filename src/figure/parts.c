/* Boards at one scale, on common baselines, with equal lines and equal type: the parts (a), (b) and
 * (c) of a figure, or a sheet with a given cell. */
#include "figure/figure.h"
#include "figure/panels/art.h"
#include "figure/panels/grid.h"
#include "figure/panels/text.h"
#include "figure/words.h"

enum {
    MOST_PARTS_IN_A_ROW = 4,
    BOARDS_IN_A_ROW = 5,
    ROWS_WITHOUT_PAPER = 6
};

/* In ems. */
static const double LEAST_CAPTION_WIDTH = 9; /* holds "score 20 − 12 = 8" */
static const double PART_GAP = 2.6;
static const double LEAST_PART_PITCH = 14; /* with its gap, and its share of the margins */

static const double LEAST_TYPE_SIZE = 8; /* in pixels, unless the page is too small for that */

typedef struct figure {
    page page;
    const sheet *sheet;
    double cell;
    extent outer; /* what the figure must fit into, with its margin */
    double margin;
    text_panel title;
    grid_panel parts;
    column_panel column;
} figure;

/* One board above its captions. It must not move. */
typedef struct part {
    art_panel art;
    buffer texts[2];
    text_panel captions[2];
    column_panel column;
} part;

static void set_part(const figure *figure, size_t index, part *out)
{
    const page *page = &figure->page;
    const subject *subject = figure->sheet->subjects[index];
    double em = page->font_size;
    *out = (part){art_of_cell(page, subject, em, figure->cell), .column = column_new(true)};
    out->art.as_step = true;
    double wrap = fmax(out->art.panel.size.width + 2 * em, LEAST_CAPTION_WIDTH * em);
    if (page->settings->panels)
        say_part(page, subject, figure->sheet->before + index, wrap, &out->texts[0]);
    else
        say_caption(page, subject, &out->texts[0], &out->texts[1]);
    column_add(&out->column, 0, &out->art.panel, 0);
    for (int i = 0; i < 2; i++) {
        out->captions[i] = fit_text(page, ROLE_CAPTION, i == 0 ? page->text : page->muted,
                                    buffer_text(&out->texts[i]),
                                    (text_style){em, i == 0 ? WEIGHT_MEDIUM : WEIGHT_REGULAR, 0,
                                                 wrap, 2, .centered = true});
        column_add(&out->column, i == 0 ? 0.8 * em : 0.1 * em, &out->captions[i].panel, 0);
    }
}

static void release_part(const figure *figure, part *old)
{
    scene_absorb(figure->page.scene, &old->texts[0]);
    scene_absorb(figure->page.scene, &old->texts[1]);
}

static slot_size measure_part(const void *owner, size_t index)
{
    part made;
    set_part(owner, index, &made);
    extent size = made.column.panel.size;
    double above = made.art.panel.size.height;
    release_part(owner, &made);
    return (slot_size){made.art.axes.width + size.width, above, size.height - above};
}

static void place_part(const void *owner, size_t index, point at)
{
    part made;
    set_part(owner, index, &made);
    place(&made.column.panel,
          (point){at.x + made.art.axes.width, round(at.y) - made.art.panel.size.height});
    release_part(owner, &made);
}

static size_t usual_columns(const figure_settings *settings, const sheet *sheet)
{
    size_t rows = (sheet->places + MOST_PARTS_IN_A_ROW - 1) / MOST_PARTS_IN_A_ROW;
    if (settings->columns > 0)
        return (size_t)settings->columns;
    if (is_set(settings->cell) && is_fixed(settings))
        return 0;
    if (settings->panels && rows <= MOST_PARTS_IN_A_ROW)
        return (sheet->places + rows - 1) / rows;
    return (size_t)fmax(BOARDS_IN_A_ROW, sheet->paged ? 0 : ceil(sqrt((double)sheet->places)));
}

/* Type of a given size may leave room for fewer parts in a row. */
static size_t choose_columns(const figure *figure, double width)
{
    const figure_settings *settings = figure->page.settings;
    size_t usual = usual_columns(settings, figure->sheet);
    double most =
        floor((width / figure->page.font_size + PART_GAP) / (LEAST_CAPTION_WIDTH + PART_GAP));
    if (settings->columns > 0 || most >= (double)usual || most < 1)
        return usual;
    double places = (double)figure->sheet->places;
    return (size_t)ceil(places / ceil(places / most));
}

/* The type suits the largest board, and the lines are the thinnest that any board would have. */
static void choose_type_and_lines(figure *figure)
{
    page *page = &figure->page;
    const figure_settings *settings = page->settings;
    double side = 0;
    double border = INFINITY;
    page->border = settings->border;
    for (size_t i = 0; i < figure->sheet->count; i++) {
        const subject *each = figure->sheet->subjects[i];
        side = fmax(side, longer(each->tiling->size) * figure->cell);
        border = fmin(border,
                      lattice_of_cell(page, each->tiling->size, each->grain, figure->cell).border);
    }
    page->border = (length){border, UNIT_PIXEL};
    double columns = fmax(1, (double)usual_columns(settings, figure->sheet));
    double least = fmin(LEAST_TYPE_SIZE, figure->outer.width / columns / LEAST_PART_PITCH);
    if (!is_set(settings->font_size))
        page->font_size = fmax(least, fmin(side / 20, fmax(figure->cell / 2, side / 32)));
}

static bool fits_at_cell(void *closure, double cell)
{
    figure *figure = closure;
    const page *page = &figure->page;
    const figure_settings *settings = page->settings;
    figure->cell = cell;
    choose_type_and_lines(figure);
    double em = page->font_size;
    figure->margin =
        round(is_set(settings->margin) ? page_pixels(page, settings->margin)
              : has_paper(settings)    ? 0.06 * fmin(figure->outer.width, figure->outer.height)
                                       : em / 2);
    extent room = {figure->outer.width - 2 * figure->margin,
                   figure->outer.height - 2 * figure->margin};
    bool flows = is_set(settings->cell);
    figure->parts = (grid_panel){.count = figure->sheet->count,
                                 .most_columns = choose_columns(figure, room.width),
                                 .room.width = flows && is_fixed(settings) ? room.width : 0,
                                 .gap = {(settings->panels ? PART_GAP : 1.8) * em, 1.5 * em},
                                 .centered = settings->panels,
                                 .owner = figure,
                                 .measure_slot = measure_part,
                                 .place_slot = place_part};
    bool paged = flows && figure->sheet->paged;
    figure->parts.most_rows = paged && !is_fixed(settings) ? ROWS_WITHOUT_PAPER : 0;
    if (!is_fixed(settings))
        grid_measure(&figure->parts);
    double wrap = is_fixed(settings) ? room.width : figure->parts.panel.size.width;
    figure->title =
        fit_text(page, ROLE_TITLE, page->text, buffer_text(&page->scene->title),
                 (text_style){1.25 * em, WEIGHT_BOLD, 0, fmax(wrap, 1), 2, .centered = true});
    figure->column = column_new(true);
    column_add(&figure->column, 0, &figure->title.panel, em);
    figure->parts.room.height = paged ? room.height - figure->column.panel.size.height : 0;
    if (is_fixed(settings))
        grid_measure(&figure->parts);
    column_add(&figure->column, 0, &figure->parts.panel, 0);
    return figure->column.panel.size.width <= room.width
           && figure->column.panel.size.height <= room.height;
}

bool lay_out_parts(const layout *layout, const sheet *sheet, size_t *shown, scene *scene,
                   mondrian_error *error)
{
    const figure_settings *settings = layout->settings;
    figure figure = {page_new(layout, &sheet->first->painting.scheme, RGB_WHITE, scene),
                     .sheet = sheet};
    page *page = &figure.page;
    page->number = sheet->page;
    say_pattern(page, sheet->first, settings->title, &scene->title);
    /* A figure with parts spans both columns of a page. */
    double side = has_longer_side(settings) ? page_size(page)
                  : is_set(settings->cell)  ? INFINITY
                                            : 2 * page_size(page);
    figure.outer = is_fixed(settings) ? page_fixed_extent(page) : (extent){side, side};
    bool fits = is_set(settings->cell)
                    ? fits_at_cell(&figure, page_pixels(page, settings->cell))
                    : largest_that_fits(figure.outer.width, fits_at_cell, &figure) > 0;
    if (!fits)
        return fail_no_room(error);

    extent content = figure.column.panel.size;
    extent whole = {content.width + 2 * figure.margin, content.height + 2 * figure.margin};
    if (is_fixed(settings))
        whole = figure.outer;
    else if (!is_set(settings->cell))
        *(whole.width >= whole.height ? &whole.width : &whole.height) = side;
    if (!page_open(page, whole, false, error))
        return false;
    box area = box_around(box_center(page->trim), content);
    bool from_top = has_paper(settings) && !settings->panels;
    place(&figure.column.panel, (point){area.x, from_top ? page->trim.y + figure.margin : area.y});
    *shown = figure.parts.count;
    describe_sheet(*shown, scene);
    return scene_finish(scene, error);
}
