#include "api/card.h"

#include "base/decimal.h"
#include "base/json.h"
#include "facts/fields.h"
#include "figure/art/art.h"
#include "figure/figure.h"
#include "figure/words.h"
#include "output/gallery/card.h"

#include <inttypes.h>

static const double CSS_DPI = 96;
static const double CARD_SIDE = 260; /* what a border or a font size is meant for */
static const double CARD_TYPE_SIZE = 11;
static const double FINE_SIDE = 1e5; /* at which rounding to pixels does not matter */

/* The page's script draws tiles, empty cells, a grid, lines and labels, and nothing else. It would
 * need every tile's letter, also those that have no room to show. */
static bool is_plain(const settings *chosen, const subject *subject)
{
    const figure_settings *figure = &chosen->figure;
    return figure->style == 0 && figure->outline == OUTLINE_BOARD && !figure->loose && !figure->axes
           && !figure->graph && !figure->patterns && !figure->highlight && !figure->measure
           && !figure->notes && !subject->explained && !subject->is_step && !subject->lacks_corners
           && !(chosen->output.no_embed && has_label_kind(figure->labels, LABEL_LETTER));
}

/* Brush marks hardly show on a card, and would make it a hundred times as large. */
static void drop_texture(scene *scene)
{
    size_t kept = 0;
    for (size_t i = 0; i < scene->items.count; i++)
        if (scene->items.items[i].role != ROLE_TEXTURE)
            scene->items.items[kept++] = scene->items.items[i];
    scene->items.count = kept;
}

static lattice lattice_of_side(const page *page, const subject *subject, double side)
{
    return lattice_to_fit(page, subject->tiling->size, subject->features, (extent){side, side});
}

static double line_share(const page *page, const subject *subject)
{
    return is_set(page->border) ? page_pixels(page, page->border) / CARD_SIDE
                                : lattice_of_side(page, subject, FINE_SIDE).border / FINE_SIDE;
}

static void put_decimal(buffer *out, const char *name, double number)
{
    json_key(out, name);
    append_decimal(out, number);
}

static void put_color(buffer *out, const char *name, rgb color)
{
    json_key(out, name);
    buffer_printf(out, "\"#%06" PRIx32 "\"", color);
}

static void put_settings(buffer *out, const settings *chosen, const page *page)
{
    static const char *const kinds[] = {[LABEL_LETTER] = "letter",
                                        [LABEL_SIZE] = "size",
                                        [LABEL_AREA] = "area",
                                        [LABEL_SIDE] = "side"};
    const figure_settings *figure = &chosen->figure;
    buffer_append_text(out, "{");
    json_text(out, "intro", figure->intro);
    json_text(out, "credit", figure->credit);
    json_text(out, "font", figure->font ? figure->font : "");
    json_text(out, "order", chosen->selection.sort);
    put_color(out, "paper", page->paper.color);
    put_color(out, "text", page->text.color);
    json_bool(out, "dark", rgb_readable_on(page->paper.color, RGB_BLACK) != RGB_BLACK);
    json_bool(out, "grid", figure->grid);
    json_number(out, "columns", figure->columns);
    put_decimal(out, "labelSize", page_pixels(page, figure->font_size));
    json_open(out, "labels", '[');
    for (size_t i = 0; i < figure->labels.count; i++)
        json_text(out, NULL, kinds[figure->labels.kinds[i]]);
    buffer_append_text(out, "]}");
}

/* Of a board's title, only what the heading shows is kept. */
static void put_words(buffer *out, const page *page, const subject *subject, bool with_source)
{
    const char *title = subject->tiling->title;
    const char *folder = subject->facts.folder;
    const char *source = folder && *folder ? "{folder}/{name}" : "{name}";
    caption words = say_caption(page, subject, false);
    if (subject->explained) {
        caption why = say_explanation(page, subject);
        words.detail = say(page, "%s\n\n%s\n%s", words.detail, why.heading, why.detail);
    }
    json_text(out, NULL, words.heading);
    json_text(out, NULL, words.detail);
    json_text(out, NULL, title && strstr(words.heading, title) ? title : "");
    json_text(out, NULL, say_pattern(page, subject, with_source ? source : NULL));
}

static void put_facts(buffer *out, const page *page, const subject *subject, bool with_source)
{
    static const char *const fields[] = {"index", "rows", "columns", "tiles"};
    buffer_append_text(out, "[");
    put_words(out, page, subject, with_source);
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        json_number(out, NULL, mondrian_facts_number(&subject->facts, fields[i]));
    int64_t score = mondrian_facts_number(&subject->facts, "score");
    int64_t gap = mondrian_facts_number(&subject->facts, "gap");
    json_number(out, NULL, score < 0 ? MONDRIAN_NONE : score);
    /* The best score follows from the size, and so deflates better than the gap. */
    json_number(out, NULL, gap == MONDRIAN_NONE ? gap : score - gap);
    if (is_proven_optimal(&subject->facts))
        json_bool(out, NULL, true);
    buffer_append_text(out, "]");
}

/* Counted from the rectangle before, most corners are small numbers, which deflate well. */
static void put_rect(buffer *out, rect cells, rect *before)
{
    json_number(out, NULL, cells.row - before->row);
    json_number(out, NULL, cells.column - rect_right(*before));
    json_number(out, NULL, cells.height);
    json_number(out, NULL, cells.width);
    *before = cells;
}

/* The first `count` tiles' labels, inks and shapes. */
static void put_tiles(buffer *out, const subject *subject, size_t count, bool with_labels)
{
    const mondrian_tiling *tiling = subject->tiling;
    json_open(out, NULL, '[');
    for (size_t i = 0; i < count; i++)
        json_text(out, NULL, with_labels ? tile_label(tiling, i) : "");
    buffer_append_text(out, "],[");
    for (size_t i = 0; i < count; i++) {
        ink fill = painted_ink(&subject->painting, i);
        json_key(out, NULL);
        buffer_printf(out, "\"%" PRIu32 "#%06" PRIx32 "#%06" PRIx32 "\"", fill.number, fill.color,
                      rgb_readable_on(fill.color, subject->painting.scheme.lines));
    }
    buffer_append_text(out, "],[");
    rect before = {0};
    for (size_t i = 0; i < count; i++) {
        const tile *each = &tiling->tiles.items[i];
        json_open(out, NULL, '[');
        for (size_t j = 0; j < each->piece_count; j++)
            put_rect(out, tiling->pieces.items[each->first_piece + j].box, &before);
        if (each->piece_count > 1)
            put_rect(out, roomiest_part(tiling, i), &before);
        buffer_append_text(out, "]");
    }
    buffer_append_text(out, "]");
}

/* The tiles serve the script's drawing, and the board's text. */
static void put_art(buffer *out, const page *page, const subject *subject, bool embeds)
{
    bool has_text = embeds && !subject->tiling->origin.damaged;
    bool needs_tiles = has_text || page->scene->items.count == 0;
    buffer_append_text(out, "[");
    json_text(out, NULL, has_text ? subject->report->rules->choice.name : "");
    put_decimal(out, NULL, 1000 * line_share(page, subject));
    put_color(out, NULL, subject->painting.scheme.lines);
    put_color(out, NULL, subject->painting.scheme.empty);
    put_tiles(out, subject, needs_tiles ? subject->tiling->tiles.count : 0, embeds);
}

/* The page has the card's scene, which may be empty. */
static bool add_described(encoder *gallery, const settings *chosen, const page *page,
                          const subject *subject, mondrian_error *error)
{
    card card = {0};
    if (gallery->pages == 0) {
        const char *title = chosen->figure.title ? chosen->figure.title : "Compositions";
        buffer_append_text(&card.title, say_pattern(page, subject, title));
        put_settings(&card.settings, chosen, page);
    }
    put_facts(&card.facts, page, subject, !chosen->output.no_embed);
    put_art(&card.art, page, subject, !chosen->output.no_embed);
    bool failed = page->scene->failed || card.title.failed || card.settings.failed
                  || card.facts.failed || card.art.failed;
    gallery->card = &card;
    bool ok = failed ? fail_memory(error) : encoder_add(gallery, page->scene, error);
    gallery->card = NULL;
    buffer_release(&card.title);
    buffer_release(&card.settings);
    buffer_release(&card.facts);
    buffer_release(&card.art);
    return ok;
}

/* The art and its axes alone, as small as on a sheet. */
static bool add_thumbnail(page *page, const subject *subject, mondrian_error *error)
{
    describe_scene(page, subject);
    art art = art_to_fit(page, subject, CARD_TYPE_SIZE, (extent){CARD_SIDE, CARD_SIDE});
    art.as_step = true;
    return lay_out_alone(page, art, error);
}

bool add_card(encoder *gallery, const settings *chosen, const mondrian_picture *picture,
              mondrian_error *error)
{
    const subject *subject = &picture->subject;
    /* A card is measured as a browser measures, and the page's own words are not on it. */
    settings of_card = *chosen;
    of_card.figure.dpi = CSS_DPI;
    of_card.figure.intro = of_card.figure.credit = NULL;
    of_card.figure.poster = false;
    layout layout = layout_for(&of_card, gallery->format, gallery->warnings);
    scene scene = {0};
    page page = page_new(&layout, &subject->painting.scheme, &scene);
    page.reference = CARD_SIDE;
    size_t warnings = gallery->warnings->listed.count;
    bool scripted =
        is_plain(chosen, subject) && !lattice_of_side(&page, subject, CARD_SIDE).hides_tiles;
    bool ok = scripted || add_thumbnail(&page, subject, error);
    drop_texture(&scene);
    ok = ok && add_described(gallery, chosen, &page, subject, error);
    /* Looking for a font takes longer than making a card. */
    if (ok && (gallery->pages == 1 || gallery->warnings->listed.count > warnings))
        ok = check_scene(&of_card, &scene, gallery->warnings, error);
    scene_release(&scene);
    return ok;
}
