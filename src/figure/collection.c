/* The poster of many boards: a heading, boards that fill the page, and a foot. */
#include "figure/boards.h"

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
    board_rows *boards;
    const char *texts[HEADING_PARTS];
    heading heading;
    double scale;
    box inner;
    placing placing;
    box room; /* for the boards */
} collection;

static bool fits_at(void *closure, double unit)
{
    const collection *poster = closure;
    board_rows *boards = poster->boards;
    double slot = boards->to_scale ? 20 * boards_type_size(boards, unit) : unit;
    double usual = fmin(CAPTION_TYPE_SIZE * slot, LARGEST_CAPTION * poster->scale);
    double gap = fmin(GAP * slot, 0.8 * HEADING_GAP * poster->scale);
    boards->em = fmin(type_size_or(poster->page, usual), LARGEST_GIVEN_TYPE_SIZE * slot);
    boards->gap = (extent){gap, gap};
    return boards_fit(boards, unit, (extent){poster->room.width, poster->room.height}, SIZE_MAX);
}

static double fit_heading(collection *poster, double width)
{
    double sizes[] = {(poster->placing == ABOVE ? 77 : 56) * poster->scale, 0, 18 * poster->scale};
    poster->heading = set_heading(poster->page, poster->texts, sizes, width);
    return poster->heading.size.height;
}

/* Sets the heading, and returns how large the boards can then be; 0 if something has no room. */
static double arrange(collection *poster, placing placing)
{
    box inner = poster->inner;
    double scale = poster->scale;
    double narrow = fmax(0.25 * inner.width, LEAST_HEADING_WIDTH * scale);
    poster->placing = placing;
    poster->boards->skipped = placing == IN_FIRST_SLOT;
    double height = fit_heading(poster, placing == ABOVE ? inner.width : narrow);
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
                            && fit_heading(poster, unit) <= unit * poster->boards->aspect);
    return heading_fits ? unit : 0;
}

/* The heading leaves the top only where the boards gain much, or would not span the page. */
static double arrange_best(collection *poster)
{
    const board_rows *boards = poster->boards;
    placing best = ABOVE;
    double unit = arrange(poster, ABOVE);
    bool spans = boards->grid.size.width + boards->gap.width >= 0.8 * poster->inner.width;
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
    slot_grid *grid = &poster->boards->grid;
    box room = poster->room;
    extent *used = &grid->size;
    grid->gap = (extent){spread(grid->gap.width, room.width - used->width, grid->columns, 4.5),
                         spread(grid->gap.height, room.height - used->height, grid->rows, 2.5)};
    measure_grid(grid);
    point corner = {room.x + (room.width - used->width) / (poster->placing == BESIDE ? 1 : 2),
                    room.y + (poster->page->number > 1 ? 0 : (room.height - used->height) / 2)};
    place_grid(grid, corner);
    bool follows_boards =
        poster->placing != ABOVE && corner.y + poster->heading.size.height < box_bottom(room);
    place_heading(&poster->heading,
                  (point){poster->placing == IN_FIRST_SLOT ? corner.x : poster->inner.x,
                          follows_boards ? corner.y : poster->inner.y},
                  true);
}

static const char *say_tally(const page *page, const sheet *sheet)
{
    const char *boards = say_count(page, sheet->count, "board");
    for (size_t i = 0; i < sheet->count; i++)
        if (!sheet->subjects[i]->painting.minimal)
            return boards;
    return say(page, "%s, %sin its fewest colors", boards, sheet->count > 1 ? "each " : "");
}

static void place_foot(const collection *poster, const sheet *sheet)
{
    page page = *poster->page;
    page.font_size = 0;
    box inner = poster->inner;
    double scale = poster->scale;
    text_style style = {13.5 * scale, WEIGHT_REGULAR, .wrap_width = inner.width, .most_lines = 1};
    text_block tally = fit_text(&page, ROLE_CAPTION, page.muted, say_tally(&page, sheet), style);
    style.wrap_width = fmax(1, inner.width - tally.metrics.extent.width - HEADING_GAP * scale);
    style.most_lines = 2;
    text_block credit = fit_text(&page, ROLE_CAPTION, page.muted,
                                 say_pattern(&page, sheet->first, page.settings->credit), style);
    double bottom = box_bottom(inner);
    add_rule(&page, (box){inner.x, bottom - FOOT_HEIGHT * scale, inner.width, 1.5 * scale});
    place_on_baseline(&credit, (point){inner.x, bottom});
    place_on_baseline(&tally, (point){box_right(inner) - tally.metrics.extent.width, bottom});
}

/* Arranges all on a page of this size, and returns how large the boards are. */
static double fill_page(collection *poster, extent whole)
{
    const page *page = poster->page;
    board_rows *boards = poster->boards;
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

bool lay_out_collection(page *page, board_rows *boards, mondrian_error *error)
{
    const figure_settings *settings = page->settings;
    const sheet *sheet = boards->sheet;
    collection poster = {.page = page, boards};
    poster.texts[HEADING_TITLE] =
        say_pattern(page, sheet->first, settings->title ? settings->title : "Compositions");
    poster.texts[HEADING_INTRO] = say_pattern(page, sheet->first, settings->intro);
    /* A slot is taller than wide only if all boards are. */
    double flattest = settings->outline == OUTLINE_LOZENGE ? 0 : TALLEST_SLOT;
    for (size_t i = 0; i < sheet->count; i++) {
        size cells = sheet->subjects[i]->tiling->size;
        flattest = fmin(flattest, (double)cells.height / cells.width);
    }
    boards->aspect = fmax(boards->aspect, flattest);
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
    place_foot(&poster, sheet);
    return true;
}
