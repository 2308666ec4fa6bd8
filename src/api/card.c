#include "api/card.h"

#include "figure/art/art.h"
#include "figure/figure.h"
#include "figure/words.h"
#include "output/gallery/card.h"

static const double CSS_DPI = 96;
static const double CARD_SIDE = 260; /* what a border or a font size is meant for */
static const double FINE_SIDE = 1e5; /* at which rounding to pixels does not matter */

/* The page's script draws tiles, empty cells, a grid, lines and labels, and nothing else. It would
 * need every tile's letter, also those that have no room to show. */
static bool is_plain(const settings *chosen, const subject *subject)
{
    const figure_settings *figure = &chosen->figure;
    return figure->style == 0 && figure->outline == OUTLINE_BOARD && !figure->loose && !figure->axes
           && !figure->graph && !figure->patterns && !figure->highlight && !figure->measure
           && !figure->notes && !subject->explained && !subject->is_step && !lacks_corners(subject)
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

static void say_why(const page *page, const subject *subject, buffer *out)
{
    buffer reason = {0};
    buffer_append_text(out, "\n\n");
    say_explanation(subject, out, &reason);
    buffer_printf(out, "\n%s", buffer_text(&reason));
    scene_absorb(page->scene, &reason);
}

static void describe_tiles(const subject *subject, bool named, card_tile *tiles, rect *pieces)
{
    const mondrian_tiling *tiling = subject->tiling;
    for (size_t i = 0; i < tiling->tiles.count; i++) {
        ink fill = painted_ink(&subject->painting, i);
        tiles[i] = (card_tile){named ? tile_label(tiling, i) : NULL,
                               fill.number,
                               fill.color,
                               rgb_readable_on(fill.color, subject->painting.scheme.lines),
                               tiling->tiles.items[i].piece_count,
                               roomiest_part(tiling, i)};
    }
    for (size_t i = 0; i < tiling->pieces.count; i++)
        pieces[i] = tiling->pieces.items[i].box;
}

static gallery_look look_of(const settings *chosen, const page *page, const char *title)
{
    static const char *const kinds[] = {[LABEL_LETTER] = "letter",
                                        [LABEL_SIZE] = "size",
                                        [LABEL_AREA] = "area",
                                        [LABEL_SIDE] = "side"};
    const figure_settings *figure = &chosen->figure;
    gallery_look look = {.title = title,
                         .intro = figure->intro,
                         .credit = figure->credit,
                         .font = figure->font,
                         .order = chosen->selection.sort ? chosen->selection.sort : "input",
                         .columns = figure->columns,
                         .paper = page->paper.color,
                         .text = page->text.color,
                         .label_size = page_pixels(page, figure->font_size),
                         .grid = figure->grid};
    _Static_assert(COUNT_OF(look.labels) >= LABEL_KINDS, "a look holds every kind of label");
    for (size_t i = 0; i < figure->labels.count; i++)
        look.labels[i] = kinds[figure->labels.kinds[i]];
    return look;
}

/* The page has the card's scene, which may be empty. */
static bool add_described(encoder *gallery, const settings *chosen, const page *page,
                          const subject *subject, mondrian_error *error)
{
    const mondrian_tiling *tiling = subject->tiling;
    const char *folder = subject->facts.folder;
    struct {
        buffer title, heading, detail, source;
    } words = {0};
    if (gallery->pages == 0)
        say_pattern(page, subject, chosen->figure.title ? chosen->figure.title : "Compositions",
                    &words.title);
    say_caption(page, subject, &words.heading, &words.detail);
    if (subject->explained)
        say_why(page, subject, &words.detail);
    if (!chosen->output.no_embed)
        say_pattern(page, subject, folder && *folder ? "{folder}/{name}" : "{name}", &words.source);
    gallery_look look = look_of(chosen, page, buffer_text(&words.title));
    card_tile *tiles = allocate(tiling->tiles.count, sizeof *tiles);
    rect *pieces = allocate(tiling->pieces.count, sizeof *pieces);
    int64_t score = mondrian_facts_number(&subject->facts, "score");
    bool titled = tiling->title && strstr(buffer_text(&words.heading), tiling->title);
    bool has_text = !chosen->output.no_embed && !tiling->origin.damaged;
    card card = {.look = &look,
                 .heading = buffer_text(&words.heading),
                 .detail = buffer_text(&words.detail),
                 .title = titled ? tiling->title : NULL,
                 .source = buffer_text(&words.source),
                 .index = subject->facts.index,
                 .size = tiling->size,
                 .score = score < 0 ? MONDRIAN_NONE : score,
                 .gap = mondrian_facts_number(&subject->facts, "gap"),
                 .rules = has_text ? subject->report->rules->choice.name : NULL,
                 .tiles = has_text || page->scene->items.count == 0 ? tiles : NULL,
                 .tile_count = tiling->tiles.count,
                 .pieces = pieces,
                 .lines = subject->painting.scheme.lines,
                 .empty = subject->painting.scheme.empty,
                 .line_share = line_share(page, subject)};
    bool ok = (tiles && pieces && !page->scene->failed && !words.title.failed
               && !words.heading.failed && !words.detail.failed && !words.source.failed)
              || fail_memory(error);
    if (ok)
        describe_tiles(subject, !chosen->output.no_embed, tiles, pieces);
    gallery->card = &card;
    ok = ok && encoder_add(gallery, page->scene, error);
    gallery->card = NULL;
    buffer_release(&words.title);
    buffer_release(&words.heading);
    buffer_release(&words.detail);
    buffer_release(&words.source);
    free(tiles);
    free(pieces);
    return ok;
}

bool add_card(encoder *gallery, const settings *chosen, const mondrian_picture *picture,
              mondrian_error *error)
{
    const subject *subject = &picture->subject;
    /* A card is measured as a browser measures, and the page's own words are not on it. */
    settings of_card = *chosen;
    of_card.figure.dpi = CSS_DPI;
    of_card.figure.intro = of_card.figure.credit = NULL;
    layout layout = layout_for(&of_card, gallery->format, gallery->warnings);
    scene scene = {0};
    page page = page_new(&layout, &subject->painting.scheme, RGB_WHITE, &scene);
    page.reference = CARD_SIDE;
    size_t warnings = gallery->warnings->listed.count;
    bool scripted =
        is_plain(chosen, subject) && !lattice_of_side(&page, subject, CARD_SIDE).hides_tiles;
    bool ok = scripted || lay_out_thumbnail(&layout, subject, &scene, error);
    drop_texture(&scene);
    ok = ok && add_described(gallery, chosen, &page, subject, error);
    /* Looking for a font takes longer than making a card. */
    if (ok && (gallery->pages == 1 || gallery->warnings->listed.count > warnings))
        ok = check_scene(&of_card, &scene, gallery->warnings, error);
    scene_release(&scene);
    return ok;
}
