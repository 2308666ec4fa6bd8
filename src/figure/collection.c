/* The poster of many boards: a heading, a grid that fills the page, and a foot. */
#include "figure/figure.h"
#include "figure/panels/art.h"
#include "figure/panels/grid.h"
#include "figure/panels/text.h"
#include "figure/words.h"

/* The design is drawn for a page whose shorter side is 1,000 units, and scaled. */
static const double MARGIN = 67;
static const double HEADING_GAP = 56;
static const double LEAST_HEADING_WIDTH = 250;
static const double FOOT_GAP = 40;
static const double FOOT_HEIGHT = 32;
static const double LARGEST_CAPTION = 24;

/* In widths of a board. */
static const double GAP = 0.15;
static const double CAPTION_TYPE_SIZE = 0.108;
static const double LARGEST_GIVEN_TYPE_SIZE = 0.16; /* a larger caption would be all ellipsis */
static const double TALLEST_SLOT = 2;

enum {
    TITLE,
    INTRO,
    CREDIT,
    TALLY,
    TEXTS
};

/* Where the heading stands. */
typedef enum placing {
    ABOVE,
    BESIDE,
    IN_FIRST_SLOT
} placing;

typedef struct figure {
    page page;
    page slot_page; /* whose lines all boards share */
    const sheet *sheet;
    buffer texts[TEXTS];
    double scale;
    double aspect; /* of a slot */
    bool captioned;
    bool two_lines; /* some heading and its detail do not fit side by side */
    text_panel words[2];
    column_panel heading;
    placing placing;
    box room; /* for the boards */
    size_t columns;
    double slot;
} figure;

static double caption_size(const figure *figure)
{
    double usual = fmin(CAPTION_TYPE_SIZE * figure->slot, LARGEST_CAPTION * figure->scale);
    return fmin(type_size_or(&figure->page, usual), LARGEST_GIVEN_TYPE_SIZE * figure->slot);
}

static slot_size measure_slot(const void *owner, size_t index)
{
    (void)index;
    const figure *figure = owner;
    double ems = !figure->captioned ? 0 : figure->two_lines ? 3.1 : 1.9;
    return (slot_size){figure->slot, figure->slot * figure->aspect, ems * caption_size(figure)};
}

static double least_gap(const figure *figure)
{
    return fmin(GAP * figure->slot, HEADING_GAP * figure->scale * 0.8);
}

static size_t slots_before(const figure *figure)
{
    return figure->placing == IN_FIRST_SLOT;
}

static size_t rows_of(const figure *figure)
{
    return (slots_before(figure) + figure->sheet->places + figure->columns - 1) / figure->columns;
}

static bool fits_at_slot(void *closure, double slot)
{
    figure *figure = closure;
    figure->slot = slot;
    double gap = least_gap(figure);
    size_t given = (size_t)figure->page.settings->columns;
    double across = floor((figure->room.width + gap) / (slot + gap));
    figure->columns =
        given > 0
            ? given
            : (size_t)fmax(1, fmin(across, (double)(slots_before(figure) + figure->sheet->places)));
    slot_size each = measure_slot(figure, 0);
    return (double)figure->columns <= across
           && (double)rows_of(figure) * (each.above + each.below + gap) - gap
                  <= figure->room.height;
}

static double set_heading(figure *figure, double width)
{
    const page *page = &figure->page;
    double scale = figure->scale;
    bool narrow = figure->placing != ABOVE;
    figure->words[TITLE] =
        fit_headline(page, ROLE_TITLE, page->text, buffer_text(&figure->texts[TITLE]),
                     (text_style){(narrow ? 56 : 77) * scale, WEIGHT_BOLD, -0.015, width,
                                  .most_lines = narrow ? 5 : 2});
    figure->words[INTRO] =
        fit_text(page, ROLE_CAPTION, page->muted, buffer_text(&figure->texts[INTRO]),
                 (text_style){18 * scale, WEIGHT_REGULAR, 0, fmin(width, 780 * scale),
                              .most_lines = narrow ? 30 : 6, .leading = 1.2});
    figure->heading = column_new(false);
    column_add(&figure->heading, 0, &figure->words[TITLE].panel, 0);
    column_add(&figure->heading, 14 * scale, &figure->words[INTRO].panel, 0);
    return figure->heading.panel.size.height;
}

/* Sets the heading, and returns how wide the boards can then be; 0 if something has no room. */
static double arrange(figure *figure, box inner, placing placing)
{
    double scale = figure->scale;
    double narrow = fmax(0.25 * inner.width, LEAST_HEADING_WIDTH * scale);
    figure->placing = placing;
    double height = set_heading(figure, placing == ABOVE ? inner.width : narrow);
    point corner = {inner.x, inner.y};
    if (height > 0 && placing == BESIDE)
        corner.x += narrow + HEADING_GAP * scale;
    else if (height > 0 && placing == ABOVE)
        corner.y += height + (HEADING_GAP - 16) * scale;
    box room = figure->room = box_between(
        corner, (point){box_right(inner), box_bottom(inner) - (FOOT_HEIGHT + FOOT_GAP) * scale});
    if (room.width <= 0 || room.height <= 0 || (placing == BESIDE && height > room.height))
        return 0;
    double slot = largest_that_fits(room.width, fits_at_slot, figure);
    bool heading_fits = placing != IN_FIRST_SLOT
                        || (slot >= LEAST_HEADING_WIDTH * scale
                            && set_heading(figure, slot) <= slot * figure->aspect);
    return heading_fits ? slot : 0;
}

/* The heading leaves the top only where the boards gain much, or would not span the page. */
static double arrange_best(figure *figure, box inner)
{
    placing best = ABOVE;
    double slot = arrange(figure, inner, ABOVE);
    bool spans = (double)figure->columns * (slot + least_gap(figure)) >= 0.8 * inner.width;
    double to_beat = slot * (spans ? 1.1 : 1);
    for (placing other = BESIDE; other <= IN_FIRST_SLOT; other++) {
        slot = arrange(figure, inner, other);
        best = slot > to_beat ? other : best;
        to_beat = fmax(to_beat, 1.05 * slot);
    }
    return arrange(figure, inner, best);
}

static void set_caption(const figure *figure, size_t index, double wrap, buffer texts[2],
                        text_panel lines[2])
{
    const page *page = &figure->page;
    double em = caption_size(figure);
    say_short_caption(page, figure->sheet->subjects[index], &texts[0], &texts[1]);
    lines[0] = fit_text(page, ROLE_CAPTION, page->text, buffer_text(&texts[0]),
                        (text_style){em, WEIGHT_BOLD, .wrap_width = wrap, .most_lines = 1});
    lines[1] = fit_text(page, ROLE_CAPTION, page->muted, buffer_text(&texts[1]),
                        (text_style){page->font_size > 0 ? em : 0.8 * em, WEIGHT_REGULAR,
                                     .wrap_width = wrap, .most_lines = 1});
}

static art_panel fit_art(const figure *figure, size_t index)
{
    slot_size slot = measure_slot(figure, index);
    art_panel art = art_to_fit(&figure->slot_page, figure->sheet->subjects[index],
                               0.4 * caption_size(figure), (extent){slot.width, slot.above});
    art.as_step = true;
    return art;
}

static bool captions_need_two_lines(const figure *figure)
{
    bool needed = false;
    for (size_t i = 0; i < figure->sheet->count && !needed; i++) {
        buffer texts[2] = {{0}};
        text_panel lines[2];
        set_caption(figure, i, 0, texts, lines);
        needed = lines[0].panel.size.width + lines[1].panel.size.width + 0.4 * caption_size(figure)
                 > figure->slot;
        scene_absorb(figure->page.scene, &texts[0]);
        scene_absorb(figure->page.scene, &texts[1]);
    }
    return needed;
}

static void place_heading(const figure *figure, point corner)
{
    double above_capitals = fmax(0, figure->words[TITLE].metrics.ink.y);
    place(&figure->heading.panel, (point){corner.x, corner.y - above_capitals});
}

static void place_slot(const void *owner, size_t slot, point at)
{
    const figure *figure = owner;
    if (slot < slots_before(figure)) {
        place_heading(figure, (point){at.x, at.y - measure_slot(figure, slot).above});
        return;
    }
    size_t index = slot - slots_before(figure);
    art_panel art = fit_art(figure, index);
    double left = round(at.x + art.axes.width);
    double right = figure->two_lines ? at.x + figure->slot : round(at.x) + floor(figure->slot);
    place(&art.panel, (point){left, round(at.y) - art.panel.size.height});
    buffer texts[2] = {{0}};
    text_panel lines[2];
    set_caption(figure, index, right - left, texts, lines);
    double em = caption_size(figure);
    place_on_baseline(&lines[0], (point){left, at.y + 1.65 * em});
    place_on_baseline(&lines[1], figure->two_lines ? (point){left, at.y + 2.85 * em}
                                                   : (point){right - lines[1].panel.size.width,
                                                             at.y + 1.65 * em});
    scene_absorb(figure->page.scene, &texts[0]);
    scene_absorb(figure->page.scene, &texts[1]);
}

/* All boards get the thinnest line that any of them would have. False when one has no room. */
static bool share_lines(figure *figure)
{
    figure->slot_page = figure->page;
    figure->slot_page.reference = figure->slot;
    double border = INFINITY;
    for (size_t i = 0; i < figure->sheet->count; i++) {
        lattice grid = fit_art(figure, i).grid;
        if (grid.cell <= 0)
            return false;
        border = fmin(border, grid.border);
    }
    figure->slot_page.border = (length){border, UNIT_PIXEL};
    return true;
}

/* Spare room widens the gaps, as far as the boards still read as one group. */
static double spread(double room, double each, size_t count, double most)
{
    return count > 1 ? fmin(most, (room - each * (double)count) / (double)(count - 1)) : 0;
}

static void place_boards(const figure *figure, box inner)
{
    slot_size each = measure_slot(figure, 0);
    double gap = least_gap(figure);
    grid_panel boards = {
        .count = slots_before(figure) + figure->sheet->count,
        .most_columns = figure->columns,
        .gap = {spread(figure->room.width, each.width, figure->columns, 4.5 * gap),
                spread(figure->room.height, each.above + each.below, rows_of(figure), 2.5 * gap)},
        .owner = figure,
        .measure_slot = measure_slot,
        .place_slot = place_slot};
    grid_measure(&boards);
    extent spare = {figure->room.width - boards.panel.size.width,
                    figure->room.height - boards.panel.size.height};
    point corner = {figure->room.x + spare.width / (figure->placing == BESIDE ? 1 : 2),
                    figure->room.y + (figure->sheet->page > 1 ? 0 : spare.height / 2)};
    place(&boards.panel, corner);
    bool follows_boards =
        figure->placing == BESIDE
        && corner.y + figure->heading.panel.size.height < box_bottom(figure->room);
    if (figure->placing != IN_FIRST_SLOT)
        place_heading(figure, (point){inner.x, follows_boards ? corner.y : inner.y});
}

static void place_foot(const figure *figure, box inner)
{
    page page = figure->page;
    page.font_size = 0;
    double scale = figure->scale;
    text_style style = {13.5 * scale, WEIGHT_REGULAR, .wrap_width = inner.width, .most_lines = 1};
    text_panel tally =
        fit_text(&page, ROLE_CAPTION, page.muted, buffer_text(&figure->texts[TALLY]), style);
    style.wrap_width = fmax(1, inner.width - tally.panel.size.width - HEADING_GAP * scale);
    style.most_lines = 2;
    text_panel credit =
        fit_text(&page, ROLE_CAPTION, page.muted, buffer_text(&figure->texts[CREDIT]), style);
    double bottom = box_bottom(inner);
    scene_fill(page.scene, ROLE_RULE, page.text,
               (box){round(inner.x), round(bottom - FOOT_HEIGHT * scale), round(inner.width),
                     fmax(1, round(1.5 * scale))});
    place_on_baseline(&credit, (point){inner.x, bottom});
    place_on_baseline(&tally, (point){box_right(inner) - tally.panel.size.width, bottom});
}

static bool lay_out(figure *figure, mondrian_error *error)
{
    page *page = &figure->page;
    extent whole = page_poster_extent(page);
    if (!page_open(page, whole, false, error))
        return false;
    figure->scale = fmin(whole.width, whole.height) / 1000;
    length given = page->settings->margin;
    double margin = is_set(given) ? page_pixels(page, given) : MARGIN * figure->scale;
    box inner = box_inset(page->trim, round(fmax(margin, MARGIN / 2 * figure->scale)));
    if (arrange_best(figure, inner) < 2)
        return fail_no_room(error);
    figure->two_lines = captions_need_two_lines(figure);
    if ((figure->two_lines && arrange_best(figure, inner) < 2) || !share_lines(figure))
        return fail_no_room(error);
    place_boards(figure, inner);
    place_foot(figure, inner);
    return true;
}

static void say_tally(const sheet *sheet, buffer *out)
{
    bool fewest = true;
    for (size_t i = 0; i < sheet->count; i++)
        fewest &= sheet->subjects[i]->painting.minimal;
    say_count(sheet->count, "board", out);
    if (fewest)
        buffer_append_text(out, sheet->count > 1 ? ", each in its fewest colors"
                                                 : ", in its fewest colors");
}

/* A slot is square, unless all boards are wide or all are tall. */
static double slot_aspect(const sheet *sheet)
{
    double flattest = TALLEST_SLOT;
    for (size_t i = 0; i < sheet->count; i++) {
        size cells = sheet->subjects[i]->tiling->size;
        flattest = fmin(flattest, (double)cells.height / cells.width);
    }
    return flattest > 1 ? flattest : fmin(1, fmax(sheet->tallest, 0.1) + BORDER_SHARE);
}

bool lay_out_collection(const layout *layout, const sheet *sheet, size_t *shown, scene *scene,
                        mondrian_error *error)
{
    const figure_settings *settings = layout->settings;
    figure figure = {page_new(layout, &sheet->first->painting.scheme, POSTER_CREAM, scene),
                     .sheet = sheet, .aspect = slot_aspect(sheet),
                     .captioned = !settings->caption || settings->caption[0] != '\0'};
    figure.page.number = sheet->page;
    const char *patterns[] = {settings->title ? settings->title : "Compositions", settings->intro,
                              settings->credit};
    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        say_pattern(&figure.page, sheet->first, patterns[i], &figure.texts[i]);
    say_tally(sheet, &figure.texts[TALLY]);
    buffer_append_text(&scene->title, buffer_text(&figure.texts[TITLE]));
    describe_sheet(*shown = sheet->count, scene);
    bool ok = lay_out(&figure, error);
    for (int i = 0; i < TEXTS; i++)
        scene_absorb(scene, &figure.texts[i]);
    return ok && scene_finish(scene, error);
}
