#include "figure/widgets/boards.h"

#include "figure/widgets/art.h"
#include "figure/widgets/heading.h"
#include "figure/words.h"

#include <string.h>

/* In ems. */
static const double FIRST_BASELINE = 1.6;
static const double LINE_PITCH = 1.25;
static const double DESCENT = 0.3;
static const double LEAST_CAPTION_WIDTH = 9; /* holds "score 20 − 12 = 8" */

/* A heading and a detail. It must not move. */
typedef struct caption {
    buffer texts[2];
    text_widget lines[2];
    double detail_baseline;
    extent size;
} caption;

static const char *folder_of(const subject *subject)
{
    return subject->facts.folder ? subject->facts.folder : "";
}

boards_widget boards_new(const page *page, const sheet *sheet)
{
    const figure_settings *settings = page->settings;
    boards_widget boards = {.page = *page, sheet, settings->panels || is_set(settings->cell)};
    /* Even a board of one long row gets some height. */
    boards.aspect =
        settings->outline == OUTLINE_BOARD ? fmin(1, fmax(sheet->tallest, 0.1) + BORDER_SHARE) : 1;
    boards.page.fills_room = settings->outline == OUTLINE_PAGE;
    for (size_t i = 0; i < sheet->count && !settings->caption; i++)
        boards.by_folder |= strcmp(folder_of(sheet->subjects[i]), folder_of(sheet->first)) != 0;
    return boards;
}

size_t boards_slots(const boards_widget *boards)
{
    return boards->skipped + (boards->to_scale ? boards->sheet->count : boards->sheet->places);
}

static double longest_side(const sheet *sheet)
{
    int side = 0;
    for (size_t i = 0; i < sheet->count; i++)
        side = max_int(side, longer(sheet->subjects[i]->tiling->size));
    return side;
}

double boards_type_size(const boards_widget *boards, double cell)
{
    double side = longest_side(boards->sheet) * cell;
    return fmin(side / 20, fmax(cell / 2, side / 32));
}

static void say_texts(const boards_widget *boards, size_t index, double wrap, buffer texts[2])
{
    const page *page = &boards->page;
    const subject *subject = boards->sheet->subjects[index];
    const char *folder = boards->by_folder ? folder_of(subject) : "";
    if (page->settings->panels) {
        say_part(page, subject, boards->sheet->before + index, wrap, &texts[0]);
        buffer_printf(&texts[0], "%s%s", folder[0] ? ", " : "", folder);
        return;
    }
    buffer_printf(&texts[0], "%s%s", folder, folder[0] ? "  ·  " : "");
    (page->settings->poster ? say_short_caption : say_caption)(page, subject, texts, texts + 1);
    if (page->settings->poster && !page->settings->caption)
        drop_unproven(&texts[0]);
}

/* Only boards at one scale make room for further lines. Release it with `release_caption`. */
static void set_caption(const boards_widget *boards, size_t index, double wrap, caption *out)
{
    const page *page = &boards->page;
    const figure_settings *settings = page->settings;
    double em = boards->em;
    *out = (caption){0};
    say_texts(boards, index, wrap, out->texts);
    text_style style = {em,
                        settings->poster ? WEIGHT_BOLD : WEIGHT_MEDIUM,
                        0,
                        wrap,
                        boards->to_scale ? 2 : 1,
                        .centered = settings->panels};
    out->lines[0] = fit_text(page, ROLE_CAPTION, page->text, buffer_text(&out->texts[0]), style);
    style.size *= is_set(settings->font_size) || settings->panels ? 1 : 0.83;
    style.weight = WEIGHT_REGULAR;
    out->lines[1] = fit_text(page, ROLE_CAPTION, page->muted, buffer_text(&out->texts[1]), style);
    for (int i = 0; i < 2; i++) {
        text_metrics line = out->lines[i].metrics;
        double baseline = i == 0 || boards->one_line ? FIRST_BASELINE * em
                                                     : fmax(out->size.height + line.baseline,
                                                            (FIRST_BASELINE + LINE_PITCH) * em);
        out->detail_baseline = baseline;
        if (line.extent.height > 0)
            out->size = (extent){fmax(out->size.width, line.extent.width),
                                 baseline - line.baseline + line.extent.height};
    }
}

static void release_caption(const boards_widget *boards, caption *old)
{
    scene_absorb(boards->page.scene, &old->texts[0]);
    scene_absorb(boards->page.scene, &old->texts[1]);
}

static art_widget set_art(const boards_widget *boards, size_t index)
{
    const subject *subject = boards->sheet->subjects[index];
    double axes = (boards->page.settings->poster ? 0.4 : 0.58) * boards->em;
    extent slot = {boards->unit, boards->unit * boards->aspect};
    art_widget art = boards->to_scale ? art_of_cell(&boards->page, subject, axes, boards->unit)
                                      : art_to_fit(&boards->page, subject, axes, slot);
    art.as_step = true;
    return art;
}

static double wrap_under(const boards_widget *boards, const art_widget *art)
{
    return boards->to_scale
               ? fmax(art->widget.size.width + 2 * boards->em, LEAST_CAPTION_WIDTH * boards->em)
               : boards->unit - art->axes.width;
}

static slot_size measure_board(const boards_widget *boards, size_t slot)
{
    if (!boards->to_scale) {
        const char *given = boards->page.settings->caption;
        double ems = FIRST_BASELINE + DESCENT + (boards->one_line ? 0 : LINE_PITCH);
        return (slot_size){boards->unit, boards->unit * boards->aspect,
                           given && given[0] == '\0' ? 0 : ems * boards->em};
    }
    art_widget art = set_art(boards, slot);
    caption words;
    set_caption(boards, slot, wrap_under(boards, &art), &words);
    release_caption(boards, &words);
    return (slot_size){art.axes.width + ceil(fmax(art.widget.size.width, words.size.width)),
                       art.widget.size.height, words.size.height};
}

static slot_size measure_slot(const void *owner, size_t slot)
{
    const boards_widget *boards = owner;
    slot_size size = measure_board(boards, slot);
    if (boards->columns > 0)
        size.width = fmax(size.width, boards->widths[slot % boards->columns % COLUMN_WIDTHS]);
    return size;
}

/* A board stands at the bottom left of its slot, and a panel in the middle. */
static void place_slot(const void *owner, size_t slot, point at)
{
    const boards_widget *boards = owner;
    size_t index = slot - boards->skipped;
    if (slot < boards->skipped || index >= boards->sheet->count)
        return;
    art_widget art = set_art(boards, index);
    double left = round(at.x + art.axes.width);
    double width = floor(measure_slot(boards, slot).width - art.axes.width);
    double share = boards->page.settings->panels ? 0.5 : 0;
    place(&art.widget, (point){left + share * (width - art.widget.size.width),
                               round(at.y) - art.widget.size.height});
    caption words;
    set_caption(boards, index, wrap_under(boards, &art), &words);
    for (int i = 0; i < 2; i++) {
        double spare = width - words.lines[i].widget.size.width;
        place_on_baseline(
            &words.lines[i],
            (point){left + (i == 1 && boards->one_line ? 1 : share) * spare,
                    at.y + (i == 0 ? FIRST_BASELINE * boards->em : words.detail_baseline)});
    }
    release_caption(boards, &words);
}

void boards_share_lines(boards_widget *boards)
{
    double border = INFINITY;
    boards->page.border = boards->page.settings->border;
    /* Among large boards, the line of the smallest would be a hair. */
    bool widens = boards->to_scale && !boards->page.settings->panels;
    int least_side = (int)(longest_side(boards->sheet) / 3);
    for (size_t i = 0; i < boards->sheet->count; i++) {
        const subject *each = boards->sheet->subjects[i];
        size cells = {max_int(least_side, longer(each->tiling->size)), 1};
        lattice grid = widens ? lattice_of_cell(&boards->page, cells, each->features, boards->unit)
                              : set_art(boards, i).grid;
        border = fmin(border, grid.border);
    }
    boards->page.border = (length){border, UNIT_PIXEL};
}

bool boards_fit(boards_widget *boards, double unit, extent room, size_t wanted)
{
    size_t slots = boards_slots(boards);
    boards->unit = boards->page.board_side = unit;
    if (boards->to_scale) {
        boards->page.board_side *= longest_side(boards->sheet);
        boards->page.font_size = boards->em;
        boards_share_lines(boards);
    } else {
        boards->page.reference = unit;
    }
    memset(boards->widths, 0, sizeof boards->widths);
    for (size_t i = 0; boards->to_scale && boards->columns > 0 && i < wanted && i < slots; i++)
        boards->widths[i % boards->columns % COLUMN_WIDTHS] = measure_slot(boards, i).width;
    boards->grid = (grid_widget){.count = slots,
                                 .most_columns = boards->columns,
                                 .most_rows = boards->rows,
                                 .room = {boards->columns > 0 ? 0 : room.width, room.height},
                                 .gap = boards->gap,
                                 .owner = boards,
                                 .measure_slot = measure_slot,
                                 .place_slot = place_slot};
    grid_measure(&boards->grid);
    extent size = boards->grid.widget.size;
    /* Equal slots are spread evenly over their rows. */
    if (!boards->to_scale && boards->columns == 0 && boards->grid.count == slots) {
        boards->grid.most_columns = (slots + boards->grid.rows - 1) / boards->grid.rows;
        grid_measure(&boards->grid);
    }
    return size.width <= room.width && size.height <= room.height
           && (boards->grid.count >= wanted || boards->grid.count == slots);
}

bool boards_need_two_lines(const boards_widget *boards)
{
    bool needed = false;
    for (size_t i = 0; i < boards->sheet->count && !needed; i++) {
        caption words;
        set_caption(boards, i, 0, &words);
        art_widget art = set_art(boards, i);
        needed = words.lines[0].widget.size.width + words.lines[1].widget.size.width
                 > wrap_under(boards, &art) - 0.4 * boards->em;
        release_caption(boards, &words);
    }
    return needed;
}

bool boards_have_room(const boards_widget *boards)
{
    for (size_t i = 0; i < boards->sheet->count && i < boards->grid.count; i++)
        if (set_art(boards, i).grid.cell <= 0)
            return false;
    return true;
}
