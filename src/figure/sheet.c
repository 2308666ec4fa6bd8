/* Many boards on a page, in rows, each with a caption. */
#include "figure/art.h"
#include "figure/words.h"

/* The design is drawn for boards of this size, and scaled. */
static const double SLOT = 260;
static const double GAP = 40;
static const double CAPTION_HEIGHT = 60;
static const double HEADING_HEIGHT = 76;
static const double AXES_TYPE_SIZE = 11;
static const double LEAST_PRINTED_SLOT = 30 / 25.4; /* in inches; below it, a page is crowded */
static const double USUAL_PRINTED_SLOT = 40 / 25.4; /* on a sheet of several pages */

enum {
    USUAL_COLUMNS = 5,
    ROWS_WITHOUT_PAPER = 6
};

/* How the boards are dealt onto a page. Lengths are in design units. */
typedef struct arrangement {
    size_t columns;
    size_t rows;
    double slot_height; /* less than the width when every board is wide */
    double heading;
    double scale;
} arrangement;

static extent content_of(const arrangement *plan)
{
    return (extent){(double)plan->columns * (SLOT + GAP) - GAP,
                    plan->heading + (double)plan->rows * (plan->slot_height + CAPTION_HEIGHT + GAP)
                        - GAP};
}

static size_t rows_for(size_t boards, size_t columns)
{
    return (boards + columns - 1) / columns;
}

static double scale_to_fit(const arrangement *plan, extent room)
{
    extent content = content_of(plan);
    return fmin(room.width / content.width, room.height / content.height);
}

/* Everything on one page as large as it gets, unless that is crowded and more pages may follow. */
static void arrange_on_paper(const page *page, const sheet *sheet, extent room, arrangement *plan)
{
    size_t given = (size_t)page->settings->columns;
    arrangement trial = *plan;
    for (trial.columns = given > 0 ? given : 1;
         plan->scale == 0 || (given == 0 && trial.columns <= sheet->count); trial.columns++) {
        trial.rows = rows_for(sheet->count, trial.columns);
        trial.scale = scale_to_fit(&trial, room);
        if (trial.scale > plan->scale)
            *plan = trial;
    }
    double least = LEAST_PRINTED_SLOT * page->dpi / SLOT;
    bool crowded =
        given > 0 ? plan->scale < 0.8 * room.width / content_of(plan).width : plan->scale < least;
    if (!sheet->paged || !crowded)
        return;
    double usual = USUAL_PRINTED_SLOT * page->dpi / SLOT;
    plan->columns = given > 0 ? given : (size_t)fmax(1, (room.width / usual + GAP) / (SLOT + GAP));
    plan->rows = 1;
    plan->scale = scale_to_fit(plan, room);
    double rest = room.height / plan->scale - content_of(plan).height;
    /* A row that nearly fits is worth slightly smaller boards. */
    plan->rows += (size_t)fmax(0, rest / (plan->slot_height + CAPTION_HEIGHT + GAP) + 0.45);
    plan->scale = scale_to_fit(plan, room);
}

/* Without paper, the page takes the shape of its boards. Returns its size. */
static extent arrange_freely(const page *page, const sheet *sheet, arrangement *plan)
{
    const figure_settings *settings = page->settings;
    size_t squarish = (size_t)ceil(sqrt((double)sheet->count * 1.2));
    size_t usual = sheet->paged || sheet->count <= (size_t)USUAL_COLUMNS * ROWS_WITHOUT_PAPER
                       ? USUAL_COLUMNS
                       : squarish;
    plan->columns = settings->columns > 0  ? (size_t)settings->columns
                    : sheet->count < usual ? sheet->count
                                           : usual;
    plan->rows = rows_for(sheet->count, plan->columns);
    size_t most_rows = plan->columns > ROWS_WITHOUT_PAPER ? plan->columns : ROWS_WITHOUT_PAPER;
    if (sheet->paged && plan->rows > most_rows)
        plan->rows = most_rows;

    extent content = content_of(plan);
    double longest = fmax(content.width, content.height) + 2 * GAP;
    double margins = 2 * round(page_pixels(page, settings->margin));
    double limit = page->studio->raster ? MAX_RASTER_SIDE : MAX_VECTOR_SIDE;
    plan->scale = is_set(settings->size) ? (page_size(page) - margins) / longest
                                         : fmin(1, (limit - margins) / longest);
    return (extent){round((content.width + 2 * GAP) * plan->scale) + margins,
                    round((content.height + 2 * GAP) * plan->scale) + margins};
}

/* Adds a board's art, at the bottom left of its slot. False when it has no room. */
static bool add_board(const page *whole, const subject *subject, box slot, double scale,
                      box *bounds)
{
    page page = *whole;
    page.reference = slot.width;
    extent axes = axes_room(&page, subject->tiling->size, AXES_TYPE_SIZE * scale);
    extent room = {slot.width - axes.width, slot.height - axes.height};
    int narrowest = narrowest_tile(subject->tiling);
    page.scene->failed |= narrowest == 0;
    lattice grid = lattice_to_fit(&page, subject->tiling->size, max_int(narrowest, 1), room);
    if (fmin(room.width, room.height) < 2 || grid.cell <= 0)
        return false;
    grid.corner = (point){round(slot.x + axes.width),
                          round(slot.y + slot.height - lattice_bounds(&grid).height)};
    bool frame = subject->tiling->origin.frame.game != NULL;
    label_kind labels = page.settings->labels;
    add_art((art){.page = &page,
                  .subject = subject,
                  .grid = grid,
                  .grid_on_empty_cells = frame,
                  .labels = labels == LABELS_UNSET && frame ? LABELS_LETTER : labels});
    add_axes(&page, &grid, AXES_TYPE_SIZE * scale);
    *bounds = lattice_bounds(&grid);
    return true;
}

static void add_caption(const page *page, const subject *subject, point corner, double width,
                        double scale)
{
    buffer heading = {0};
    buffer detail = {0};
    say_caption(subject, page->settings->caption, &heading, &detail);
    paragraph first =
        page_fit(page, buffer_text(&heading),
                 (text_style){19 * scale, WEIGHT_MEDIUM, page->text, 0, width, 1, false});
    paragraph second =
        page_fit(page, buffer_text(&detail),
                 (text_style){16 * scale, WEIGHT_REGULAR, page->muted, 0, width, 1, false});
    page_place(page, &first, (point){corner.x, corner.y + 30 * scale - first.metrics.baseline});
    page_place(page, &second, (point){corner.x, corner.y + 54 * scale - second.metrics.baseline});
    scene_absorb(page->scene, &heading);
    scene_absorb(page->scene, &detail);
}

static bool add_boards(const page *page, const sheet *sheet, const arrangement *plan, point corner,
                       size_t *next)
{
    double scale = plan->scale;
    for (size_t place = 0; place < plan->rows * plan->columns && *next < sheet->count; place++) {
        size_t row = place / plan->columns;
        double x = (double)(place % plan->columns) * (SLOT + GAP);
        double y = plan->heading + (double)row * (plan->slot_height + CAPTION_HEIGHT + GAP);
        box slot = {corner.x + x * scale, corner.y + y * scale, SLOT * scale,
                    plan->slot_height * scale};
        const subject *subject = sheet->subjects[(*next)++];
        box bounds;
        if (!add_board(page, subject, slot, scale, &bounds))
            return false;
        add_caption(page, subject, (point){bounds.x, slot.y + slot.height},
                    slot.x + slot.width - bounds.x, scale);
    }
    return true;
}

static double slot_height_for(const sheet *sheet, bool axes)
{
    double tallest = 0.1; /* even a board of one long row gets some height */
    for (size_t i = 0; i < sheet->count; i++) {
        size cells = sheet->subjects[i]->tiling->size;
        tallest = fmax(tallest, (double)cells.height / cells.width);
    }
    return fmin(SLOT, ceil(SLOT * (tallest + BORDER_SHARE) + (axes ? 2 * AXES_TYPE_SIZE : 0)));
}

static void add_heading(const page *page, const arrangement *plan, point corner)
{
    text_style style = {36 * plan->scale,
                        WEIGHT_BOLD,
                        page->text,
                        -0.01,
                        content_of(plan).width * plan->scale,
                        1,
                        false};
    paragraph words = page_fit(page, buffer_text(&page->scene->title), style);
    if (words.metrics.shortened) {
        style.size *= 0.6;
        style.most_lines = 2;
        words = page_measure(page, words.text, style);
    }
    page_place(page, &words, corner);
}

bool lay_out_sheet(const studio *studio, const sheet *sheet, size_t *next, scene *scene,
                   mondrian_error *error)
{
    const figure_settings *settings = studio->settings;
    page page = page_new(studio, &sheet->subjects[0]->paint->palette, RGB_WHITE, scene);
    say_pattern(sheet->subjects[0], settings->title, &scene->title);
    arrangement plan = {.slot_height = slot_height_for(sheet, settings->axes),
                        .heading = scene->title.length > 0 ? HEADING_HEIGHT : 0};
    extent whole = page_paper(&page);
    double margin = is_set(settings->margin) ? page_pixels(&page, settings->margin)
                                             : 0.06 * fmin(whole.width, whole.height);
    if (has_paper(settings))
        arrange_on_paper(&page, sheet,
                         (extent){whole.width - 2 * margin, whole.height - 2 * margin}, &plan);
    else
        whole = arrange_freely(&page, sheet, &plan);
    if (plan.scale <= 0)
        return fail_no_room(error);
    if (!page_open(&page, whole, false, error))
        return false;

    extent content = content_of(&plan);
    box area = box_around(box_center(page.trim),
                          (extent){content.width * plan.scale, content.height * plan.scale});
    point corner = {area.x, has_paper(settings) ? page.trim.y + margin : area.y};
    add_heading(&page, &plan, corner);
    if (scene->title.length == 0)
        buffer_append_text(&scene->title, "Compositions");
    buffer_printf(&scene->description, "A sheet of %zu board%s.", sheet->count,
                  sheet->count == 1 ? "" : "s");
    return (add_boards(&page, sheet, &plan, corner, next) || fail_no_room(error))
           && scene_check(scene, error);
}

bool lay_out_thumbnail(const studio *studio, const subject *subject, scene *scene,
                       mondrian_error *error)
{
    page page = page_new(studio, &subject->paint->palette, RGB_WHITE, scene);
    box bounds;
    describe_scene(subject, "", scene);
    return page_open(&page, (extent){SLOT, SLOT}, true, error)
           && (add_board(&page, subject, page.trim, 1, &bounds) || fail_no_room(error))
           && scene_check(scene, error);
}
