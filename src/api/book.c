#include "api/book.h"

#include "api/card.h"

#include <inttypes.h>

enum {
    BOARDS_TO_WAIT_FOR = 512, /* so many show what a paged sheet must make room for */
    MOST_BOARDS_FOR_VIEWERS = 2000
};

bool choose_binding(const format *format, const settings *chosen, bool on_sheet, binding *out,
                    mondrian_error *error)
{
    const mondrian_format *shown = &format->shown;
    *out = on_sheet          ? (shown->gallery ? AS_CARDS : AS_SHEET)
           : shown->animated ? AS_FRAMES
                             : AS_PAGES;
    if (shown->gallery && !on_sheet)
        return fail_misuse(error, "a gallery is a sheet, which `mondrian sheet` makes");
    if (on_sheet && chosen->figure.pieces)
        return fail_misuse(error, "--pieces is for the figure of one board, not for a sheet");
    return usable_format(shown->name, chosen, error) != NULL;
}

book *book_new(const format *format, const settings *chosen, binding binding, long page, sink out,
               mondrian_error *error)
{
    book *made = allocate(1, sizeof *made);
    if (!made) {
        fail_memory(error);
        return NULL;
    }
    made->chosen = chosen;
    made->binding = binding;
    made->encoder = (encoder){format, chosen->output, out, .warnings = &made->warnings};
    made->next_page.page = page;
    return made;
}

static void hash_box(hash *sum, rect box)
{
    hash_number(sum, (int64_t)box.row << 32 | box.column);
    hash_number(sum, (int64_t)box.height << 32 | box.width);
}

static bool labels_matter(const settings *chosen, bool is_step)
{
    const figure_settings *figure = &chosen->figure;
    return !chosen->output.no_embed || is_step || chosen->read.explain || chosen->paint.fill
           || (chosen->color_by.given && chosen->color_by.mode == COLOR_BY_LABEL)
           || has_label_kind(figure->labels, LABEL_LETTER) || figure->highlight || figure->measure
           || figure->graph || figure->pieces;
}

static void hash_tiles(hash *sum, const mondrian_tiling *tiling, bool with_labels, bool in_order)
{
    hash_box(sum, (rect){0, 0, tiling->size.height, tiling->size.width});
    for (size_t i = 0; i < tiling->tiles.count; i++) {
        const tile *each = &tiling->tiles.items[i];
        hash_box(sum, each->box);
        for (size_t j = 0; !tile_is_rectangle(each) && j < each->piece_count; j++)
            hash_box(sum, tiling->pieces.items[each->first_piece + j].box);
        hash_text(sum, with_labels ? tile_label(tiling, i) : NULL);
        hash_number(sum, in_order ? each->at.line - tiling->tiles.items[0].at.line : 0);
    }
}

static void hash_words(hash *sum, const settings *chosen, const mondrian_facts *facts, bool is_step)
{
    bool has_title = is_step || (chosen->figure.poster && !chosen->figure.title);
    hash_text(sum, has_title || shows_field(chosen, "{title") ? facts->tiling->title : NULL);
    hash_text(sum, shows_field(chosen, "{name") ? facts->name : NULL);
    hash_text(sum, shows_field(chosen, "{folder") ? facts->folder : NULL);
    hash_number(sum, shows_field(chosen, "{index") ? facts->index : 0);
    const mondrian_diagnostic *fault;
    for (size_t i = 0;
         chosen->read.explain && (fault = mondrian_report_diagnostic(facts->report, i)); i++)
        hash_text(sum, fault->message);
}

/* What a picture does not show or carry stays out of its stamp. */
void hash_picture(hash *sum, const mondrian_options *options, const mondrian_facts *facts,
                  const mondrian_picture *picture, const format *format)
{
    const settings *chosen = settings_of(options);
    const mondrian_tiling *tiling = facts->tiling;
    bool is_step = is_step_of_game(tiling);
    hash_text(sum, mondrian_version());
    hash_text(sum, format->shown.name);
    hash_drawing_options(sum, options);
    if (chosen->strict)
        hash_text(sum, "strict");
    hash_text(sum, facts->report->rules->choice.name);
    hash_tiles(sum, tiling, labels_matter(chosen, is_step), format->shown.animated);
    hash_words(sum, chosen, facts, is_step);
    bool colors_by_input = chosen->color_by.given && chosen->color_by.mode == COLOR_BY_INPUT;
    for (size_t i = 0; colors_by_input && i < tiling->tiles.count; i++)
        hash_text(sum, origin_color(&tiling->origin, i));
    if (!picture || !(is_step || picture->has_own_colors))
        return;
    hash_number(sum, picture->subject.features.narrowest);
    for (size_t i = 0; i < tiling->tiles.count; i++)
        hash_number(sum, mondrian_picture_tile_color(picture, i));
}

void write_stamp(hash sum, int colors, char digits[STAMP_DIGITS + 1])
{
    snprintf(digits, STAMP_DIGITS + 1, "%016" PRIx64 "%014" PRIx64 "%02x", sum.words[0],
             sum.words[1] >> 8, (unsigned)colors & 0xFFU);
}

/* The stamp of a file with one page is written before that. */
static bool add_stamped(book *book, mondrian_picture *picture, const scene *page,
                        mondrian_error *error)
{
    encoder *encoder = &book->encoder;
    hash contents = book->contents;
    char stamp[sizeof book->stamp];
    hash_picture(&contents, picture->options, &picture->subject.facts, picture, encoder->format);
    if (picture->was_interrupted)
        hash_text(&contents, "interrupted");
    write_stamp(contents, book->count == 0 ? picture->fewest_colors : 0, stamp);
    encoder->settings.stamp = stamp;
    encoder->warnings = &picture->last_warnings;
    scene own = {0};
    bool ok = book->binding == AS_FRAMES
                  ? animation_add(&book->animation, encoder, picture, error)
                  : (page || lay_out_picture(picture, encoder->format, &own, error))
                        && encoder_add(encoder, page ? page : &own, error);
    scene_release(&own);
    encoder->settings.stamp = NULL;
    encoder->warnings = &book->warnings;
    if (ok) {
        book->contents = contents;
        memcpy(book->stamp, stamp, sizeof stamp);
    }
    return ok;
}

static void drop_waiting(book *book, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uintptr_t picture = (uintptr_t)book->waiting.items[i] - offsetof(mondrian_picture, subject);
        mondrian_picture_free((void *)picture); /* NOLINT(performance-no-int-to-ptr) */
    }
    book->waiting.count -= count;
    if (count > 0)
        memmove(book->waiting.items, book->waiting.items + count,
                book->waiting.count * sizeof(const subject *));
}

/* Writes the next page. Before the end, that is only done when not all boards fit on it. */
static bool write_sheet_page(book *book, bool at_end, mondrian_error *error)
{
    size_t per_page = (size_t)book->chosen->figure.per_page;
    size_t waiting = book->waiting.count;
    sheet *next = &book->next_page;
    next->subjects = book->waiting.items;
    next->count = per_page > 0 && per_page < waiting ? per_page : waiting;
    next->places = per_page == 0 ? next->before + waiting : next->page > 1 ? per_page : next->count;
    layout layout = layout_for(book->chosen, book->encoder.format, book->encoder.warnings);
    scene scene = {0};
    size_t shown = 0;
    bool ok = lay_out_sheet(&layout, next, &shown, &scene, error);
    if (ok && !at_end && shown == waiting) {
        book->most_waiting *= 2;
    } else if (ok) {
        ok = check_scene(book->chosen, &scene, book->encoder.warnings, error)
             && encoder_add(&book->encoder, &scene, error);
        drop_waiting(book, shown);
        next->before += shown;
        next->page++;
    }
    scene_release(&scene);
    return ok;
}

static bool add_to_sheet(book *book, const mondrian_picture *picture, mondrian_error *error)
{
    const mondrian_format *format = &book->encoder.format->shown;
    size_t per_page = (size_t)book->chosen->figure.per_page;
    if (!book->first) {
        book->first = retain(picture, &picture->refcount);
        book->most_waiting = per_page > 0 ? per_page : BOARDS_TO_WAIT_FOR;
        book->next_page.first = &picture->subject;
        book->next_page.before = (size_t)(book->next_page.page - 1) * per_page;
        book->next_page.paged = format->paged && !format->animated && per_page == 0;
    }
    if (!ARRAY_PUSH(&book->waiting, &picture->subject)) /* NOLINT(bugprone-sizeof-expression) */
        return fail_memory(error);
    retain(picture, &picture->refcount);
    size cells = picture->subject.tiling->size;
    book->next_page.tallest = fmax(book->next_page.tallest, (double)cells.height / cells.width);
    if (book->waiting.count <= book->most_waiting)
        return true;
    if (per_page > 0 && !format->paged)
        return fail_misuse(error,
                           "there are more boards than --per-page, and a file in the format "
                           "%s has one page; put {page} in its name",
                           format->name);
    if (per_page > 0 || (book->next_page.paged && !book->chosen->figure.poster))
        return write_sheet_page(book, false, error);
    if (book->waiting.count > MOST_BOARDS_FOR_VIEWERS)
        warn_once(book->encoder.warnings, "large-picture",
                  "many viewers cannot open one picture of more than %d boards; split it with "
                  "--per-page and {page} in the file's name",
                  MOST_BOARDS_FOR_VIEWERS);
    return true;
}

bool book_add(book *book, mondrian_picture *picture, const scene *page, mondrian_error *error)
{
    bool ok = book->binding == AS_SHEET   ? add_to_sheet(book, picture, error)
              : book->binding == AS_CARDS ? add_card(&book->encoder, book->chosen, picture, error)
                                          : add_stamped(book, picture, page, error);
    book->count += ok;
    return ok;
}

bool book_finish(book *book, mondrian_error *error)
{
    encoder *encoder = &book->encoder;
    bool ok = animation_finish(&book->animation, encoder, error);
    while (ok && book->waiting.count > 0)
        ok = write_sheet_page(book, true, error);
    encoder->settings.stamp = *book->stamp ? book->stamp : NULL;
    return ok && encoder_end(encoder, error) && (!book->warnings.failed || fail_memory(error));
}

void book_free(book *book)
{
    if (!book)
        return;
    animation_release(&book->animation);
    drop_waiting(book, book->waiting.count);
    free(book->waiting.items);
    mondrian_picture_free(book->first);
    encoder_release(&book->encoder);
    diagnostics_release(&book->warnings);
    free(book);
}

bool mondrian_picture_write(mondrian_picture *picture, const char *format, mondrian_write_fn write,
                            void *closure, mondrian_error *error)
{
    const settings *chosen = settings_of(picture->options);
    const struct format *found = find_format(format, error);
    binding binding;
    book *book = found && choose_binding(found, chosen, false, &binding, error)
                     ? book_new(found, chosen, binding, 1, (sink){write, closure, false}, error)
                     : NULL;
    bool ok = book && book_add(book, picture, NULL, error) && book_finish(book, error);
    if (ok)
        diagnostics_append(&picture->last_warnings, &book->warnings);
    book_free(book);
    return ok && (!picture->last_warnings.failed || fail_memory(error));
}
