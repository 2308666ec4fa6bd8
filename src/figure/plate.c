/* The figure of one board: the art, with axes, a title above and captions below if asked for. */
#include "figure/art.h"
#include "figure/poster.h"
#include "figure/words.h"

/* The design is drawn for a picture of this size, and scaled. */
static const double DESIGN_SIZE = 860;
static const double PADDING = 40;
static const double AXES_TYPE_SIZE = 20;
static const double LEAST_TEXT_WIDTH = 520;
static const double PAPER_MARGIN_SHARE = 0.085;

typedef enum role {
    TITLE,
    CAPTION,
    EXPLANATION,
    EXPLANATION_DETAIL,
    ROLES
} role;

static const struct {
    double size;
    weight weight;
    int most_lines;
    double gap; /* toward the art */
} type_of[ROLES] = {
    [TITLE] = {38, WEIGHT_BOLD, 3, 24},
    [CAPTION] = {28, WEIGHT_REGULAR, 4, 26},
    [EXPLANATION] = {28, WEIGHT_MEDIUM, 3, 26},
    [EXPLANATION_DETAIL] = {20, WEIGHT_REGULAR, 6, 8},
};

typedef struct plate {
    page page;
    const subject *subject;
    int narrowest;
    buffer texts[ROLES];
    double scale;
    double surround; /* the margin and the padding */
    extent axes;
    lattice grid;
    paragraph words[ROLES];
    extent content; /* the art, the axes and the words */
} plate;

static bool is_annotated(const plate *plate)
{
    bool any = plate->page.settings->axes;
    for (role role = 0; role < ROLES; role++)
        any = any || plate->texts[role].length > 0;
    return any;
}

static double height_of(const plate *plate, role role)
{
    double height = plate->words[role].metrics.extent.height;
    return height > 0 ? ceil(height + type_of[role].gap * plate->scale) : 0;
}

/* Wraps the words to suit the art as it now is, and returns their height. */
static double wrap_words(plate *plate, double most_width)
{
    box art = lattice_bounds(&plate->grid);
    double wrap = fmin(fmax(art.width, LEAST_TEXT_WIDTH * plate->scale), most_width);
    double width = art.width;
    double height = 0;
    for (role role = 0; role < ROLES; role++) {
        text_style style = {.size = type_of[role].size * plate->scale,
                            .weight = type_of[role].weight,
                            .color =
                                role == EXPLANATION_DETAIL ? plate->page.muted : plate->page.text,
                            .wrap_width = wrap,
                            .most_lines = type_of[role].most_lines,
                            .centered = true};
        plate->words[role] = page_fit(&plate->page, buffer_text(&plate->texts[role]), style);
        width = fmax(width, ceil(plate->words[role].metrics.extent.width));
        height += height_of(plate, role);
    }
    plate->content = (extent){plate->axes.width + width, plate->axes.height + art.height + height};
    return height;
}

/* Smaller art makes narrower and so taller text, which makes smaller art. This soon settles. */
static bool fit_art(plate *plate, extent outer)
{
    extent room = {outer.width - 2 * plate->surround - plate->axes.width,
                   outer.height - 2 * plate->surround - plate->axes.height};
    for (double reserved = 0;;) {
        extent left = {room.width, room.height - reserved};
        if (fmin(left.width, left.height) < 2)
            return false;
        plate->grid =
            lattice_to_fit(&plate->page, plate->subject->tiling->size, plate->narrowest, left);
        double needed = plate->grid.cell > 0 ? wrap_words(plate, room.width) : 0;
        if (needed <= reserved)
            return plate->grid.cell > 0;
        reserved = needed;
    }
}

/* With a given cell, percentages are of a side that they help to make. */
static double longer_side_for_cell(const plate *plate)
{
    const figure_settings *settings = plate->page.settings;
    double fixed = longer(plate->subject->tiling->size) * page_pixels(&plate->page, settings->cell);
    double share = is_set(settings->border) ? 0 : BORDER_SHARE;
    const length parts[] = {settings->border, settings->margin, settings->margin};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].unit == UNIT_SHARE)
            share += parts[i].value;
        else
            fixed += page_pixels(&plate->page, parts[i]);
    }
    return share < 1 ? fixed / (1 - share) : -1;
}

static void choose_scale(plate *plate)
{
    page *page = &plate->page;
    const figure_settings *settings = page->settings;
    extent paper = page_paper(page);
    double side = has_paper(settings) && !is_set(settings->size) ? fmin(paper.width, paper.height)
                                                                 : page_size(page);
    if (is_set(settings->cell) && !has_paper(settings)) {
        page->reference = longer_side_for_cell(plate);
        side = fmax(page->reference, DESIGN_SIZE / 2);
    }
    plate->scale = side / DESIGN_SIZE;
    plate->axes = axes_room(page, plate->subject->tiling->size, AXES_TYPE_SIZE * plate->scale);
    plate->surround = round(page_pixels(page, settings->margin));
    if (has_paper(settings) && !is_set(settings->margin) && !is_set(settings->size)
        && !is_set(settings->cell))
        plate->surround = round(PAPER_MARGIN_SHARE * side);
    else if (is_annotated(plate))
        plate->surround += round(PADDING * plate->scale);
}

/* Sizes the art, and finds the size of the whole picture. False when the art has no room. */
static bool measure_plate(plate *plate, extent *whole)
{
    const page *page = &plate->page;
    const figure_settings *settings = page->settings;
    extent paper = page_paper(page);
    double side = page_size(page);
    if (is_set(settings->cell)) {
        plate->grid = lattice_of_cell(page, plate->subject->tiling->size, plate->narrowest,
                                      page_pixels(page, settings->cell));
        double most = paper.width - 2 * plate->surround - plate->axes.width;
        wrap_words(plate, has_paper(settings) ? fmax(most, 1) : INFINITY);
    } else {
        extent outer = has_paper(settings) ? paper : (extent){side, side};
        if (is_set(settings->size))
            outer = (extent){fmin(outer.width, side), fmin(outer.height, side)};
        if (!fit_art(plate, outer))
            return false;
    }
    extent used = {fmax(1, plate->content.width + 2 * plate->surround),
                   fmax(1, plate->content.height + 2 * plate->surround)};
    *whole = has_paper(settings) ? paper : used;
    if (!has_paper(settings) && !is_set(settings->cell))
        *(used.width >= used.height ? &whole->width : &whole->height) = side;
    return page->reference > 0 && used.width < whole->width + 1 && used.height < whole->height + 1;
}

static void place_centered(const plate *plate, role role, point top_center)
{
    const paragraph *words = &plate->words[role];
    page_place(&plate->page, words,
               (point){top_center.x - words->metrics.extent.width / 2, top_center.y});
}

/* Where the frame reaches the cut, it runs on into the bleed, so that no white sliver remains. */
static void bleed_frame(const plate *plate)
{
    const page *page = &plate->page;
    box art = lattice_bounds(&plate->grid);
    box outer = box_round_outward(box_inset(page->trim, -page->scene->bleed));
    bool full_width = art.width > page->trim.width - 2;
    bool full_height = art.height > page->trim.height - 2;
    if (page->scene->bleed > 0 && plate->grid.border > 0 && (full_width || full_height))
        scene_fill(page->scene, plate->subject->paint->palette.ink,
                   (box){full_width ? outer.x : art.x, full_height ? outer.y : art.y,
                         full_width ? outer.width : art.width,
                         full_height ? outer.height : art.height});
}

static void arrange(plate *plate)
{
    const page *page = &plate->page;
    box content = box_around(box_center(page->trim), plate->content);
    box bounds = lattice_bounds(&plate->grid);
    point at = {content.x + (content.width + plate->axes.width) / 2, content.y};
    place_centered(plate, TITLE, at);
    at.y += height_of(plate, TITLE) + plate->axes.height;

    plate->grid.corner = (point){round(at.x - bounds.width / 2), round(at.y)};
    bleed_frame(plate);
    add_art((art){.page = page,
                  .subject = plate->subject,
                  .grid = plate->grid,
                  .labels = page->settings->labels});
    add_axes(page, &plate->grid, AXES_TYPE_SIZE * plate->scale);
    at.y += bounds.height;
    for (role role = CAPTION; role < ROLES; role++) {
        place_centered(plate, role, (point){at.x, at.y + type_of[role].gap * plate->scale});
        at.y += height_of(plate, role);
    }
}

static bool lay_out_plate(plate *plate, mondrian_error *error)
{
    extent whole;
    choose_scale(plate);
    if (!measure_plate(plate, &whole))
        return fail_no_room(error);
    box bounds = lattice_bounds(&plate->grid);
    bool covered = bounds.width >= whole.width && bounds.height >= whole.height;
    if (!page_open(&plate->page, whole, covered && !has_paper(plate->page.settings), error))
        return false;
    arrange(plate);
    describe_scene(plate->subject, buffer_text(&plate->texts[TITLE]), plate->page.scene);
    return true;
}

bool lay_out_board(const studio *studio, const subject *subject, scene *scene,
                   mondrian_error *error)
{
    if (studio->settings->poster)
        return lay_out_poster(studio, subject, scene, error);
    plate plate = {.page = page_new(studio, &subject->paint->palette, RGB_WHITE, scene),
                   .subject = subject,
                   .narrowest = narrowest_tile(subject->tiling)};
    say_pattern(subject, studio->settings->title, &plate.texts[TITLE]);
    say_pattern(subject, studio->settings->caption, &plate.texts[CAPTION]);
    if (subject->explained)
        say_explanation(subject, &plate.texts[EXPLANATION], &plate.texts[EXPLANATION_DETAIL]);
    bool ok = plate.narrowest > 0 ? lay_out_plate(&plate, error) : fail_memory(error);
    for (role role = 0; role < ROLES; role++)
        scene_absorb(scene, &plate.texts[role]);
    return ok && scene_check(scene, error);
}
