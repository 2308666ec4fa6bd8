/* The figure of one board: a column of a title, the art, its pieces, and captions. */
#include "figure/figure.h"
#include "figure/widgets/pieces.h"
#include "figure/widgets/text.h"
#include "figure/words.h"

/* The design is drawn for a picture of this size, and scaled. */
static const double DESIGN_SIZE = 860;
static const double PADDING = 40;
static const double AXES_TYPE_SIZE = 20;
static const double LEAST_TEXT_WIDTH = 520;
static const double PAPER_MARGIN_SHARE = 0.085;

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
    buffer texts[TEXTS];
    double scale;
    double spacing;  /* the scale of the gaps, which follow the type */
    double surround; /* the margin and the padding */
    extent room;     /* for the column and the row numbers */
    art_widget art;
    pieces_widget pieces;
    text_widget words[TEXTS];
    column_widget column;
} figure;

static bool is_annotated(const figure *figure)
{
    const figure_settings *settings = figure->page.settings;
    bool any = settings->axes || settings->pieces || has_marks(settings);
    for (int i = 0; i < TEXTS; i++)
        any = any || figure->texts[i].length > 0;
    return any;
}

/* Sets the words and the pieces to suit the art as it now is. */
static void compose(figure *figure)
{
    const page *page = &figure->page;
    double art_width = figure->art.widget.size.width;
    double most_width = fmax(1, figure->room.width - figure->art.axes.width);
    double least_width = fmax(LEAST_TEXT_WIDTH * figure->scale, 18 * page->font_size);
    double wrap = fmin(fmax(art_width, least_width), most_width);
    for (int i = 0; i < TEXTS; i++) {
        double size = page->font_size > 0 ? page->font_size * type_of[i].in_font_sizes
                                          : type_of[i].size * figure->scale;
        figure->words[i] = fit_text(page, i == TITLE ? ROLE_TITLE : ROLE_CAPTION,
                                    i == EXPLANATION_DETAIL ? page->muted : page->text,
                                    buffer_text(&figure->texts[i]),
                                    (text_style){size, type_of[i].weight, 0, wrap,
                                                 type_of[i].most_lines, .centered = true});
    }
    /* The steps of a game keep the same room for their words, so that the board stays put. */
    for (int i = EXPLANATION; figure->subject->is_step && figure->subject->explained && i < TEXTS;
         i++) {
        double size = type_size_or(page, type_of[i].size * figure->scale);
        extent *room = &figure->words[i].widget.size;
        room->height = fmax(room->height, (i == EXPLANATION ? 1.3 : 2.6) * size);
    }
    double type_size = figure->art.axes_type_size;
    double side = fmax(art_width, figure->art.widget.size.height);
    if (page->settings->pieces)
        pieces_measure(&figure->pieces, &figure->art, type_size,
                       (extent){isinf(most_width) ? 2 * side : most_width, figure->room.height});
    column_widget *column = &figure->column;
    *column = column_new(true);
    column_add(column, 0, &figure->words[TITLE].widget, type_of[TITLE].gap * figure->spacing);
    column_add(column, 0, &figure->art.widget, 0);
    column_add(column, 1.8 * type_size, &figure->pieces.rows.widget, 0);
    for (int i = CAPTION; i < TEXTS; i++)
        column_add(column, type_of[i].gap * figure->spacing, &figure->words[i].widget, 0);
}

static bool fits_at_cell(void *closure, double cell)
{
    figure *figure = closure;
    figure->art = art_of_cell(&figure->page, figure->subject, AXES_TYPE_SIZE * figure->scale, cell);
    compose(figure);
    extent used = figure->column.widget.size;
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
        if (figure->page.settings->pieces)
            return largest_that_fits(figure->art.grid.cell, fits_at_cell, figure) > 0;
        compose(figure);
        double needed = figure->column.widget.size.height - ceil(figure->art.widget.size.height);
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
    extent outer = is_fixed(settings) ? page_fixed_extent(page) : (extent){INFINITY, INFINITY};
    bool fills_page = is_fixed(settings) && !has_longer_side(settings);
    double side = fills_page ? fmin(outer.width, outer.height) : page_size(page);
    if (is_set(settings->cell) && !is_fixed(settings)) {
        page->reference = longer_side_for_cell(figure);
        page->font_size = page_pixels(page, settings->font_size);
        side = fmax(page->reference, DESIGN_SIZE / 2);
    } else if (!fills_page) {
        outer = (extent){fmin(outer.width, side), fmin(outer.height, side)};
    }
    figure->scale = side / DESIGN_SIZE;
    figure->spacing = page->font_size > 0 ? page->font_size / 48 : figure->scale;
    figure->surround = round(page_pixels(page, settings->margin));
    if (has_paper(settings) && fills_page && !page->fills_room && !is_set(settings->margin)
        && !is_set(settings->cell))
        figure->surround = round(PAPER_MARGIN_SHARE * side);
    else if (is_annotated(figure))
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

    extent art = figure->art.widget.size;
    /* The art alone keeps its fractions of a pixel. */
    extent column = figure->column.count > 1 ? figure->column.widget.size : art;
    extent content = {figure->art.axes.width + column.width, column.height};
    extent used = {fmax(1, content.width + 2 * figure->surround),
                   fmax(1, content.height + 2 * figure->surround)};
    extent whole = is_fixed(settings) ? page_fixed_extent(page) : used;
    if (!is_fixed(settings) && !is_set(settings->cell))
        *(used.width >= used.height ? &whole.width : &whole.height) = page_size(page);
    if (page->reference <= 0 || used.width >= whole.width + 1 || used.height >= whole.height + 1)
        return fail_no_room(error);
    bool covered = art.width >= whole.width && art.height >= whole.height && !has_paper(settings)
                   && !is_open(page, figure->subject) && settings->outline != OUTLINE_LOZENGE;
    if (!page_open(page, whole, covered, error))
        return false;
    box area = box_around(box_center(page->trim), content);
    place(figure->column.count > 1 ? &figure->column.widget : &figure->art.widget,
          (point){area.x + figure->art.axes.width, area.y});
    return true;
}

bool lay_out_single(const layout *layout, const subject *subject, scene *scene,
                    mondrian_error *error)
{
    figure figure = {page_new(layout, &subject->painting.scheme, RGB_WHITE, scene),
                     .subject = subject};
    say_pattern(&figure.page, subject, layout->settings->title, &figure.texts[TITLE]);
    say_pattern(&figure.page, subject, layout->settings->caption, &figure.texts[CAPTION]);
    if (subject->explained)
        say_explanation(subject, &figure.texts[EXPLANATION], &figure.texts[EXPLANATION_DETAIL]);
    describe_scene(subject, scene);
    bool ok = lay_out(&figure, error);
    for (int i = 0; i < TEXTS; i++)
        scene_absorb(scene, &figure.texts[i]);
    pieces_release(&figure.pieces);
    return ok && scene_finish(scene, error);
}
