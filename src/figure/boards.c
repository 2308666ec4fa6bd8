#include "figure/boards.h"

#include "figure/art/art.h"

#include <string.h>

/* In ems. */
static const double FIRST_BASELINE = 1.6;
static const double LINE_PITCH = 1.25;
static const double DESCENT = 0.3;
static const double LEAST_CAPTION_WIDTH = 9; /* holds "score 20 − 12 = 8" */

typedef struct caption_block {
    text_block lines[2];
    double detail_baseline;
    extent size;
} caption_block;

static const char *folder_of(const subject *subject)
{
    return subject->facts.folder ? subject->facts.folder : "";
}

board_rows boards_new(const page *page, const sheet *sheet)
{
    const figure_settings *settings = page->settings;
    board_rows boards = {.page = *page, sheet, settings->panels || is_set(settings->cell)};
    boards.slots = boards.to_scale ? sheet->count : sheet->places;
    boards.captions = allocate(sheet->count, sizeof(caption));
    /* Even a board of one long row gets some height. */
    boards.aspect =
        settings->outline == OUTLINE_BOARD ? fmin(1, fmax(sheet->tallest, 0.1) + BORDER_SHARE) : 1;
    boards.page.fills_room = settings->outline == OUTLINE_PAGE;
    for (size_t i = 0; i < sheet->count; i++) {
        const subject *each = sheet->subjects[i];
        boards.by_folder |=
            !settings->caption && strcmp(folder_of(each), folder_of(sheet->first)) != 0;
        boards.longest = max_int(boards.longest, longer(each->tiling->size));
    }
    return boards;
}

double boards_type_size(const board_rows *boards, double cell)
{
    double side = boards->longest * cell;
    return fmin(side / 20, fmax(cell / 2, side / 32));
}

/* A panel's caption is one text. It has its two forms here: on one line, and broken before the
 * score rather than in it. */
static caption say_texts(const board_rows *boards, size_t index)
{
    const page *page = &boards->page;
    const subject *subject = boards->sheet->subjects[index];
    const char *folder = boards->by_folder ? folder_of(subject) : "";
    caption words = page->settings->panels ? say_panel(page, subject, boards->sheet->before + index)
                                           : say_caption(page, subject, page->settings->poster);
    /* A refused move that has no rectangle to draw needs its reason in words. */
    if (subject->is_step && subject->explained && subject->has_faults && !page->settings->caption
        && subject->report->diagnostics.listed.items[0].culprits.cells.height == 0
        && subject->report->valid)
        words.detail = say_explanation(page, subject).detail;
    if (page->settings->panels) {
        const char *rest = folder[0] ? say(page, "%s, %s", words.detail, folder) : words.detail;
        return rest[0] ? (caption){say(page, "%s %s", words.heading, rest),
                                   say(page, "%s\n%s", words.heading, rest)}
                       : (caption){words.heading, words.heading};
    }
    if (page->settings->poster && !page->settings->caption)
        words.heading = without_unproven(page, words.heading);
    return (caption){folder[0] ? say(page, "%s  ·  %s", folder, words.heading) : words.heading,
                     words.detail};
}

/* Only boards at one scale make room for further lines. */
static caption_block set_caption(const board_rows *boards, size_t index, double wrap)
{
    const page *page = &boards->page;
    const figure_settings *settings = page->settings;
    double em = boards->em;
    if (!boards->captions[index].heading)
        boards->captions[index] = say_texts(boards, index);
    caption words = boards->captions[index];
    if (settings->panels) {
        text_style unbroken = {em, .weight = WEIGHT_MEDIUM};
        bool fits = page_measure(page, words.heading, &unbroken).extent.width <= wrap;
        words = (caption){fits ? words.heading : words.detail, ""};
    }
    caption_block out = {0};
    text_style style = {em,
                        settings->poster ? WEIGHT_BOLD : WEIGHT_MEDIUM,
                        0,
                        wrap,
                        boards->to_scale ? 2 : 1,
                        .centered = settings->panels};
    out.lines[0] = fit_text(page, ROLE_CAPTION, page->text, words.heading, style);
    style.size *= is_set(settings->font_size) || settings->panels ? 1 : 0.83;
    style.weight = WEIGHT_REGULAR;
    out.lines[1] = fit_text(page, ROLE_CAPTION, page->muted, words.detail, style);
    for (int i = 0; i < 2; i++) {
        text_metrics line = out.lines[i].metrics;
        double baseline = i == 0 || boards->one_line ? FIRST_BASELINE * em
                                                     : fmax(out.size.height + line.baseline,
                                                            (FIRST_BASELINE + LINE_PITCH) * em);
        out.detail_baseline = baseline;
        if (line.extent.height > 0)
            out.size = (extent){fmax(out.size.width, line.extent.width),
                                baseline - line.baseline + line.extent.height};
    }
    return out;
}

static art set_art(const board_rows *boards, size_t index)
{
    const subject *subject = boards->sheet->subjects[index];
    double axes = (boards->page.settings->poster ? 0.4 : 0.58) * boards->em;
    extent slot = {boards->unit, boards->unit * boards->aspect};
    art art = boards->to_scale ? art_of_cell(&boards->page, subject, axes, boards->unit)
                               : art_to_fit(&boards->page, subject, axes, slot);
    art.as_step = true;
    return art;
}

static double wrap_under(const board_rows *boards, const art *art)
{
    return boards->to_scale
               ? fmax(art->size.width + 2 * boards->em, LEAST_CAPTION_WIDTH * boards->em)
               : boards->unit - art->axes.width;
}

static slot_size measure_slot(const void *owner, size_t slot)
{
    const board_rows *boards = owner;
    if (!boards->to_scale) {
        const char *given = boards->page.settings->caption;
        double ems = FIRST_BASELINE + DESCENT + (boards->one_line ? 0 : LINE_PITCH);
        return (slot_size){boards->unit, boards->unit * boards->aspect,
                           given && given[0] == '\0' ? 0 : ems * boards->em};
    }
    art art = set_art(boards, slot);
    caption_block words = set_caption(boards, slot, wrap_under(boards, &art));
    double width = art.axes.width + ceil(fmax(art.size.width, words.size.width));
    if (boards->columns > 0)
        width = fmax(width, boards->widths[slot % boards->columns % COLUMN_WIDTHS]);
    return (slot_size){width, art.size.height, words.size.height};
}

/* A board stands at the bottom left of its slot, and a panel in the middle. */
static void place_slot(const void *owner, size_t slot, point at)
{
    const board_rows *boards = owner;
    size_t index = slot - boards->skipped;
    if (slot < boards->skipped || index >= boards->sheet->count)
        return;
    art art = set_art(boards, index);
    double left = round(at.x + art.axes.width);
    double width = floor(measure_slot(boards, slot).width - art.axes.width);
    double share = boards->page.settings->panels ? 0.5 : 0;
    place_art(art, (point){left + share * (width - art.size.width), round(at.y) - art.size.height});
    caption_block words = set_caption(boards, index, wrap_under(boards, &art));
    for (int i = 0; i < 2; i++) {
        double spare = width - words.lines[i].metrics.extent.width;
        place_on_baseline(
            &words.lines[i],
            (point){left + (i == 1 && boards->one_line ? 1 : share) * spare,
                    at.y + (i == 0 ? FIRST_BASELINE * boards->em : words.detail_baseline)});
    }
}

void boards_share_lines(board_rows *boards)
{
    double border = INFINITY;
    boards->page.border = boards->page.settings->border;
    /* Among large boards, the line of the smallest would be a hair. */
    bool widens = boards->to_scale && !boards->page.settings->panels;
    for (size_t i = 0; i < boards->sheet->count; i++) {
        const subject *each = boards->sheet->subjects[i];
        size cells = {max_int(boards->longest / 3, longer(each->tiling->size)), 1};
        lattice grid = widens ? lattice_of_cell(&boards->page, cells, each->features, boards->unit)
                              : set_art(boards, i).grid;
        border = fmin(border, grid.border);
    }
    boards->page.border = (length){border, UNIT_PIXEL};
}

bool boards_fit(board_rows *boards, double unit, extent room, size_t wanted)
{
    size_t slots = boards->skipped + boards->slots;
    boards->unit = boards->page.board_side = unit;
    if (boards->to_scale) {
        boards->page.board_side *= boards->longest;
        boards->page.font_size = boards->em;
        boards_share_lines(boards);
    } else {
        boards->page.reference = unit;
    }
    memset(boards->widths, 0, sizeof boards->widths);
    for (size_t i = 0; boards->to_scale && boards->columns > 0 && i < wanted && i < slots; i++)
        boards->widths[i % boards->columns % COLUMN_WIDTHS] = measure_slot(boards, i).width;
    extent wrap = {boards->columns > 0 ? 0 : room.width, room.height};
    boards->grid =
        (slot_grid){boards,      measure_slot, place_slot,      slots,
                    boards->gap, wrap,         boards->columns, .most_rows = boards->rows};
    measure_grid(&boards->grid);
    extent size = boards->grid.size;
    /* Equal slots are spread evenly over their rows. */
    if (!boards->to_scale && boards->columns == 0 && boards->grid.count == slots) {
        boards->grid.most_columns = divide_up(slots, boards->grid.rows);
        measure_grid(&boards->grid);
    }
    return size.width <= room.width && size.height <= room.height
           && (boards->grid.count >= wanted || boards->grid.count == slots);
}

bool boards_need_two_lines(const board_rows *boards)
{
    for (size_t i = 0; i < boards->sheet->count; i++) {
        caption_block words = set_caption(boards, i, 0);
        art art = set_art(boards, i);
        if (words.lines[0].metrics.extent.width + words.lines[1].metrics.extent.width
            > wrap_under(boards, &art) - 0.4 * boards->em)
            return true;
    }
    return false;
}

bool boards_have_room(const board_rows *boards)
{
    for (size_t i = 0; i < boards->sheet->count && i < boards->grid.count; i++)
        if (set_art(boards, i).grid.cell <= 0)
            return false;
    return true;
}
