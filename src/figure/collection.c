#include "figure/collection.h"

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

/* Where the heading stands. */
typedef enum placing {
    ABOVE,
    BESIDE,
    IN_FIRST_SLOT
} placing;

typedef struct collection {
    const page *page;
    boards_widget *boards;
    heading_widget *heading;
    double scale;
    box inner;
    placing placing;
    box room; /* for the boards */
} collection;

static bool fits_at(void *closure, double unit)
{
    const collection *poster = closure;
    boards_widget *boards = poster->boards;
    double slot = boards->to_scale ? 20 * boards_type_size(boards, unit) : unit;
    double usual = fmin(CAPTION_TYPE_SIZE * slot, LARGEST_CAPTION * poster->scale);
    double gap = fmin(GAP * slot, 0.8 * HEADING_GAP * poster->scale);
    boards->em = fmin(type_size_or(poster->page, usual), LARGEST_GIVEN_TYPE_SIZE * slot);
    boards->gap = (extent){gap, gap};
    return boards_fit(boards, unit, (extent){poster->room.width, poster->room.height}, SIZE_MAX);
}

static double set_heading(const collection *poster, double width)
{
    double title = poster->placing == ABOVE ? 77 : 56;
    return heading_set(poster->heading, poster->page,
                       (double[]){title * poster->scale, 0, 18 * poster->scale}, width);
}

/* Sets the heading, and returns how large the boards can then be; 0 if something has no room. */
static double arrange(collection *poster, placing placing)
{
    box inner = poster->inner;
    double scale = poster->scale;
    double narrow = fmax(0.25 * inner.width, LEAST_HEADING_WIDTH * scale);
    poster->placing = placing;
    poster->boards->skipped = placing == IN_FIRST_SLOT;
    double height = set_heading(poster, placing == ABOVE ? inner.width : narrow);
    point corner = {inner.x, inner.y};
    if (height > 0 && placing == BESIDE)
        corner.x += narrow + HEADING_GAP * scale;
    else if (height > 0 && placing == ABOVE)
        corner.y += height + (HEADING_GAP - 16) * scale;
    box room = poster->room = box_between(
        corner, (point){box_right(inner), box_bottom(inner) - (FOOT_HEIGHT + FOOT_GAP) * scale});
    if (room.width <= 0 || room.height <= 0 || (placing == BESIDE && height > room.height))
        return 0;
    length cell = poster->page->settings->cell;
    double unit = largest_that_fits(is_set(cell) ? page_pixels(poster->page, cell) : room.width,
                                    fits_at, poster);
    bool heading_fits = placing != IN_FIRST_SLOT
                        || (unit >= LEAST_HEADING_WIDTH * scale
                            && set_heading(poster, unit) <= unit * poster->boards->aspect);
    return heading_fits ? unit : 0;
}

/* The heading leaves the top only where the boards gain much, or would not span the page. */
static double arrange_best(collection *poster)
{
    const boards_widget *boards = poster->boards;
    placing best = ABOVE;
    double unit = arrange(poster, ABOVE);
    bool spans = boards->grid.widget.size.width + boards->gap.width >= 0.8 * poster->inner.width;
    double to_beat = unit * (spans && !boards->to_scale ? 1.1 : 1);
    for (placing other = BESIDE; other <= (boards->to_scale ? BESIDE : IN_FIRST_SLOT); other++) {
        unit = arrange(poster, other);
        best = unit > to_beat ? other : best;
        to_beat = fmax(to_beat, 1.05 * unit);
    }
    return arrange(poster, best);
}

/* Spare room widens the gaps, as far as the boards still read as one group. */
static double spread(double gap, double spare, size_t count, double most)
{
    return count > 1 ? fmin(most * gap, gap + (spare - 0.01) / (double)(count - 1)) : gap;
}

static void place_boards(const collection *poster)
{
    grid_widget *grid = &poster->boards->grid;
    box room = poster->room;
    extent *used = &grid->widget.size;
    grid->gap = (extent){spread(grid->gap.width, room.width - used->width, grid->columns, 4.5),
                         spread(grid->gap.height, room.height - used->height, grid->rows, 2.5)};
    grid_measure(grid);
    point corner = {room.x + (room.width - used->width) / (poster->placing == BESIDE ? 1 : 2),
                    room.y + (poster->page->number > 1 ? 0 : (room.height - used->height) / 2)};
    place(&grid->widget, corner);
    bool follows_boards =
        poster->placing != ABOVE
        && corner.y + poster->heading->column.widget.size.height < box_bottom(room);
    heading_place_flush(poster->heading,
                        (point){poster->placing == IN_FIRST_SLOT ? corner.x : poster->inner.x,
                                follows_boards ? corner.y : poster->inner.y});
}

static void say_tally(const sheet *sheet, buffer *out)
{
    bool fewest = true;
    for (size_t i = 0; i < sheet->count; i++)
        fewest &= sheet->subjects[i]->painting.minimal;
    say_count(sheet->count, "board", out);
    if (fewest)
        buffer_printf(out, ", %sin its fewest colors", sheet->count > 1 ? "each " : "");
}

static void place_foot(const collection *poster)
{
    page page = *poster->page;
    page.font_size = 0;
    box inner = poster->inner;
    double scale = poster->scale;
    buffer texts[2] = {{0}};
    say_tally(poster->boards->sheet, &texts[0]);
    say_pattern(&page, poster->boards->sheet->first, page.settings->credit, &texts[1]);
    text_style style = {13.5 * scale, WEIGHT_REGULAR, .wrap_width = inner.width, .most_lines = 1};
    text_widget tally = fit_text(&page, ROLE_CAPTION, page.muted, buffer_text(&texts[0]), style);
    style.wrap_width = fmax(1, inner.width - tally.widget.size.width - HEADING_GAP * scale);
    style.most_lines = 2;
    text_widget credit = fit_text(&page, ROLE_CAPTION, page.muted, buffer_text(&texts[1]), style);
    double bottom = box_bottom(inner);
    scene_fill(page.scene, ROLE_RULE, page.text,
               (box){round(inner.x), round(bottom - FOOT_HEIGHT * scale), round(inner.width),
                     fmax(1, round(1.5 * scale))});
    place_on_baseline(&credit, (point){inner.x, bottom});
    place_on_baseline(&tally, (point){box_right(inner) - tally.widget.size.width, bottom});
    scene_absorb(page.scene, &texts[0]);
    scene_absorb(page.scene, &texts[1]);
}

/* A slot is taller than wide only if all boards are. */
static double least_aspect(const sheet *sheet)
{
    double flattest = TALLEST_SLOT;
    for (size_t i = 0; i < sheet->count; i++) {
        size cells = sheet->subjects[i]->tiling->size;
        flattest = fmin(flattest, (double)cells.height / cells.width);
    }
    return flattest;
}

/* Arranges all on a page of this size, and returns how large the boards are. */
static double fill_page(collection *poster, extent whole)
{
    const page *page = poster->page;
    boards_widget *boards = poster->boards;
    length given = page->settings->margin;
    double scale = poster->scale = fmin(whole.width, whole.height) / 1000;
    double margin = is_set(given) ? page_pixels(page, given) : MARGIN * scale;
    poster->inner = box_inset((box){page->trim.x, page->trim.y, whole.width, whole.height},
                              round(fmax(margin, MARGIN / 2 * scale)));
    boards->one_line = !boards->to_scale;
    double unit = arrange_best(poster);
    if (unit <= 0 || !boards->one_line || !boards_need_two_lines(boards))
        return unit;
    boards->one_line = false;
    return arrange_best(poster);
}

bool compose_collection(page *page, boards_widget *boards, heading_widget *heading,
                        mondrian_error *error)
{
    const figure_settings *settings = page->settings;
    collection poster = {page, boards, .heading = heading};
    say_pattern(page, boards->sheet->first, settings->intro, &heading->texts[HEADING_INTRO]);
    if (settings->outline != OUTLINE_LOZENGE)
        boards->aspect = fmax(boards->aspect, least_aspect(boards->sheet));
    boards->columns = (size_t)settings->columns;
    extent whole = page_poster_extent(page);
    double cell = page_pixels(page, settings->cell);
    /* A page that nothing else sizes grows until it holds the boards at their scale. */
    while (cell > 0 && !is_fixed(settings) && whole.width < MAX_VECTOR_SIDE) {
        double unit = fill_page(&poster, whole);
        if (unit >= cell)
            break;
        double growth = unit > 0 ? 1.01 * cell / unit : 2;
        whole = (extent){ceil(whole.width * growth), ceil(whole.height * growth)};
    }
    if (!page_open(page, whole, false, error))
        return false;
    double unit = fill_page(&poster, whole);
    if (unit <= 0 || !boards_have_room(boards))
        return fail_no_room(error);
    if (unit < cell)
        return fail_as(error, MONDRIAN_REFUSED, "no-room",
                       "the boards do not fit the page at this --cell; %d%% of it would do",
                       (int)(100 * unit / cell));
    boards->page.trim = page->trim;
    boards_share_lines(boards);
    place_boards(&poster);
    place_foot(&poster);
    return true;
}
