#include "figure/page.h"

#include <math.h>

static const double DEFAULT_DPI = 300;
static const double MILLIMETER = 1 / 25.4;

/* In millimeters. The marks keep clear of the bleed, so that a cut a little off shows none. */
static const double LEAST_MARK_GAP = 3;
static const double MARK_LENGTH = 5;
static const double MARK_CLEARANCE = 2;

page page_new(const studio *studio, const palette *palette, rgb white, scene *scene)
{
    const figure_settings *settings = studio->settings;
    page page = {studio, settings, scene, .dpi = settings->dpi > 0 ? settings->dpi : DEFAULT_DPI};
    page.paper = palette->names_paper ? palette->paper : white;
    page.text = rgb_readable_on(page.paper, palette->ink);
    page.muted = rgb_mix(page.text, page.paper, 0.38);
    extent paper = page_paper(&page);
    page.reference = has_paper(settings) ? fmax(paper.width, paper.height) : page_size(&page);
    return page;
}

extent page_paper(const page *page)
{
    extent inches = page->settings->paper;
    if (page->settings->landscape && inches.width < inches.height)
        inches = (extent){inches.height, inches.width};
    return (extent){inches.width * page->dpi, inches.height * page->dpi};
}

double page_pixels(const page *page, length given)
{
    double one = given.unit == UNIT_INCH    ? page->dpi
                 : given.unit == UNIT_SHARE ? page->reference
                                            : 1;
    return given.value * one;
}

double page_size(const page *page)
{
    length given = page->settings->size;
    return is_set(given) ? round(page_pixels(page, given)) : DEFAULT_SIZE;
}

static void set_physical_size(const page *page)
{
    const figure_settings *settings = page->settings;
    bool physical = has_paper(settings) || settings->dpi > 0 || settings->size.unit == UNIT_INCH
                    || settings->cell.unit == UNIT_INCH || settings->border.unit == UNIT_INCH
                    || settings->margin.unit == UNIT_INCH;
    page->scene->dpi = physical ? page->dpi : 0;
    page->scene->points_per_pixel = physical ? 72 / page->dpi : 1;
    /* The size was rounded to whole pixels; a vector picture can make up for that. */
    if (settings->size.unit == UNIT_INCH && !has_paper(settings))
        page->scene->points_per_pixel = 72 * settings->size.value / page_size(page);
}

static void add_crop_marks(const page *page, double gap)
{
    double thickness = fmax(1, round(page->dpi / 72 / 4));
    double reach = round(MARK_LENGTH * MILLIMETER * page->dpi);
    box trim = page->trim;
    scene_begin(page->scene, (scene_item){.shape = SHAPE_FILL, .color = RGB_BLACK});
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner % 2 == 1;
        bool bottom = corner >= 2;
        point at = {right ? trim.x + trim.width : trim.x, bottom ? trim.y + trim.height : trim.y};
        box level = {round(right ? at.x + gap : at.x - gap - reach), at.y - thickness / 2, reach,
                     thickness};
        box upright = {at.x - thickness / 2, round(bottom ? at.y + gap : at.y - gap - reach),
                       thickness, reach};
        if (page->studio->raster) {
            level.y = round(level.y);
            upright.x = round(upright.x);
        }
        scene_add(page->scene, level);
        scene_add(page->scene, upright);
    }
}

static bool check_limit(const page *page, extent whole, mondrian_error *error)
{
    bool raster = page->studio->raster;
    double longest = round(fmax(whole.width, whole.height));
    if (longest <= (raster ? MAX_RASTER_SIDE : MAX_VECTOR_SIDE))
        return round(fmin(whole.width, whole.height)) >= 1
               || fail_misuse(error, "the picture would be less than a pixel wide");
    return fail_too_large(error, "the picture would be %.0f pixels long, past the limit of %s",
                          fmin(longest, 1e15),
                          raster ? "65,535 pixels a side in a PNG" : "1,000,000 pixels a side");
}

bool page_open(page *page, extent trim, bool covered, mondrian_error *error)
{
    scene *scene = page->scene;
    double millimeter = MILLIMETER * page->dpi;
    scene->bleed = page_pixels(page, page->settings->bleed);
    double gap = fmax(scene->bleed, LEAST_MARK_GAP * millimeter);
    double inset = page->settings->crop_marks ? gap + (MARK_LENGTH + MARK_CLEARANCE) * millimeter
                                              : scene->bleed;
    scene->trim_inset = inset;
    scene->extent = (extent){trim.width + 2 * inset, trim.height + 2 * inset};
    page->trim = (box){inset, inset, trim.width, trim.height};
    if (!check_limit(page, scene->extent, error))
        return false;
    set_physical_size(page);

    box whole = box_round_outward((box){0, 0, scene->extent.width, scene->extent.height});
    if (page->settings->crop_marks) {
        scene_fill(scene, RGB_WHITE, whole);
        scene_fill(scene, page->paper, box_round_outward(box_inset(page->trim, -scene->bleed)));
        add_crop_marks(page, gap);
    } else if (!covered) {
        scene_fill(scene, page->paper, whole);
    }
    return true;
}

paragraph page_measure(const page *page, const char *text, text_style style)
{
    paragraph words = {.text = text, .style = style};
    const measurer *measurer = &page->studio->measurer;
    if (text[0] != '\0')
        words.metrics = measurer->measure(measurer->closure, text, &style);
    return words;
}

paragraph page_fit(const page *page, const char *text, text_style style)
{
    const int most_steps = 4;
    paragraph words = page_measure(page, text, style);
    for (int step = 0; step < most_steps && (words.metrics.shortened || words.metrics.breaks_word);
         step++) {
        style.size *= 0.86;
        /* Much smaller type has room for one more line. */
        style.most_lines += step == most_steps - 2 && style.most_lines > 1;
        words = page_measure(page, text, style);
    }
    return words;
}

void page_place(const page *page, const paragraph *words, point corner)
{
    scene_text(page->scene, words->text, &words->style, &words->metrics, corner, false);
}
