/* Refusing settings that cannot be met, before any board is read. */
#include "figure/art/art.h"

static const char *find_conflict(const figure_settings *settings)
{
    bool paper = has_paper(settings);
    if (has_longer_side(settings) && is_set(settings->cell))
        return "--size and --cell both set the size; give one of them";
    if (is_set(settings->size.height) && paper)
        return "--size WxH and --paper both set the page; give one of them";
    if (settings->outline == OUTLINE_LOZENGE && has_marks(settings))
        return "--shape lozenge cuts off what --measure and --note point at; give one or the other";
    if (settings->outline == OUTLINE_PAGE
        && (is_set(settings->cell) || (has_longer_side(settings) && paper)))
        return "--shape page fits the art to its page; give --paper or --size WxH only";
    if (settings->poster && has_longer_side(settings) && paper)
        return "a poster fits the art to its page; give --paper or --size only";
    if (settings->poster && (settings->pieces || settings->panels))
        return "--pieces and --panels are for figures, and not for a --poster";
    if (settings->size.side.unit == UNIT_SHARE || settings->cell.unit == UNIT_SHARE)
        return paper ? NULL : "--size and --cell can be a percentage only of a --paper";
    if (is_set(settings->bleed) && !paper)
        return "--bleed needs a paper size; add --paper";
    if (settings->crop_marks && !paper)
        return "--crop-marks needs a paper size; add --paper";
    if (settings->landscape && !paper && !settings->poster)
        return "--landscape needs a paper size; add --paper";
    return NULL;
}

static bool check_room(const page *page, extent whole, mondrian_error *error)
{
    const figure_settings *settings = page->settings;
    double side = fmin(whole.width, whole.height);
    double room = side - 2 * round(page_pixels(page, settings->margin));
    if (room < 2)
        return fail_misuse(error, "%s no room for the art on a page of %.0f × %.0f pixels",
                           is_set(settings->margin) ? "the margin leaves" : "there is", whole.width,
                           whole.height);
    if (2 * page_pixels(page, settings->border) >= room)
        return fail_misuse(error, "the border leaves no room for tiles in art of %.0f pixels",
                           room);
    if (page_pixels(page, settings->bleed) > side / 2)
        return fail_misuse(error, "the bleed is wider than half the page");
    if (has_paper(settings) && has_longer_side(settings)
        && page->size > round(fmax(whole.width, whole.height)))
        return fail_misuse(error, "--size is larger than the paper");
    return page->font_size < side || fail_misuse(error, "--font-size is larger than the picture");
}

bool check_figure_settings(const figure_settings *settings, bool raster, mondrian_error *error)
{
    const char *conflict = find_conflict(settings);
    if (conflict)
        return fail_misuse(error, "%s", conflict);
    if (!check_marks(settings, error))
        return false;

    scene blank = {0};
    layout trial = {.settings = settings, .raster = raster};
    page page = page_new(&trial, &(scheme){0}, &blank);
    extent whole = is_fixed(settings) ? page.fixed : (extent){page.reference, page.reference};
    bool sized_by_board = is_set(settings->cell) && !is_fixed(settings);
    if (sized_by_board) {
        double cell = fmax(1, page_pixels(&page, settings->cell));
        whole = (extent){cell, cell};
    }
    bool ok =
        page_open(&page, whole, true, error) && (sized_by_board || check_room(&page, whole, error));
    scene_release(&blank);
    if (!ok && error)
        error->status = MONDRIAN_MISUSE;
    return ok;
}
