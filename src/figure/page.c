#include "figure/page.h"

static const double DEFAULT_DPI = 300;
static const double MILLIMETER = 1 / 25.4;

/* In millimeters. The marks keep clear of the bleed, so that a cut a little off shows none. */
static const double LEAST_MARK_GAP = 3;
static const double MARK_LENGTH = 5;
static const double MARK_CLEARANCE = 2;

static extent fixed_extent(const page *page)
{
    picture_size given = page->settings->size;
    if (is_set(given.height))
        return (extent){round(page_pixels(page, given.side)),
                        round(page_pixels(page, given.height))};
    extent inches = page->settings->paper;
    if (page->settings->landscape && inches.width < inches.height)
        inches = (extent){inches.height, inches.width};
    return (extent){inches.width * page->dpi, inches.height * page->dpi};
}

page page_new(const layout *layout, const scheme *colors, scene *scene)
{
    const figure_settings *settings = layout->settings;
    page page = {layout,
                 settings,
                 scene,
                 layout->warnings,
                 .dpi = settings->dpi > 0 ? settings->dpi : DEFAULT_DPI,
                 .border = settings->border};
    rgb white = settings->poster ? POSTER_CREAM : RGB_WHITE;
    page.paper = ink_named(INK_PAPER, colors->names_paper ? colors->paper : white);
    page.text = ink_named(INK_TEXT, rgb_readable_on(page.paper.color, colors->lines));
    page.muted = muted_on(page.text, page.paper.color);
    extent fixed = page.fixed = fixed_extent(&page);
    page.reference = fmax(fixed.width, fixed.height);
    /* Type of a physical size must keep its share of the picture at any resolution. */
    double usual =
        DEFAULT_SIZE * (settings->font_size.unit == UNIT_INCH ? page.dpi / DEFAULT_DPI : 1);
    page.size = round(has_longer_side(settings) ? page_pixels(&page, settings->size.side) : usual);
    page.reference = fixed.width > 0 ? page.reference : page.size;
    page.font_size = page_pixels(&page, settings->font_size);
    page.fills_room = settings->outline == OUTLINE_PAGE && (fixed.width > 0 || settings->poster);
    scene->transparent = colors->transparent;
    scene->font = settings->font;
    return page;
}

ink muted_on(ink text, rgb ground)
{
    const double readable = 4.5;
    int percent = 38;
    while (percent > 0
           && rgb_contrast(ink_rgb(ink_tinted(text, ground, percent)), ground) < readable)
        percent -= 2;
    return ink_tinted(text, ground, percent);
}

extent page_poster_extent(const page *page)
{
    if (is_fixed(page->settings))
        return page->fixed;
    double other = round(page->size / sqrt(2));
    return page->settings->landscape ? (extent){page->size, other} : (extent){other, page->size};
}

double page_pixels(const page *page, length given)
{
    double one = given.unit == UNIT_INCH    ? page->dpi
                 : given.unit == UNIT_SHARE ? page->reference
                                            : 1;
    return given.value * one;
}

static void set_physical_size(const page *page)
{
    const figure_settings *settings = page->settings;
    const length lengths[] = {settings->size.side, settings->cell, settings->border,
                              settings->margin, settings->font_size};
    bool physical = page->layout->physical || has_paper(settings) || settings->dpi > 0;
    for (size_t i = 0; i < COUNT_OF(lengths); i++)
        physical |= lengths[i].unit == UNIT_INCH;
    page->scene->dpi = physical ? page->dpi : 0;
    page->scene->points_per_pixel = physical ? 72 / page->dpi : 1;
    /* The size was rounded to whole pixels; a vector picture can make up for that. */
    if (settings->size.side.unit == UNIT_INCH && !has_paper(settings))
        page->scene->points_per_pixel =
            72 * settings->size.side.value / round(page_pixels(page, settings->size.side));
}

static void add_crop_marks(const page *page, double gap)
{
    double thickness = fmax(1, round(page->dpi / 72 / 4));
    double reach = round(MARK_LENGTH * MILLIMETER * page->dpi);
    scene_begin(page->scene,
                (scene_item){.role = ROLE_CROP_MARKS, .ink = ink_named(INK_CROP, RGB_BLACK)});
    for (int i = 0; i < 8; i++) {
        box trim = box_transposed(page->trim, i % 2);
        double y = (i >= 4 ? box_bottom(trim) : trim.y) - thickness / 2;
        box mark = {round(i % 4 >= 2 ? box_right(trim) + gap : trim.x - gap - reach),
                    page->layout->raster ? round(y) : y, reach, thickness};
        scene_add(page->scene, box_transposed(mark, i % 2));
    }
}

bool page_open(page *page, extent trim, bool covered, mondrian_error *error)
{
    scene *scene = page->scene;
    double millimeter = MILLIMETER * page->dpi;
    scene->bleed = page_pixels(page, page->settings->bleed);
    bool marked = page->settings->crop_marks;
    double gap = fmax(scene->bleed, LEAST_MARK_GAP * millimeter);
    double inset = marked ? gap + (MARK_LENGTH + MARK_CLEARANCE) * millimeter : scene->bleed;
    scene->trim_inset = inset;
    scene->extent = (extent){trim.width + 2 * inset, trim.height + 2 * inset};
    page->trim = (box){inset, inset, trim.width, trim.height};
    bool raster = page->layout->raster;
    double longest = round(fmax(scene->extent.width, scene->extent.height));
    if (!(longest <= (raster ? MAX_RASTER_SIDE : MAX_VECTOR_SIDE)))
        return fail_too_large(error, "the picture would be %.0f pixels long, past the limit of %s",
                              fmin(longest, 1e15),
                              raster ? "65,535 pixels a side in a PNG or GIF"
                                     : "1,000,000 pixels a side");
    if (round(fmin(scene->extent.width, scene->extent.height)) < 1)
        return fail_misuse(error, "the picture would be less than a pixel wide");
    set_physical_size(page);

    box whole = box_round_outward((box){0, 0, scene->extent.width, scene->extent.height});
    if (marked && !scene->transparent)
        scene_fill(scene, ROLE_BACKGROUND, ink_named(INK_MARGIN, RGB_WHITE), whole);
    if (!covered && !scene->transparent)
        scene_fill(scene, ROLE_BACKGROUND, page->paper, page_bleed_box(page));
    if (marked)
        add_crop_marks(page, gap);
    return true;
}

box page_bleed_box(const page *page)
{
    return box_round_outward(box_inset(page->trim, -page->scene->bleed));
}

text_metrics page_measure(const page *page, const char *text, const text_style *style)
{
    text_metrics metrics = {0};
    if (text[0] != '\0')
        page->scene->failed |= !page->layout->measure(page->settings->font, text, style, &metrics);
    if (metrics.missing != 0)
        warn_once(page->warnings, "missing-glyph",
                  "no installed font has the character U+%04X, so a box stands in its place",
                  (unsigned)metrics.missing);
    return metrics;
}
