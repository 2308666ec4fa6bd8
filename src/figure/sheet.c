/* A sheet: a title above boards that are equally wide or at one scale. The latter may be the
 * panels (a), (b) and (c) of one figure. */
#include "figure/boards.h"

/* Equally wide boards are designed at this width, and scaled. */
static const double SLOT = 260;
static const double GAP = 40;
static const double TYPE_SIZE = 19;

/* In inches. Below the first a page is crowded, and the boards go on at about the second. */
static const double LEAST_PRINTED_SLOT = 30 / 25.4;
static const double USUAL_PRINTED_SLOT = 40 / 25.4;

/* In ems. */
static const double PANEL_GAP = 2.6;
static const double LEAST_PANEL_PITCH = 11.6; /* a short caption, and the gap */

static const double LEAST_TYPE_SIZE = 8; /* in pixels, unless the page is too small for that */

enum {
    MOST_PANELS_IN_A_ROW = 4,
    USUAL_COLUMNS = 5,
    ROWS_WITHOUT_PAPER = 6
};

typedef struct figure {
    page *page;
    board_rows boards;
    const char *texts[HEADING_PARTS];
    heading heading;
    extent column; /* the heading and the boards */
    double boards_top;
    extent outer; /* what the figure must fit into, with its margin */
    double margin;
    size_t columns; /* or 0 for as many as have room */
    size_t wanted;  /* the slots that must fit; with `cut`, no others are shown */
    bool cut;
} figure;

static size_t usual_columns(const figure_settings *settings, const sheet *sheet)
{
    size_t rows = divide_up(sheet->places, MOST_PANELS_IN_A_ROW);
    if (settings->columns > 0)
        return (size_t)settings->columns;
    if (settings->panels && rows <= MOST_PANELS_IN_A_ROW)
        return divide_up(sheet->places, rows);
    if (is_fixed(settings) && !settings->panels)
        return 0;
    bool few = sheet->paged || sheet->places <= (size_t)USUAL_COLUMNS * ROWS_WITHOUT_PAPER;
    return few ? USUAL_COLUMNS : (size_t)ceil(sqrt(1.2 * (double)sheet->places));
}

static void choose_type_and_gaps(figure *figure, double unit)
{
    const page *page = figure->page;
    const figure_settings *settings = page->settings;
    board_rows *boards = &figure->boards;
    double least = fmin(LEAST_TYPE_SIZE, figure->outer.width / fmax(1, (double)figure->columns)
                                             / (LEAST_PANEL_PITCH + PANEL_GAP));
    double em = boards->em =
        type_size_or(page, boards->to_scale ? fmax(least, boards_type_size(boards, unit))
                                            : unit * TYPE_SIZE / SLOT);
    boards->gap = boards->to_scale ? (extent){(settings->panels ? PANEL_GAP : 1.8) * em, 1.5 * em}
                                   : (extent){unit * GAP / SLOT, unit * GAP / SLOT};
    double given = round(page_pixels(page, settings->margin));
    double usual = boards->to_scale ? em / 2 : boards->gap.width;
    if (boards->to_scale ? has_paper(settings) : is_fixed(settings))
        usual = 0.06 * fmin(figure->outer.width, figure->outer.height);
    figure->margin = !boards->to_scale && !is_fixed(settings) ? given + usual
                     : is_set(settings->margin)               ? given
                                                              : round(usual);
}

static bool fits_at(void *closure, double unit)
{
    figure *figure = closure;
    const figure_settings *settings = figure->page->settings;
    board_rows *boards = &figure->boards;
    choose_type_and_gaps(figure, unit);
    double em = boards->em;
    extent room = {figure->outer.width - 2 * figure->margin,
                   figure->outer.height - 2 * figure->margin};
    /* Large type may leave room for fewer boards in a row. */
    double most = floor((room.width / em + PANEL_GAP) / LEAST_PANEL_PITCH);
    boards->columns = figure->columns;
    if ((settings->panels || figure->page->font_size > 0) && settings->columns == 0 && most >= 1
        && most < (double)figure->columns)
        boards->columns = divide_up(boards->slots, divide_up(boards->slots, (size_t)most));
    boards->rows = figure->cut ? divide_up(figure->wanted, boards->columns) : 0;

    if (!is_fixed(settings))
        boards_fit(boards, unit, room, figure->wanted);
    const double sizes[HEADING_PARTS] = {(boards->to_scale ? 1.25 : 1.9) * em};
    double width = fmax(1, is_fixed(settings) ? room.width : boards->grid.size.width);
    figure->heading = set_heading(figure->page, figure->texts, sizes, width);
    figure->column = (extent){0, 0};
    stack_below(&figure->column, 0, figure->heading.size, 0.85 * sizes[HEADING_TITLE]);
    room.height -= figure->column.height;
    bool fits = room.height > 0 && boards_fit(boards, unit, room, figure->wanted);
    figure->boards_top = stack_below(&figure->column, 0, boards->grid.size, 0);
    return fits;
}

/* Fills the width with boards of about the usual size, and the height with rows of them. */
static bool fit_crowded_page(figure *figure)
{
    const board_rows *boards = &figure->boards;
    fits_at(figure, USUAL_PRINTED_SLOT * figure->page->dpi);
    figure->wanted = figure->columns = figure->columns > 0 ? figure->columns : boards->grid.columns;
    figure->cut = true;
    if (figure->columns == 0 || largest_that_fits(figure->outer.width, fits_at, figure) <= 0)
        return false;
    double spare = figure->outer.height - 2 * figure->margin - figure->column.height;
    /* A row that nearly fits is worth slightly smaller boards. */
    figure->wanted *= (size_t)(1.45 + spare / (boards->grid.size.height + boards->gap.height));
    return largest_that_fits(figure->outer.width, fits_at, figure) > 0;
}

static bool fit(figure *figure, const sheet *sheet)
{
    const page *page = figure->page;
    const figure_settings *settings = page->settings;
    bool to_scale = figure->boards.to_scale;
    bool paged = sheet->paged && (is_set(settings->cell) || !settings->panels);
    figure->columns = usual_columns(settings, sheet);
    figure->cut = paged && !is_fixed(settings);
    size_t rows = figure->columns > ROWS_WITHOUT_PAPER ? figure->columns : ROWS_WITHOUT_PAPER;
    figure->wanted = figure->cut ? figure->columns * rows : paged && to_scale ? 1 : SIZE_MAX;
    if (is_set(settings->cell))
        return fits_at(figure, page_pixels(page, settings->cell));
    if (paged && is_fixed(settings) && !fits_at(figure, LEAST_PRINTED_SLOT * page->dpi))
        return fit_crowded_page(figure);
    bool is_sized = to_scale || is_fixed(settings) || has_longer_side(settings);
    double most = is_sized ? figure->outer.width : SLOT * type_size_or(page, TYPE_SIZE) / TYPE_SIZE;
    return largest_that_fits(most, fits_at, figure) > 0;
}

static bool lay_out(figure *figure, const sheet *sheet, mondrian_error *error)
{
    page *page = figure->page;
    const figure_settings *settings = page->settings;
    figure->texts[HEADING_TITLE] = say_pattern(page, sheet->first, settings->title);
    /* Panels span both columns of a printed page. */
    bool has_side = has_longer_side(settings) || (settings->panels && !is_set(settings->cell));
    double side = has_side                 ? page->size * (has_longer_side(settings) ? 1 : 2)
                  : is_set(settings->cell) ? INFINITY
                  : page->layout->raster   ? MAX_RASTER_SIDE
                                           : MAX_VECTOR_SIDE;
    figure->outer = is_fixed(settings) ? page->fixed : (extent){side, side};
    double axes = settings->axes ? 1.2 * TYPE_SIZE / SLOT : 0;
    figure->boards.aspect = fmin(1, figure->boards.aspect + axes);
    if (!fit(figure, sheet) || !boards_have_room(&figure->boards))
        return fail_no_room(error);

    extent content = figure->column;
    extent whole = {round(content.width + 2 * figure->margin),
                    round(content.height + 2 * figure->margin)};
    if (is_fixed(settings))
        whole = figure->outer;
    else if (has_side)
        *(whole.width >= whole.height ? &whole.width : &whole.height) = side;
    if (!page_open(page, whole, false, error))
        return false;
    figure->boards.page.trim = page->trim;
    box area = box_around(box_center(page->trim), content);
    area.y = has_paper(settings) && !settings->panels ? page->trim.y + figure->margin : area.y;
    double share = settings->panels ? 0.5 : 0;
    double title_width = figure->heading.parts[HEADING_TITLE].metrics.extent.width;
    place_heading(&figure->heading, (point){area.x + share * (area.width - title_width), area.y},
                  false);
    place_grid(&figure->boards.grid,
               (point){area.x + share * (area.width - figure->boards.grid.size.width),
                       area.y + figure->boards_top});
    return true;
}

bool lay_out_sheet(const layout *layout, const sheet *sheet, size_t *shown, scene *scene,
                   mondrian_error *error)
{
    page page = page_new(layout, &sheet->first->painting.scheme, scene);
    page.number = sheet->page;
    figure figure = {&page, .boards = boards_new(&page, sheet)};
    if (!figure.boards.captions)
        return fail_memory(error);
    bool ok = layout->settings->poster ? lay_out_collection(&page, &figure.boards, error)
                                       : lay_out(&figure, sheet, error);
    free(figure.boards.captions);
    size_t slots = figure.boards.grid.count - figure.boards.skipped;
    *shown = slots < sheet->count ? slots : sheet->count;
    buffer_printf(&scene->description, "A sheet of %s.", say_count(&page, *shown, "board"));
    return scene_finish(scene, error) && ok;
}
