/* A sheet: a heading above a grid of equally wide boards, each with a caption. */
#include "figure/figure.h"
#include "figure/panels/art.h"
#include "figure/panels/grid.h"
#include "figure/panels/text.h"
#include "figure/words.h"

/* The design is drawn for boards of this size, and scaled. */
static const double SLOT = 260;
static const double GAP = 40;
static const double CAPTION_HEIGHT = 60;
static const double CAPTION_TYPE_SIZE = 19;
static const double HEADING_HEIGHT = 76;
static const double AXES_TYPE_SIZE = 11;
static const double LEAST_PRINTED_SLOT = 30 / 25.4; /* in inches; below it, a page is crowded */
static const double USUAL_PRINTED_SLOT = 40 / 25.4; /* on a sheet of several pages */

enum {
    USUAL_COLUMNS = 5,
    ROWS_WITHOUT_PAPER = 6
};

/* How the boards are dealt onto a page. */
typedef struct plan {
    size_t columns;
    size_t rows;
    double slot_height; /* in design units; less than the width when every board is wide */
    double heading;     /* likewise */
    double scale;
    double type_scale; /* where the page's type does not follow the scale; or else 0 */
} plan;

typedef struct figure {
    page page;
    page slot_page; /* whose percentages are of a slot */
    const sheet *sheet;
    plan plan;
    bool *cramped;
} figure;

static double type_scale(const plan *plan, double scale)
{
    return plan->type_scale > 0 ? plan->type_scale : scale;
}

static extent content_at(const plan *plan, double scale)
{
    double rows = (double)plan->rows;
    return (extent){((double)plan->columns * (SLOT + GAP) - GAP) * scale,
                    (rows * (plan->slot_height + GAP) - GAP) * scale
                        + (plan->heading + rows * CAPTION_HEIGHT) * type_scale(plan, scale)};
}

/* The scale at which the content and some design units round it fill a room. */
static double scale_to_fit(const plan *plan, extent room, double padding)
{
    double fixed = content_at(plan, 0).height;
    extent unit = content_at(plan, 1);
    return fmin(room.width / (unit.width + 2 * padding),
                (room.height - fixed) / (unit.height - fixed + 2 * padding));
}

static size_t rows_for(size_t boards, size_t columns)
{
    return (boards + columns - 1) / columns;
}

/* Everything on one page as large as it gets, unless that is crowded and more pages may follow. */
static void plan_fixed_page(const page *page, const sheet *sheet, extent room, plan *best)
{
    size_t given = (size_t)page->settings->columns;
    plan trial = *best;
    best->scale = -INFINITY;
    for (trial.columns = given > 0 ? given : 1;
         trial.columns <= (given > 0 ? given : sheet->places); trial.columns++) {
        trial.rows = rows_for(sheet->places, trial.columns);
        trial.scale = scale_to_fit(&trial, room, 0);
        if (trial.scale > best->scale)
            *best = trial;
        else if (content_at(&trial, best->scale).width > room.width)
            break;
    }
    if (!sheet->paged || best->scale >= LEAST_PRINTED_SLOT * page->dpi / SLOT)
        return;
    double usual = USUAL_PRINTED_SLOT * page->dpi / SLOT;
    best->columns = given > 0 ? given : (size_t)fmax(1, (room.width / usual + GAP) / (SLOT + GAP));
    best->rows = 1;
    double scale = scale_to_fit(best, room, 0);
    double row = (best->slot_height + GAP) * scale + CAPTION_HEIGHT * type_scale(best, scale);
    /* A row that nearly fits is worth slightly smaller boards. */
    best->rows += (size_t)fmax(0, (room.height - content_at(best, scale).height) / row + 0.45);
    best->scale = scale_to_fit(best, room, 0);
}

/* The page takes the shape of its boards. Returns its size. */
static extent plan_free_page(const page *page, const sheet *sheet, plan *plan)
{
    const figure_settings *settings = page->settings;
    size_t squarish = (size_t)ceil(sqrt((double)sheet->places * 1.2));
    size_t usual = sheet->paged || sheet->places <= (size_t)USUAL_COLUMNS * ROWS_WITHOUT_PAPER
                       ? USUAL_COLUMNS
                       : squarish;
    plan->columns = settings->columns > 0   ? (size_t)settings->columns
                    : sheet->places < usual ? sheet->places
                                            : usual;
    plan->rows = rows_for(sheet->places, plan->columns);
    size_t most_rows = plan->columns > ROWS_WITHOUT_PAPER ? plan->columns : ROWS_WITHOUT_PAPER;
    if (sheet->paged && plan->rows > most_rows)
        plan->rows = most_rows;

    double margins = 2 * round(page_pixels(page, settings->margin));
    double limit = page->layout->raster ? MAX_RASTER_SIDE : MAX_VECTOR_SIDE;
    double side = (has_longer_side(settings) ? page_size(page) : limit) - margins;
    plan->scale = scale_to_fit(plan, (extent){side, side}, GAP);
    if (!has_longer_side(settings))
        plan->scale = fmin(plan->scale, type_scale(plan, 1));
    extent content = content_at(plan, plan->scale);
    return (extent){round(content.width + 2 * GAP * plan->scale) + margins,
                    round(content.height + 2 * GAP * plan->scale) + margins};
}

static slot_size measure_slot(const void *owner, size_t index)
{
    (void)index;
    const plan *plan = &((const figure *)owner)->plan;
    return (slot_size){SLOT * plan->scale, plan->slot_height * plan->scale,
                       CAPTION_HEIGHT * type_scale(plan, plan->scale)};
}

static void add_caption(const page *page, const subject *subject, point corner, double width,
                        double scale)
{
    buffer heading = {0};
    buffer detail = {0};
    say_caption(page, subject, &heading, &detail);
    text_panel first = fit_text(page, ROLE_CAPTION, page->text, buffer_text(&heading),
                                (text_style){CAPTION_TYPE_SIZE * scale, WEIGHT_MEDIUM,
                                             .wrap_width = width, .most_lines = 1});
    text_panel second = fit_text(page, ROLE_CAPTION, page->muted, buffer_text(&detail),
                                 (text_style){type_size_or(page, 16 * scale), WEIGHT_REGULAR,
                                              .wrap_width = width, .most_lines = 1});
    place_on_baseline(&first, (point){corner.x, corner.y + 30 * scale});
    place_on_baseline(&second, (point){corner.x, corner.y + 54 * scale});
    scene_absorb(page->scene, &heading);
    scene_absorb(page->scene, &detail);
}

/* A board stands at the bottom left of its slot. */
static void place_slot(const void *owner, size_t index, point at)
{
    const figure *figure = owner;
    const subject *subject = figure->sheet->subjects[index];
    double scale = figure->plan.scale;
    slot_size slot = measure_slot(owner, index);
    art_panel art = art_to_fit(&figure->slot_page, subject, AXES_TYPE_SIZE * scale,
                               (extent){slot.width, slot.above});
    art.as_step = true;
    *figure->cramped |= art.grid.cell <= 0;
    if (*figure->cramped)
        return;
    double left = round(at.x + art.axes.width);
    place(&art.panel, (point){left, at.y - art.panel.size.height});
    add_caption(&figure->page, subject, (point){left, at.y}, at.x + slot.width - left,
                type_scale(&figure->plan, scale));
}

static text_panel set_heading(const page *page, double scale, double width)
{
    const char *title = buffer_text(&page->scene->title);
    text_style style = {36 * scale, WEIGHT_BOLD, -0.01, width, .most_lines = 1};
    text_panel words = fit_text(page, ROLE_TITLE, page->text, title, style);
    if (!words.metrics.shortened)
        return words;
    style.size *= 0.6;
    style.most_lines = 2;
    return set_text(page, ROLE_TITLE, page->text, title, style);
}

/* In design units. Each further line of a title takes its room. */
static double heading_height(const buffer *title)
{
    double height = title->length > 0 ? HEADING_HEIGHT : 0;
    for (size_t i = 0; i < title->length; i++)
        height += title->data[i] == '\n' ? 54 : 0;
    return height;
}

bool lay_out_sheet(const layout *layout, const sheet *sheet, size_t *shown, scene *scene,
                   mondrian_error *error)
{
    const figure_settings *settings = layout->settings;
    if (settings->poster)
        return lay_out_collection(layout, sheet, shown, scene, error);
    if (settings->panels || is_set(settings->cell))
        return lay_out_parts(layout, sheet, shown, scene, error);
    figure figure = {page_new(layout, &sheet->first->painting.scheme, RGB_WHITE, scene),
                     .sheet = sheet, .cramped = &(bool){false}};
    page *page = &figure.page;
    plan *plan = &figure.plan;
    page->number = sheet->page;
    say_pattern(page, sheet->first, settings->title, &scene->title);
    /* Even a board of one long row gets some height. */
    double height = SLOT * (fmax(sheet->tallest, 0.1) + BORDER_SHARE);
    *plan = (struct plan){.slot_height =
                              fmin(SLOT, ceil(height + (settings->axes ? 2 * AXES_TYPE_SIZE : 0))),
                          .heading = heading_height(&scene->title),
                          .type_scale = page->font_size / CAPTION_TYPE_SIZE};
    extent whole = page_fixed_extent(page);
    double margin = is_set(settings->margin) ? page_pixels(page, settings->margin)
                                             : 0.06 * fmin(whole.width, whole.height);
    if (is_fixed(settings))
        plan_fixed_page(page, sheet, (extent){whole.width - 2 * margin, whole.height - 2 * margin},
                        plan);
    else
        whole = plan_free_page(page, sheet, plan);
    if (plan->scale <= 0)
        return fail_no_room(error);
    if (!page_open(page, whole, false, error))
        return false;
    figure.slot_page = *page;
    figure.slot_page.reference = SLOT * plan->scale;

    box area = box_around(box_center(page->trim), content_at(plan, plan->scale));
    area.y = has_paper(settings) ? page->trim.y + margin : area.y;
    text_panel heading = set_heading(page, type_scale(plan, plan->scale), area.width);
    grid_panel boards = {.count = sheet->count,
                         .most_columns = plan->columns,
                         .most_rows = plan->rows,
                         .gap = {GAP * plan->scale, GAP * plan->scale},
                         .owner = &figure,
                         .measure_slot = measure_slot,
                         .place_slot = place_slot};
    grid_measure(&boards);
    place(&heading.panel, (point){area.x, area.y});
    place(&boards.panel, (point){area.x, area.y + plan->heading * type_scale(plan, plan->scale)});
    *shown = boards.count;
    describe_sheet(boards.count, scene);
    return (!*figure.cramped || fail_no_room(error)) && scene_finish(scene, error);
}
